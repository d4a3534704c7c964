"""Carries out a scoring job, or counts what it would cost."""

from collections.abc import Iterable, Sequence
from contextlib import ExitStack, nullcontext
from dataclasses import replace
from datetime import date

from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.inputs.remarks import listing
from deepeval_kit.core.score import Score
from deepeval_kit.reports.checklists.grounding import favoured_systems
from deepeval_kit.reports.claims.cited import cited_urls
from deepeval_kit.reports.protocols.marks import Case
from deepeval_kit.run.batching.desk import Desk
from deepeval_kit.run.batching.waiting import until_done
from deepeval_kit.run.fetching import Foreseen, fetch_missing
from deepeval_kit.run.gate import gate_failures
from deepeval_kit.run.generating.for_scoring import with_checklists
from deepeval_kit.run.job import Job, unknown_placeholders
from deepeval_kit.run.judges import Bench
from deepeval_kit.run.methods import remember_methods
from deepeval_kit.run.progress import Progress
from deepeval_kit.run.results import Evaluation
from deepeval_kit.run.row_saver import RowSaver
from deepeval_kit.run.scorer import Scorer, for_each
from deepeval_kit.run.signatures import code_hash
from deepeval_kit.run.summary import Usages, judge_results, system_results
from deepeval_kit.run.workplace import workplace
from deepeval_kit.store.attempts import date_for_run, pin_date, pinned_date, save_inputs, stored_systems, stored_tasks
from deepeval_kit.store.calls import CallJournal
from deepeval_kit.store.cited_urls import CitedUrls
from deepeval_kit.store.database import Database
from deepeval_kit.store.labels import human_names
from deepeval_kit.store.snapshots import Snapshots
from deepeval_kit.store.turn import turn


async def evaluate(job: Job, progress: Progress, *, cancel_batch: bool = False) -> Evaluation:
    evaluation = await _evaluate_once(job, progress, cancel_batch)
    if job.settings.wait:
        return await until_done(evaluation, lambda: _evaluate_once(job, progress, False), job.settings, progress)
    return evaluation


async def _evaluate_once(job: Job, progress: Progress, cancel_batch: bool) -> Evaluation:
    async with workplace(job.settings.scheduler, progress.note) as place, turn(job.settings.db, progress.note):
        with Database(job.settings.db) as database, ExitStack() as files:
            if taken := human_names(database) & {judge.label for judge in job.settings.judges}:
                raise InputError(
                    Problem("--judge", f"{min(taken)!r} is a human rater here", "Give the judge another `name`.")
                )
            as_of, notes = _date_and_notes(job, database, progress)
            journal = CallJournal(database)
            bench = Bench(job.settings, journal, progress.note, calls=True, place=place)
            desk = Desk(job.settings, database, bench.judges, progress)
            await desk.collect(journal, cancel=cancel_batch)
            judges = desk.judges(files)
            pin_date(database, as_of)
            job, unwritten = await with_checklists(job, as_of, judges, progress)
            save_inputs(database, as_of, job.tasks(as_of), job.batch.attempts)
            remember_methods(database, job.rubrics, job.settings.panel)
            scorer = Scorer(database, job.rubrics, judges, RowSaver(database), unwritten)
            cited, snapshots = _cited(job, database, saves=True), Snapshots(database)
            notes += tuple(await fetch_missing(_wanted(job, cited), snapshots, job.settings, as_of, progress, place))
            cases = job.cases(as_of, snapshots, lambda attempt: snapshots.state(cited.of(attempt.text)))
            totals = await _score_all(job, scorer, cases, progress)
            cited.save()
            batches = await desk.submit(pending=any(total.detail.get("pending") for total in totals))
    evaluation = _evaluation(job, scorer.raters, as_of, totals, journal.usage)
    failures = tuple(gate_failures(job, evaluation.systems))
    halted, notes = (*bench.halted, *desk.halted), (*notes, *desk.notes)
    return replace(evaluation, gate_failures=failures, halted=halted, notes=notes, batches=batches)


async def estimate(job: Job, progress: Progress) -> Evaluation:
    """Makes no call and writes nothing. Judgements already in the database are not counted."""
    with Database(job.settings.db if job.settings.db.exists() else None) as database:
        as_of, notes = _date_and_notes(job, database, progress)
        bench = Bench(job.settings, CallJournal(database), progress.note, calls=False)
        estimators = Desk(job.settings, database, bench.judges, progress).estimators()
        if estimators:
            job, _ = await with_checklists(job, as_of, estimators, Progress())
            snapshots = Snapshots(database)
            urls = _wanted(job, _cited(job, database, saves=False))
            if unfetched := snapshots.to_fetch(urls, job.settings.wayback):
                notes += (f"Cited pages still to fetch: {len(unfetched):,}. Each counts as readable, at 2,200 tokens.",)
                progress.note(notes[-1])
            cases = job.cases(as_of, Foreseen(snapshots, unfetched), lambda _: "")
            await _score_all(job, Scorer(database, job.rubrics, estimators, None), cases, progress)
    usages = {(judge.name, system): usage for judge in estimators for system, usage in judge.expected.items()}
    evaluation = _evaluation(job, [judge.name for judge in bench.judges], as_of, [], usages)
    ceiling = None if evaluation.usage.cost is None else sum(judge.ceiling for judge in estimators)
    return replace(evaluation, dry_run=True, cost_ceiling=ceiling, notes=notes)


def _cited(job: Job, database: Database, *, saves: bool) -> CitedUrls:
    """No report counts as citing anything unless a rubric needs its URLs."""
    if not job.reads_sources:
        return CitedUrls(database, "", lambda _: [], saves=False)
    return CitedUrls(database, code_hash(), cited_urls, saves=saves)


def _wanted(job: Job, cited: CitedUrls) -> list[str]:
    """The URLs to fetch. A run that fetches nothing parses each report only once, when its turn comes."""
    attempts = job.batch.attempts if job.settings.fetch and job.reads_sources else ()
    return list(dict.fromkeys(url for attempt in attempts for url in cited.of(attempt.text)))


async def _score_all(job: Job, scorer: Scorer, cases: Iterable[Case], progress: Progress) -> list[Score]:
    by_attempt: dict[tuple[str, str, int], list[Score]] = {}
    attempts = job.batch.attempts

    async def score_one(case: Case) -> None:
        by_attempt[case.attempt.task, case.attempt.system, case.attempt.seed] = await scorer.score(case)
        progress.advance(len(by_attempt), len(attempts))

    progress.advance(0, len(attempts))
    with scorer.saver or nullcontext():
        await for_each(cases, score_one, job.settings.concurrency)
    return [total for attempt in attempts for total in by_attempt[attempt.task, attempt.system, attempt.seed]]


def _date_and_notes(job: Job, database: Database, progress: Progress) -> tuple[date, tuple[str, ...]]:
    pinned = pinned_date(database)
    as_of = date_for_run(database, job.settings.as_of)
    notes = list(job.batch.notes)
    if pinned and pinned != as_of:
        notes.append(f"The date in prompts moves from {pinned} to {as_of}. Judgements made for {pinned} do not apply.")
    earlier = stored_tasks(database)
    if reworded := sum(task.id in earlier and earlier[task.id].query != task.query for task in job.tasks(as_of)):
        notes.append(
            f"Queries reworded since the last run: {reworded}. Scores for the old wording drop out of exports. "
            "Keep a different set of queries in a database of its own (--db)."
        )
    notes += favoured_systems(job.batch.tasks, job.batch.attempts)
    systems = {attempt.system for attempt in job.batch.attempts}
    if others := [system for system in stored_systems(database) if system not in systems]:
        notes.append(f"The database also holds, and exports, earlier scores of {listing(others)}.")
    if left := unknown_placeholders(job.tasks(as_of)):
        notes.append(f"{listing(left)} is no date placeholder, and stays as it is. Did you mean {{{{current_year}}}}?")
    if job.settings.baseline and all(rubric.protocol != "pairwise" for rubric in job.rubrics):
        notes.append("--baseline has no effect: add depth_win_rate to --rubrics.")
    for note in notes:
        progress.note(note)
    return as_of, tuple(notes)


def _evaluation(job: Job, raters: Sequence[str], as_of: date, totals: Sequence[Score], usages: Usages) -> Evaluation:
    systems, judges = system_results(job, raters, totals, usages), judge_results(raters, totals, usages)
    return Evaluation(job.settings.db, as_of, systems, judges, tuple(totals))
