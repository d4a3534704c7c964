"""The `benchmark` job: measures judges against a public set of human labels."""

from collections.abc import Mapping, Sequence
from contextlib import AsyncExitStack
from dataclasses import replace
from pathlib import Path

from deepeval_kit.core.call import Usage
from deepeval_kit.core.digest import digest
from deepeval_kit.core.errors import Problems
from deepeval_kit.core.label import Label
from deepeval_kit.core.public_sets.descriptor import public_set
from deepeval_kit.core.public_sets.examples import Example
from deepeval_kit.core.public_sets.finding import load_examples
from deepeval_kit.judges.llm.estimate import Estimator
from deepeval_kit.judges.llm.judge import LLMJudge
from deepeval_kit.judges.llm.settings import JudgeSettings
from deepeval_kit.judges.offline import is_offline
from deepeval_kit.run.benchmark_answers import HUMAN, Examiner, human_labels
from deepeval_kit.run.benchmark_results import Benchmark, BenchmarkJudge, judge_outcome
from deepeval_kit.run.blocking import run_to_end
from deepeval_kit.run.judges import Bench, check_judges
from deepeval_kit.run.progress import Progress
from deepeval_kit.run.settings import PathName, Settings, read_settings
from deepeval_kit.stats.calibration import calibrate_labels
from deepeval_kit.stats.results import Calibration
from deepeval_kit.store.calls import CallJournal
from deepeval_kit.store.database import Database
from deepeval_kit.store.snapshots import Snapshots
from deepeval_kit.store.turn import turn


def benchmark(
    name: str,
    *,
    judges: str | JudgeSettings | Sequence[str | JudgeSettings] | None = None,
    api_base: str | None = None,
    data_dir: PathName | None = None,
    download: bool = False,
    limit: int | None = None,
    seed: int = 0,
    db: PathName | None = None,
    concurrency: int | None = None,
    max_cost: float | None = None,
    dry_run: bool = False,
    config: PathName | None = None,
    progress: Progress | None = None,
) -> Benchmark:
    """Ask judges what people were asked in `wice`, `factcheck`, `expertqa` or `realsumm`, and compare the answers.

    The set is read from `data_dir` or the cache, and fetched only with `download`. `limit` samples that many claims
    or summaries. Calls are stored in `db`, so calling again resumes. Raises as `score` does.
    """
    progress = progress or Progress()
    public = public_set(name)
    arguments = {"judges": judges, "api_base": api_base, "db": db, "concurrency": concurrency, "max_cost": max_cost}
    settings = read_settings(config, arguments, progress)
    _check(settings, limit)
    loaded = load_examples(public, None if data_dir is None else Path(data_dir), download, progress.note)
    # A larger sample holds the smaller, and reuses its calls.
    chosen = set(sorted((example.id for example in loaded.labelled), key=lambda id_: digest(seed, id_))[:limit])
    examples = [example for example in loaded.labelled if example.id in chosen]
    humans = tuple(label for example in examples for label in human_labels(public, example))
    items = len({label.item for label in humans})
    blank = Benchmark(public, len(examples), len(loaded.labelled), loaded.left_out, items, {}, labels=humans)
    return run_to_end((_estimate if dry_run else _measure)(blank, examples, settings, progress))


def _check(settings: Settings, limit: int | None) -> None:
    problems = Problems()
    check_judges(settings, problems)
    if limit is not None and limit < 1:
        problems.add("--limit", f"{limit} examples cannot be sampled", "Give 1 or more.")
    for judge in settings.judges:
        if judge.label.rstrip("0123456789-") == HUMAN:
            problems.add("--judge", f"the name {judge.label!r} is kept for the set's own labels", "Choose another.")
    problems.raise_any()


async def _measure(blank: Benchmark, examples: Sequence[Example], settings: Settings, progress: Progress) -> Benchmark:
    # Offline judges store nothing, so they need no file.
    stores = not all(is_offline(judge.model) for judge in settings.judges)
    async with AsyncExitStack() as stack:
        if stores:
            await stack.enter_async_context(turn(settings.db, progress.note))
        database = stack.enter_context(Database(settings.db if stores else None))
        journal = CallJournal(database)
        bench = Bench(settings, journal, progress.note, calls=True)
        answers = await Examiner(bench.judges, Snapshots(database)).answers(examples, settings.concurrency, progress)
    humans = blank.labels
    outcomes = {
        judge.name: judge_outcome(
            [answer for answer in answers if answer.judge == judge.name],
            humans,
            sum((usage for (name, _), usage in journal.usage.items() if name == judge.name), Usage()),
            screen=not isinstance(judge, LLMJudge),
        )
        for judge in bench.judges
    }
    places = {label.item: label for label in humans}
    judged: list[Label] = [
        replace(places[a.item], rater=a.judge, value=a.value) for a in answers if a.value is not None
    ]
    labels = (*humans, *judged)
    measured = replace(blank, judges=outcomes, calibration=_calibrate(labels, outcomes, examples), labels=labels)
    return replace(measured, answers=tuple(answers), halted=tuple(bench.halted))


def _calibrate(
    labels: Sequence[Label], outcomes: Mapping[str, BenchmarkJudge], examples: Sequence[Example]
) -> Calibration | None:
    """Costs are not passed on: a resumed run's would rank its judge as free."""
    answering = [name for name, outcome in outcomes.items() if outcome.answered]
    if not answering:
        return None
    texts = {item: text for example in examples for item, text in example.texts.items()}
    calibration = calibrate_labels(labels, answering, level="nominal", texts=texts)
    marked = {name: replace(judge, screen=outcomes[name].screen) for name, judge in calibration.judges.items()}
    return replace(calibration, judges=marked)


async def _estimate(blank: Benchmark, examples: Sequence[Example], settings: Settings, progress: Progress) -> Benchmark:
    with Database(settings.db if settings.db.exists() else None) as database:
        bench = Bench(settings, CallJournal(database), progress.note, calls=False)
        estimators = [Estimator(judge) for judge in bench.judges if isinstance(judge, LLMJudge)]
        await Examiner(estimators, Snapshots(database)).answers(examples, settings.concurrency, progress)
    usages = {judge.name: sum(judge.expected.values(), Usage()) for judge in estimators}
    outcomes = {j.name: BenchmarkJudge(usages.get(j.name, Usage()), screen=j.name not in usages) for j in bench.judges}
    estimate = replace(blank, judges=outcomes, dry_run=True)
    return replace(estimate, cost_ceiling=None if estimate.usage.cost is None else sum(j.ceiling for j in estimators))
