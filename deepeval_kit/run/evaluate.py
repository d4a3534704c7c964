"""Carries out a scoring job, or counts what it would cost."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from deepeval_kit.core.score import Score
from deepeval_kit.judges.llm.estimate import Estimator
from deepeval_kit.judges.llm.judge import LLMJudge
from deepeval_kit.reports.protocols.marks import Case
from deepeval_kit.run.gate import gate_failures
from deepeval_kit.run.job import Job
from deepeval_kit.run.judges import Bench
from deepeval_kit.run.progress import Progress
from deepeval_kit.run.results import Evaluation
from deepeval_kit.run.scorer import Scorer, for_each
from deepeval_kit.run.summary import Usages, judge_results, system_results
from deepeval_kit.store.attempts import pinned_date, save_inputs, stored_tasks
from deepeval_kit.store.calls import CallJournal
from deepeval_kit.store.database import Database
from deepeval_kit.store.turn import turn


async def evaluate(job: Job, progress: Progress) -> Evaluation:
    async with turn(job.settings.db, progress.note):
        with Database(job.settings.db) as database:
            as_of, notes = _date_and_notes(job, database, progress)
            save_inputs(database, as_of, job.tasks(as_of), job.batch.attempts)
            journal = CallJournal(database)
            bench = Bench(job.settings, journal, progress.note, calls=True)
            scorer = Scorer(database, job.rubrics, bench.judges)
            totals = await _score_all(job, scorer, as_of, progress)
    evaluation = _evaluation(job, scorer.raters, as_of, totals, journal.usage)
    failures = tuple(gate_failures(job, evaluation.systems))
    return replace(evaluation, gate_failures=failures, halted=tuple(bench.halted), notes=notes)


async def estimate(job: Job, progress: Progress) -> Evaluation:
    """Makes no call and writes nothing. Judgements already in the database are not counted."""
    with Database(job.settings.db if job.settings.db.exists() else None) as database:
        as_of, notes = _date_and_notes(job, database, progress)
        bench = Bench(job.settings, CallJournal(database), progress.note, calls=False)
        estimators = [Estimator(judge) for judge in bench.judges if isinstance(judge, LLMJudge)]
        if estimators:
            await _score_all(job, Scorer(database, job.rubrics, estimators, saves=False), as_of, progress)
    usages = {(judge.name, system): usage for judge in estimators for system, usage in judge.expected.items()}
    evaluation = _evaluation(job, [judge.name for judge in bench.judges], as_of, [], usages)
    ceiling = None if evaluation.usage.cost is None else sum(judge.ceiling for judge in estimators)
    return replace(evaluation, dry_run=True, cost_ceiling=ceiling, notes=notes)


async def _score_all(job: Job, scorer: Scorer, as_of: date, progress: Progress) -> list[Score]:
    by_attempt: dict[tuple[str, str, int], list[Score]] = {}
    attempts = job.batch.attempts

    async def score_one(case: Case) -> None:
        by_attempt[case.attempt.task, case.attempt.system, case.attempt.seed] = await scorer.score(case)
        progress.advance(len(by_attempt), len(attempts))

    progress.advance(0, len(attempts))
    await for_each(job.cases(as_of), score_one, job.settings.concurrency)
    return [total for attempt in attempts for total in by_attempt[attempt.task, attempt.system, attempt.seed]]


def _date_and_notes(job: Job, database: Database, progress: Progress) -> tuple[date, tuple[str, ...]]:
    pinned = pinned_date(database)
    as_of = job.settings.as_of or pinned or date.today()
    notes = list(job.batch.notes)
    if pinned and pinned != as_of:
        notes.append(f"The date in prompts moves from {pinned} to {as_of}. Judgements made for {pinned} do not apply.")
    earlier = stored_tasks(database)
    if reworded := sum(task.id in earlier and earlier[task.id].query != task.query for task in job.tasks(as_of)):
        notes.append(
            f"Queries reworded since the last run: {reworded}. Scores for the old wording drop out of exports. "
            "Keep a different set of queries in a database of its own (--db)."
        )
    if job.settings.baseline and all(rubric.protocol != "pairwise" for rubric in job.rubrics):
        notes.append("--baseline has no effect: add depth_win_rate to --rubrics.")
    for note in notes:
        progress.note(note)
    return as_of, tuple(notes)


def _evaluation(job: Job, raters: Sequence[str], as_of: date, totals: Sequence[Score], usages: Usages) -> Evaluation:
    systems, judges = system_results(job, raters, totals, usages), judge_results(raters, totals, usages)
    return Evaluation(job.settings.db, as_of, systems, judges, tuple(totals))
