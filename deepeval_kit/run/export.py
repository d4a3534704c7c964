"""The `export` job."""

from pathlib import Path

from deepeval_kit.core.score import Score
from deepeval_kit.run.settings import PathName, read_settings
from deepeval_kit.store.database import Database
from deepeval_kit.store.scores import current_scores


def export(
    db: PathName | None = None,
    *,
    task: str | None = None,
    system: str | None = None,
    metric: str | None = None,
    rater: str | None = None,
) -> list[Score]:
    """The current score rows, totals and items, optionally narrowed. With no `db`, the one that `score` would use."""
    path = read_settings(None, {})[0].db if db is None else Path(db)
    with Database(path, create=False) as database:
        return current_scores(database, task=task, system=system, metric=metric, rater=rater)
