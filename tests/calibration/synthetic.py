"""Synthetic labels: raters see each item's quality through their own noise."""

import numpy as np

from deepeval_kit.core.label import Label


def rated(noise, items=120, seed=0, rounded=True, gaps=0.0):
    """A row of values from 1 to 5 for each rater, with NaN for a gap."""
    random = np.random.default_rng(seed)
    quality = random.normal(3, 1, items) + np.arange(items) % 4 / 4
    values = np.array([np.clip(random.normal(quality, spread), 1, 5) for spread in noise.values()])
    values[random.random(values.shape) < gaps] = np.nan
    return dict(zip(noise, values.round() if rounded else values, strict=True))


def labels_of(rows, grouped=False):
    """If `grouped`, every twelve items are a query, and each fourth item is by the same system."""
    return [
        Label(f"{item:05}", rater, value, *((f"q{item // 12}", "", f"s{item % 4}") if grouped else ()))
        for rater, values in rows.items()
        for item, value in enumerate(values)
        if value == value and value is not None
    ]
