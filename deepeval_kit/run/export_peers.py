"""Exports for scripts that were written for other benchmarks' result files."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.inputs.remarks import listing
from deepeval_kit.core.score import PANEL, Score
from deepeval_kit.run.export import export
from deepeval_kit.run.export_lrb import CRITERIA, detailed_file, summary_file
from deepeval_kit.run.settings import PathName, database_path
from deepeval_kit.store.attempts import pinned_date, stored_tasks
from deepeval_kit.store.database import Database
from deepeval_kit.store.labels import human_names

_DIMENSIONS = ("comprehensiveness", "insight", "instruction_following", "readability")
_OVERALL = "overall_score"


@dataclass(frozen=True)
class LrbFiles:
    """The contents of LiveResearchBench's `summary_*.json` and `detailed_results_*.json`."""

    summary: dict[str, Any]
    detailed: dict[str, Any]


@dataclass(frozen=True)
class RaceFiles:
    """The lines of RACE's `raw_results.jsonl`, on its scale of 0 to 1. One that has no score has an `error`."""

    raw_results: tuple[dict[str, Any], ...]

    @property
    def race_result(self) -> str:
        """The text of `race_result.txt`. A mean of nothing has no line."""
        names = dict.fromkeys(name for line in self.raw_results if "error" not in line for name in line)
        shown = [*(name for name in names if name not in ("id", "prompt", _OVERALL)), _OVERALL]
        scores = {name: [line[name] for line in self.raw_results if line.get(name) is not None] for name in shown}
        return "".join(f"{name.replace('_', ' ').title()}: {fmean(own):.4f}\n" for name, own in scores.items() if own)


@dataclass(frozen=True)
class _Context:
    queries: Mapping[str, str]
    humans: Collection[str]
    time: str


def export_lrb(
    db: PathName | None = None,
    *,
    task: str | None = None,
    system: str | None = None,
    metric: str | None = None,
    rater: str | None = None,
) -> LrbFiles:
    """One judge's results, as LiveResearchBench keeps them. Name it as `rater` if the database has several."""
    context = _context(db)
    if rater == PANEL or rater in context.humans:
        raise InputError(Problem("--rater", "these files hold one judge's answers", "Name a judge."))
    rows = export(db, task=task, system=system, metric=metric, rater=rater)
    rows = [row for row in rows if row.metric in CRITERIA and row.rater not in (PANEL, *context.humans)]
    judge = _only("--rater", [row.rater for row in rows], ", ".join(CRITERIA))
    provider, _, model = judge.partition("/")
    stamp = {"provider": provider, "model": model or "default", "graded_at": context.time}
    detailed = detailed_file(rows, context.queries, stamp)
    return LrbFiles(summary_file(detailed, stamp), detailed)


def export_race(
    db: PathName | None = None,
    *,
    task: str | None = None,
    system: str | None = None,
    metric: str | None = None,
    rater: str | None = None,
) -> RaceFiles:
    """One system's results, by the panel or the only judge unless `rater` is given. Each seed has its own lines."""
    context = _context(db)
    rows = export(db, task=task, system=system, metric=metric or "race", rater=rater)
    totals = [row for row in rows if not row.item and row.status != "skipped" and row.rater not in context.humans]
    totals = [row for row in totals if row.rater == PANEL] or totals
    _only("--system", [row.system for row in totals], metric or "race")
    _only("--rater", [row.rater for row in totals], metric or "race")
    return RaceFiles(tuple(_race_line(total, context.queries[total.task]) for total in totals))


def _race_line(total: Score, query: str) -> dict[str, Any]:
    is_number = total.task.isascii() and total.task.isdigit() and len(total.task) < 16
    line = {"id": int(total.task) if is_number else total.task, "prompt": query}
    if total.value is None:
        return {**line, "error": total.detail["reason"]}
    shares = {name: score / 100 for name, score in total.detail.get("categories", {}).items()}
    # A category of the user's own may be called `id`, and must not take its place.
    others = {name: share for name, share in shares.items() if name not in (*line, "error", _OVERALL)}
    return {**line, **dict.fromkeys(_DIMENSIONS), **others, _OVERALL: total.value / 100}


def _context(db: PathName | None) -> _Context:
    with Database(database_path(db), create=False) as database:
        [(last_call,)] = database.read("SELECT max(time) FROM calls")
        queries = {id_: task.query for id_, task in stored_tasks(database).items()}
        return _Context(queries, human_names(database), last_call or f"{pinned_date(database)}T00:00:00")


def _only(option: str, names: Sequence[str], metrics: str) -> str:
    distinct = sorted(set(names))
    if not distinct:
        raise InputError(Problem("--format", f"no score of {metrics} matches", "Run `score` with that in --rubrics."))
    if len(distinct) > 1:
        raise InputError(Problem(option, f"this format holds one {option[2:]}", f"Name one of {listing(distinct)}."))
    return distinct[0]
