"""The `probe` job: tests judges without labels, on a database's own reports."""

from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, replace

from deepeval_kit.core.call import Usage
from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.together import together
from deepeval_kit.judges.llm.judge import LLMJudge
from deepeval_kit.judges.llm.settings import JudgeSettings
from deepeval_kit.judges.offline import is_offline
from deepeval_kit.reports.probes.catalogue import PROBES, ProbeName, expectation
from deepeval_kit.reports.probes.trials import Samples, Trial, run_trials
from deepeval_kit.reports.protocols.marks import Case
from deepeval_kit.reports.rubric import Rubric
from deepeval_kit.run.blocking import run_to_end
from deepeval_kit.run.judges import Bench
from deepeval_kit.run.methods import stored_rubrics
from deepeval_kit.run.probe_judges import Rehearsal, samples_of
from deepeval_kit.run.probe_results import Probing
from deepeval_kit.run.probe_setup import chosen, probe_settings, sample_cases
from deepeval_kit.run.probe_summary import summarise
from deepeval_kit.run.progress import Progress
from deepeval_kit.run.scorer import for_each
from deepeval_kit.run.settings import PathName, Settings, read_settings
from deepeval_kit.store.attempts import pinned_date
from deepeval_kit.store.calls import CallJournal
from deepeval_kit.store.database import Database
from deepeval_kit.store.turn import turn


def probe(
    db: PathName | None = None,
    *,
    judges: str | JudgeSettings | Sequence[str | JudgeSettings] | None = None,
    api_base: str | None = None,
    probes: str | Sequence[str] | None = None,
    rubrics: str | Sequence[str] | None = None,
    size: int = 20,
    seed: int = 0,
    concurrency: int | None = None,
    max_cost: float | None = None,
    dry_run: bool = False,
    config: PathName | None = None,
    progress: Progress | None = None,
) -> Probing:
    """Change `size` of a database's reports in known ways, and count how often each judge's scores follow.

    The rubrics, the date and, unless others are named, the judges are the database's. Calls are stored, so calling
    again resumes. No score is written and no page is fetched. Raises as `score` does.
    """
    progress = progress or Progress()
    if size < 1:
        raise InputError(Problem("--size", f"{size} reports cannot be sampled", "Give 1 or more."))
    wanted = chosen(probes, PROBES, "--probes")
    path = read_settings(config, {"db": db}, progress).db
    arguments = {"db": path, "judges": judges, "api_base": api_base, "concurrency": concurrency, "max_cost": max_cost}

    async def run() -> Probing:
        async with AsyncExitStack() as stack:
            database = stack.enter_context(Database(path, create=False))
            if not dry_run:
                await stack.enter_async_context(turn(path, progress.note))
            as_of, stored = pinned_date(database), stored_rubrics(database)
            if as_of is None or not stored:
                raise InputError(Problem(str(path), "it holds no scored reports", "Run `deepeval-kit score` first."))
            used = [stored[name] for name in chosen(rubrics, list(stored), "--rubrics")]
            _check_bearing(wanted, used)
            settings = probe_settings(database, config, arguments)
            cases = sample_cases(database, settings, used, as_of, size, seed)
            job = _Job(database, settings, wanted, used, cases, seed, progress)
            blank = Probing(path, as_of, seed, len(cases), len({case.task.id for case in cases}), {})
            return await (job.estimate(blank) if dry_run else job.carry_out(blank))

    return run_to_end(run())


def _check_bearing(probes: Sequence[ProbeName], rubrics: Sequence[Rubric]) -> None:
    if not any(expectation(name, rubric) for name in probes for rubric in rubrics):
        message = f"none of them bears on {', '.join(rubric.name for rubric in rubrics)}"
        raise InputError(Problem("--probes", message, "Name other probes, or score more metrics first."))


@dataclass(frozen=True)
class _Job:
    database: Database
    settings: Settings
    probes: Sequence[ProbeName]
    rubrics: Sequence[Rubric]
    cases: Sequence[Case]
    seed: int
    progress: Progress

    async def carry_out(self, probing: Probing) -> Probing:
        journal = CallJournal(self.database)
        bench = self._bench(journal, calls=True)
        samples = [samples_of(judge) for judge in bench.judges]
        trials = await self._trials(samples)
        usages = {}
        for own in samples:
            names = {judge.name for judge in own.values()}
            usages[own["first"].name] = sum((u for (name, _), u in journal.usage.items() if name in names), Usage())
        screens = tuple(judge.label for judge in self.settings.judges if is_offline(judge.model))
        outcome = replace(probing, results=summarise(trials), trials=tuple(trials), halted=tuple(bench.halted))
        return replace(outcome, judges=usages, screens=screens)

    async def estimate(self, probing: Probing) -> Probing:
        rehearsals = {
            judge.name: {key: Rehearsal(own) for key, own in samples_of(judge).items() if isinstance(own, LLMJudge)}
            for judge in self._bench(CallJournal(self.database), calls=False).judges
        }
        await self._trials([own for own in rehearsals.values() if own])
        usages = {
            name: sum((usage for judge in own.values() for usage in judge.expected.values()), Usage())
            for name, own in rehearsals.items()
        }
        probing = replace(probing, judges=usages, dry_run=True)
        ceiling = sum(judge.ceiling for own in rehearsals.values() for judge in own.values())
        return replace(probing, cost_ceiling=None if probing.usage.cost is None else ceiling)

    def _bench(self, journal: CallJournal, *, calls: bool) -> Bench:
        # The address may come from the database, which someone else may have written.
        for judge in self.settings.panel:
            if judge.server and not is_offline(judge.model):
                self.progress.note(f"Judge {judge.label} is at {judge.server}.")
        return Bench(self.settings, journal, self.progress.note, calls=calls)

    async def _trials(self, judges: Sequence[Samples]) -> list[Trial]:
        by_case: dict[int, list[Trial]] = {}

        async def try_one(index: int) -> None:
            case = self.cases[index]
            runs = (run_trials(self.probes, rubric, case, own, self.seed) for own in judges for rubric in self.rubrics)
            by_case[index] = [trial for trials in await together(runs) for trial in trials]
            self.progress.advance(len(by_case), len(self.cases))

        self.progress.advance(0, len(self.cases))
        await for_each(range(len(self.cases)), try_one, self.settings.concurrency)
        return [trial for index in sorted(by_case) for trial in by_case[index]]
