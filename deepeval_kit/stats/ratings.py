"""Labels as arrays. Items and raters are sorted by name, so the order of the labels changes no result."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np

from deepeval_kit.core.errors import InputError, Problem, Problems
from deepeval_kit.core.files.node import quoted
from deepeval_kit.core.label import Label
from deepeval_kit.stats.arrays import Floats, Indexes

Level = Literal["nominal", "ordinal", "interval"]
LEVELS: tuple[Level, ...] = get_args(Level)
_MOST_ORDINAL_VALUES = 11


@dataclass(frozen=True)
class Grouping:
    """Each item's group as an index into `names`, or -1 where it has none."""

    names: list[str]
    of_item: Indexes


@dataclass(frozen=True)
class Ratings:
    """`item`, `rater` and `value` list the human labels, by item. A judge has a value, or NaN, for every item.

    Text is held as its place in `categories`. It `has_order` if they were declared, as numbers always have.
    """

    level: Level
    items: list[str]
    humans: list[str]
    item: Indexes
    rater: Indexes
    value: Floats
    judges: dict[str, Floats]
    cluster: Indexes
    chance: Floats
    reports: Grouping
    systems: Grouping
    categories: tuple[float | str, ...]
    has_order: bool
    declared_values: int

    @property
    def humans_of_item(self) -> Indexes:
        return np.bincount(self.item, minlength=len(self.items))

    def shown(self, value: float) -> float | str:
        return self.categories[int(value)] if self.categories else float(value)


def arrange(
    labels: Sequence[Label], judges: Sequence[str], level: Level | None = None, order: Sequence[float | str] = ()
) -> Ratings:
    """`order` lists the values that raters could choose, from lowest to highest."""
    items, item = _numbered([label.item for label in labels])
    raters, rater = _numbered([label.rater for label in labels])
    _check_names(raters, judges, level)
    categories, value = _values(labels, order)
    has_order = bool(order) or not categories
    if not has_order and level not in (None, "nominal"):
        text = next(category for category in categories if isinstance(category, str))
        remedy = "List the values from lowest to highest with --scale, or use --level nominal."
        raise InputError(Problem("--level", f"{level} needs ordered values, and {quoted(text)} is text", remedy))
    kept = _once_each(labels, item * len(raters) + rater, value)
    judged = {}
    for name in judges:
        own = kept[rater[kept] == raters.index(name)]
        judged[name] = np.full(len(items), np.nan)
        judged[name][item[own]] = value[own]
    is_human = np.array([name not in judged for name in raters])
    human = kept[is_human[rater[kept]]]
    tasks = _grouping([label.task for label in labels], item)
    reports = _grouping([label.report or _report_name(label) for label in labels], item)
    return Ratings(
        level=level or (_usual_level(value) if has_order else "nominal"),
        items=items,
        humans=[name for name in raters if name not in judged],
        item=item[human],
        rater=(np.cumsum(is_human) - 1)[rater[human]],
        value=value[human],
        judges=judged,
        cluster=np.where(tasks.of_item < 0, len(tasks.names) + np.arange(len(items)), tasks.of_item),
        chance=_chances([labels[index] for index in human.tolist()], item[human], len(items)),
        reports=reports,
        systems=_grouping([label.system for label in labels], item),
        categories=categories,
        has_order=has_order,
        declared_values=len(order),
    )


def _report_name(label: Label) -> str:
    return f"{label.system}/{label.task}" if label.system and label.task else ""


def _numbered(names: Sequence[str]) -> tuple[list[str], Indexes]:
    distinct = sorted(set(names))
    number = {name: index for index, name in enumerate(distinct)}
    return distinct, np.fromiter(map(number.__getitem__, names), np.intp, len(names))


def _grouping(names: Sequence[str], item: Indexes) -> Grouping:
    distinct, group = _numbered(["", *names])
    of_item = np.full(item.max() + 1, -1)
    np.maximum.at(of_item, item, group[1:] - 1)
    return Grouping(distinct[1:], of_item)


def _check_names(raters: Collection[str], judges: Sequence[str], level: str | None) -> None:
    problems = Problems()
    listed = ", ".join(map(quoted, list(raters)[:20]))
    if level not in (None, *LEVELS):
        problems.add("--level", f"there is no level {level!r}", f"Choose one of {', '.join(LEVELS)}.")
    if not raters:
        raise InputError(Problem("labels", "there are none", "Give each label an item, a rater and a value."))
    for name in judges:
        if name not in raters:
            problems.add("--judge", f"no label is by {quoted(name)}", f"Choose among {listed}.")
    if set(raters) <= set(judges):
        problems.add("--judge", "every rater is named as a judge", "Add the labels of at least one human.")
    problems.raise_any()


def _values(labels: Sequence[Label], order: Sequence[float | str]) -> tuple[tuple[float | str, ...], Floats]:
    values = [label.value for label in labels]
    distinct = set(values)
    for value in distinct:
        if (order and value not in order) or not (isinstance(value, str) or math.isfinite(value)):
            label = next(label for label in labels if label.value is value)
            raise _fault(label, f"the value {value!r} is off the scale", "Correct the label, or leave it out.")
    if not any(isinstance(value, str) for value in (*distinct, *order)):
        return (), np.array(values, dtype=float)
    categories = tuple(order or sorted(distinct, key=lambda value: (isinstance(value, str), value)))
    place = {category: index for index, category in enumerate(categories)}
    return categories, np.array([place[value] for value in values], dtype=float)


def _once_each(labels: Sequence[Label], key: Indexes, value: Floats) -> Indexes:
    """One label for each item and rater, in that order."""
    _, kept, place = np.unique(key, return_index=True, return_inverse=True)
    if len(conflicts := np.flatnonzero(value != value[kept][place])):
        raise _fault(labels[conflicts[0]], "there are two different values", "Keep one of them.")
    return kept


def _chances(labels: Sequence[Label], item: Indexes, items: int) -> Floats:
    given = np.array([label.chance for label in labels], dtype=float)
    if len(faulty := np.flatnonzero(~(np.isfinite(given) & (given > 0)))):
        raise _fault(labels[faulty[0]], "the chance of selection is not above 0", "Correct it.")
    chance = np.zeros(items)
    np.maximum.at(chance, item, given)
    return chance


def _usual_level(value: Floats) -> Level:
    distinct = np.unique(value)
    if len(distinct) <= 2:
        return "nominal"
    return "ordinal" if len(distinct) <= _MOST_ORDINAL_VALUES and not (distinct % 1).any() else "interval"


def _fault(label: Label, message: str, remedy: str) -> InputError:
    return InputError(Problem(f"item {quoted(label.item)}, rater {quoted(label.rater)}", message, remedy))
