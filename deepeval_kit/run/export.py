"""The `export` job."""

from deepeval_kit.core.inputs.ids import id_key
from deepeval_kit.core.score import Score
from deepeval_kit.run.settings import PathName, database_path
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
    with Database(database_path(db), create=False) as database:
        if task is not None:
            known = [id_ for (id_,) in database.read("SELECT id FROM tasks ORDER BY id != ?, rowid", [task])]
            task = next((id_ for id_ in known if id_key(id_) == id_key(task)), task)
        return current_scores(database, task=task, system=system, metric=metric, rater=rater)
