"""The `calibrate` job: judges against human labels, from tables or from the database."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path

from deepeval_kit.core.errors import Problems
from deepeval_kit.core.label_tables import Columns, read_labels, read_scale
from deepeval_kit.stats.alt_test import DEFAULT_EPSILON
from deepeval_kit.stats.bootstrap import Bootstrap
from deepeval_kit.stats.calibration import calibrate_labels
from deepeval_kit.stats.ratings import Level
from deepeval_kit.stats.results import Calibration


def calibrate(
    labels: str | PathLike[str] | Sequence[str | PathLike[str]] = (),
    *,
    db: str | PathLike[str] | None = None,
    judges: str | Sequence[str] = (),
    level: Level | None = None,
    epsilon: float = DEFAULT_EPSILON,
    metric: str | None = None,
    scale: str | Sequence[float | str] | None = None,
    columns: Columns | None = None,
    costs: Mapping[str, float] | None = None,
    resamples: int = Bootstrap.resamples,
    seed: int = Bootstrap.seed,
) -> Calibration:
    """Measure judges against humans, and correct their mean scores.

    In the tables `labels`, every rater outside `judges` is human. With no tables the database is read, which knows
    its humans; there `judges` and `metric` narrow what is measured. `costs` are by judge, for the ranking.
    """
    paths = [Path(path) for path in ([labels] if isinstance(labels, str | PathLike) else labels)]
    judges = [judges] if isinstance(judges, str) else list(judges)
    _refuse_idle_options(bool(paths), db, metric, scale, columns)
    if not paths:
        # Tables need none of the scoring code that this brings in.
        from deepeval_kit.run.calibrate_database import calibrate_database

        return calibrate_database(db, judges, metric, level, epsilon, costs or {}, Bootstrap(resamples, seed))
    declared = None if scale is None else read_scale(scale)
    table = read_labels(paths, columns, declared, needs_order=level in ("ordinal", "interval"), spellings=judges)
    calibration = calibrate_labels(
        table.labels,
        judges,
        level=level,
        epsilon=epsilon,
        order=table.order,
        bounds=declared.bounds if declared else None,
        costs=costs,
        texts=table.texts,
        resamples=resamples,
        seed=seed,
    )
    return replace(calibration, notes=table.notes + _places(table.order) + calibration.notes)


def _places(order: Sequence[float | str]) -> tuple[str, ...]:
    """A mean of words cannot be read without the numbers that they stand for."""
    if not any(isinstance(value, str) for value in order):
        return ()
    words = [value if isinstance(value, str) else f"{value:g}" for value in order]
    return (f"In means, {', '.join(f'{word!r} is {place}' for place, word in enumerate(words))}.",)


def _refuse_idle_options(has_tables: bool, db: object, metric: object, scale: object, columns: Columns | None) -> None:
    problems = Problems()
    if has_tables and db is not None:
        problems.add("--db", "label tables were given too", "Give either tables or a database.")
    if has_tables and metric is not None:
        problems.add("--metric", "it applies to a database", "For a table, use --keep COLUMN=VALUE.")
    if not has_tables:
        for option in [*(["--scale"] if scale is not None else []), *(columns or Columns()).options.values()]:
            problems.add(option, "it applies to label tables, and none was given", "Name the tables, or leave it out.")
    problems.raise_any()
