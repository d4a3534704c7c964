"""The `demo` job."""

from datetime import date
from pathlib import Path

from deepeval_kit.core.resources import bundled
from deepeval_kit.run.blocking import run_to_end
from deepeval_kit.run.defaults import DEMO_DB
from deepeval_kit.run.evaluate import evaluate
from deepeval_kit.run.job import read_job
from deepeval_kit.run.progress import Progress
from deepeval_kit.run.results import Evaluation
from deepeval_kit.run.settings import PathName, Settings
from deepeval_kit.run.sources import import_sources

_AS_OF = date(2026, 1, 15)


def demo(*, db: PathName = DEMO_DB, progress: Progress | None = None) -> Evaluation:
    """Score the bundled, made-up example with the offline judge. It reads no config file and contacts nothing."""
    folder = bundled("queries") / "demo"
    settings = Settings(queries=folder / "queries.yaml", db=Path(db), as_of=_AS_OF, fetch=False)
    import_sources(folder / "sources.yaml", db=db)
    return run_to_end(evaluate(read_job([folder / "reports"], None, settings), progress or Progress()))
