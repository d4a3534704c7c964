"""The `score` job."""

from collections.abc import Mapping, Sequence
from datetime import date
from os import PathLike
from pathlib import Path

from deepeval_kit.judges.llm.settings import JudgeSettings
from deepeval_kit.run.blocking import run_to_end
from deepeval_kit.run.evaluate import estimate, evaluate
from deepeval_kit.run.job import read_job
from deepeval_kit.run.progress import Progress
from deepeval_kit.run.results import Evaluation
from deepeval_kit.run.settings import PathName, read_settings


def score(
    reports: PathName | Sequence[PathName],
    *,
    queries: PathName | None = None,
    query: str | None = None,
    judges: str | JudgeSettings | Sequence[str | JudgeSettings] | None = None,
    api_base: str | None = None,
    repeats: int | None = None,
    timeout: float | None = None,
    rubrics: str | Sequence[str | Path] | None = None,
    baseline: str | None = None,
    db: PathName | None = None,
    concurrency: int | None = None,
    as_of: date | str | None = None,
    max_cost: float | None = None,
    fail_under: float | Mapping[str, float | str] | None = None,
    fetch: bool | None = None,
    allow_hosts: Sequence[str] | None = None,
    wayback: bool | None = None,
    generate_checklists: bool | None = None,
    batch: bool | None = None,
    wait: bool | None = None,
    cancel_batch: bool = False,
    dry_run: bool = False,
    scheduler: str | None = None,
    config: PathName | None = None,
    progress: Progress | None = None,
) -> Evaluation:
    """Score reports, store the rows in the database, and return each system's results.

    The arguments are the options of `deepeval-kit score`. One left at None comes from the config file, or has its
    default. Calling again resumes: only what is new or changed is judged. With `batch`, call again while the
    result has `pending` scores, or pass `wait`.

    Raises `InputError` for bad input, before any call; `JudgeError` for a bad key or an exhausted quota; and
    `StoreError` if the database cannot be written. Any other failure of a judge becomes an `error` row.
    """
    progress = progress or Progress()
    arguments = {
        "queries": queries,
        "query": query,
        "judges": judges,
        "api_base": api_base,
        "repeats": repeats,
        "timeout": timeout,
        "rubrics": rubrics,
        "baseline": baseline,
        "db": db,
        "concurrency": concurrency,
        "as_of": as_of,
        "max_cost": max_cost,
        "fail_under": fail_under,
        "fetch": fetch,
        "allow_hosts": allow_hosts,
        "wayback": wayback,
        "generate_checklists": generate_checklists,
        "batch": batch,
        "wait": wait,
        "scheduler": scheduler,
    }
    settings = read_settings(config, arguments, progress)
    paths = [Path(reports)] if isinstance(reports, str | PathLike) else [Path(report) for report in reports]
    job = read_job(paths, query, settings)
    return run_to_end(estimate(job, progress) if dry_run else evaluate(job, progress, cancel_batch=cancel_batch))
