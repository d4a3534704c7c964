"""The `calibrate --tune` job: a better judge setting from human labels."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from statistics import fmean
from typing import Any

import yaml

from deepeval_kit.core.call import Usage
from deepeval_kit.core.errors import InputError, Problem, Problems
from deepeval_kit.judges.llm.estimate import Estimator
from deepeval_kit.judges.llm.judge import LLMJudge
from deepeval_kit.judges.llm.settings import JudgeSettings
from deepeval_kit.judges.offline import is_offline
from deepeval_kit.run.blocking import run_to_end
from deepeval_kit.run.judges import Bench
from deepeval_kit.run.methods import restored, stored_judges
from deepeval_kit.run.progress import Progress
from deepeval_kit.run.results import usage_as_json
from deepeval_kit.run.settings import PathName, Settings, read_settings
from deepeval_kit.run.stored import Stored
from deepeval_kit.run.tuning.examples import worked_examples
from deepeval_kit.run.tuning.labelled import Key, Labelled, Values, read_labelled, squared_errors
from deepeval_kit.run.tuning.search import Split, best_panel, gain_interval, split_by_query
from deepeval_kit.run.tuning.trial import try_judge
from deepeval_kit.store.calls import CallJournal
from deepeval_kit.store.database import Database
from deepeval_kit.store.turn import turn

_HEADER = "# Judges chosen with human labels by `deepeval-kit calibrate --tune`. Use: score --judge THIS_FILE\n"


@dataclass(frozen=True)
class Gain:
    """Root mean squared distance from the raters, on the held-out queries, with each scale taken as 0 to 1.

    `before` is for the panel of all the judges as they were. `low` and `high` bound `before - after`, at 95%.
    """

    before: float
    after: float
    low: float
    high: float
    labels: int
    queries: int


@dataclass(frozen=True)
class Tuning:
    """`judges` is the setting that was saved to `path`. A dry run has neither, and its `usage` is the most needed."""

    path: Path | None
    candidates: tuple[str, ...]
    judges: tuple[JudgeSettings, ...]
    gain: Gain | None
    usage: Usage

    def as_json(self) -> dict[str, Any]:
        return {
            "path": self.path and str(self.path),
            "candidates": list(self.candidates),
            "judges": [{"name": judge.label, "examples": len(judge.examples)} for judge in self.judges],
            "gain": self.gain and asdict(self.gain),
            **usage_as_json(self.usage),
        }


def tune(
    output: PathName,
    *,
    db: PathName | None = None,
    judges: Sequence[str] = (),
    api_base: str | None = None,
    examples: int = 4,
    seed: int = 0,
    concurrency: int | None = None,
    max_cost: float | None = None,
    dry_run: bool = False,
    config: PathName | None = None,
    progress: Progress | None = None,
) -> Tuning:
    """Choose panel members and up to `examples` worked examples a metric on half of the labelled queries.

    The gain is measured on the other half, and the setting is saved whatever it shows. Trying examples calls the
    judges; with `examples=0` nothing is spent. `judges` narrows the database's judges.
    """
    progress, path = progress or Progress(), Path(output)
    if path.suffix not in (".yaml", ".yml") or (path.exists() and not path.read_bytes().startswith(_HEADER.encode())):
        raise InputError(
            Problem("--tune", f"{path} is not a file for tuned judges", "Name a new file that ends in .yaml.")
        )
    arguments = {"db": db, "api_base": api_base, "concurrency": concurrency, "max_cost": max_cost}
    settings = read_settings(config, arguments, progress)

    async def run() -> Tuning:
        async with turn(settings.db, progress.note):
            with Database(settings.db, create=False) as database:
                tuner = _Tuner(Stored(database), settings, judges, examples, seed, progress)
                return await (tuner.estimate() if dry_run else tuner.tune(path))

    return run_to_end(run())


class _Tuner:
    def __init__(
        self, stored: Stored, settings: Settings, names: Sequence[str], examples: int, seed: int, progress: Progress
    ) -> None:
        self._stored, self._settings, self._seed, self._progress = stored, settings, seed, progress
        self._labelled = labelled = read_labelled(stored)
        self._plain = _callable(_candidates(stored, labelled, names), settings)
        common = set(labelled.truth).intersection(*(labelled.judges[name] for name in self._plain))
        self._split: Split = split_by_query(common, seed)
        self._journal = CallJournal(stored.database)
        self._taught = {
            name: judge.model_copy(update={"name": f"{name}+examples", "examples": tuple(own)})
            for name, judge in self._plain.items()
            if not is_offline(judge.model)
            and (own := worked_examples(stored, labelled, name, self._split.teach, examples))
        }

    async def estimate(self) -> Tuning:
        usage = Usage()
        for name, judge in self._bench(calls=False).items():
            estimator = Estimator(judge)
            await try_judge(self._stored, estimator, self._affected(name, self._split.check + self._split.held_out), 1)
            usage = sum(estimator.expected.values(), usage)
        return Tuning(None, tuple(self._plain), (), None, usage)

    async def tune(self, path: Path) -> Tuning:
        split, truth, bench = self._split, self._labelled.truth, self._bench(calls=True)
        values = {name: self._labelled.judges[name] for name in self._plain}
        before = squared_errors(values.values(), truth, split.held_out)
        helped = set()
        for name, judge in bench.items():
            tried = await self._with_examples(name, judge, split.check)
            if fmean(squared_errors([tried], truth, split.check)) < fmean(
                squared_errors([values[name]], truth, split.check)
            ):
                values[name] = tried
                helped.add(name)
        # A judge with examples has seen the answers to the teaching queries, so they cannot rank it.
        panel = best_panel(values, truth, split.check if helped else split.teach + split.check)
        for name in helped.intersection(panel):
            values[name] = await self._with_examples(name, bench[name], split.held_out)
        after = squared_errors((values[name] for name in panel), truth, split.held_out)
        low, high = gain_interval(before, after, split.held_out, self._seed)
        queries = len({key.task for key in split.held_out})
        gain = Gain(fmean(before) ** 0.5, fmean(after) ** 0.5, low, high, len(split.held_out), queries)
        chosen = tuple((self._taught if name in helped else self._plain)[name] for name in panel)
        fields = {"judges": [judge.model_dump(mode="json", exclude_defaults=True) for judge in chosen]}
        path.write_text(_HEADER + yaml.safe_dump(fields, allow_unicode=True, sort_keys=False), encoding="utf-8")
        return Tuning(path, tuple(self._plain), chosen, gain, sum(self._journal.usage.values(), Usage()))

    def _bench(self, *, calls: bool) -> dict[str, LLMJudge]:
        """The judges that have examples, by their plain names."""
        settings = self._settings.model_copy(
            update={"judges": tuple(self._taught.values()), "repeats": 1, "api_base": None}
        )
        judges = Bench(settings, self._journal, self._progress.note, calls=calls).judges
        return {name: judge for name, judge in zip(self._taught, judges, strict=True) if isinstance(judge, LLMJudge)}

    def _affected(self, name: str, keys: Sequence[Key]) -> list[Key]:
        metrics = {example.metric for example in self._taught[name].examples}
        return [key for key in keys if key.metric in metrics]

    async def _with_examples(self, name: str, judge: LLMJudge, keys: Sequence[Key]) -> Values:
        self._progress.note(f"Trying worked examples on {name}.")
        tried = await try_judge(self._stored, judge, self._affected(name, keys), self._settings.concurrency)
        return self._labelled.judges[name] | tried


def _candidates(stored: Stored, labelled: Labelled, names: Sequence[str]) -> dict[str, JudgeSettings]:
    known = {name: judge for name, judge in stored_judges(stored.database).items() if name in labelled.judges}
    if unknown := [name for name in names if name not in known] or ([] if known else ["any judge"]):
        remedy = f"Name some of {', '.join(known)}." if known else "Import labels first, with `deepeval-kit label`."
        raise InputError(Problem("--tune", f"no item has both a human label and an answer from {unknown[0]}", remedy))
    chosen = {name: known[name] for name in names or known}
    # In a panel a screen counts only where no model answered, so beside models it would change nothing.
    return {name: judge for name, judge in chosen.items() if not is_offline(judge.model)} or chosen


def _callable(judges: dict[str, JudgeSettings], settings: Settings) -> dict[str, JudgeSettings]:
    """The config file's version of a judge comes first, since the database keeps no secrets."""
    problems = Problems()
    configured = {judge.label: judge for judge in settings.panel}
    ready = {
        name: configured.get(name) or restored(judge, settings.api_base, problems) for name, judge in judges.items()
    }
    problems.raise_any()
    return ready
