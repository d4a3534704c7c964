"""What protocols take and give, and the evidence that goes with each number."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from deepeval_kit.core.question import Document, Quote, Status, Verdict
from deepeval_kit.core.source import Sources
from deepeval_kit.core.task import Attempt, Task

TOTAL = ""


@dataclass(frozen=True)
class Case:
    """One report to score. The task's date placeholders are filled; `baseline` answers the same task.

    `sources_state` is a hash of what `sources` knows of the pages that the report cites.
    """

    task: Task
    attempt: Attempt
    as_of: date
    sources: Sources
    sources_state: str
    baseline: Attempt | None

    @property
    def document(self) -> Document:
        return Document(self.attempt.text, self.task.query, self.as_of, system=self.attempt.system)


@dataclass(frozen=True)
class Mark:
    """A score row before it is labelled with its report, metric and rater."""

    item: str
    value: float | None
    status: Status
    detail: Mapping[str, Any] = field(default_factory=dict)
    judgements: tuple[str, ...] = ()


def is_empty(text: str) -> bool:
    """Nothing but white space and invisible characters."""
    return not any(character.isprintable() and not character.isspace() for character in text)


def empty_report(item: str = TOTAL, **detail: object) -> Mark:
    """An empty report is the system's failure, not the judge's."""
    return Mark(item, 0.0, "ok", {"reason": "the report is empty", "method": "rule", "empty": True, **detail})


def skipped(reason: str, **detail: object) -> Mark:
    return Mark(TOTAL, None, "skipped", {"reason": reason, **detail})


def unanswered_total(verdicts: Sequence[Verdict]) -> Mark | None:
    """The total's row if any verdict is an error or an abstention, for totals that need them all."""
    for status in ("error", "skipped"):
        if reasons := [verdict.reason for verdict in verdicts if verdict.status == status]:
            return Mark(TOTAL, None, status, {"reason": reasons[0]})
    return None


def item_mark(item: str, verdict: Verdict, value: float | None, **detail: object) -> Mark:
    return Mark(item, value, verdict.status, {**detail, **evidence(verdict)}, keys([verdict]))


def evidence(verdict: Verdict) -> dict[str, Any]:
    answer = {} if verdict.answer is None else {"answer": verdict.answer}
    return {**answer, "reason": verdict.reason, "quotes": quotes(verdict.quotes), "method": verdict.method}


def quotes(given: Iterable[Quote]) -> list[dict[str, Any]]:
    return [{"text": q.text, "found": q.found, "line": q.line, "start": q.start, "end": q.end} for q in given]


def provenance(verdicts: Sequence[Verdict]) -> dict[str, Any]:
    """For a total: whether a screen had a part in it, and how many of a model's quotes were not found."""
    given = [quote for verdict in verdicts if verdict.method == "llm" for quote in verdict.all_quotes]
    return {
        "screen": any(verdict.method == "screen" and verdict.status == "ok" for verdict in verdicts),
        "quotes_given": len(given),
        "quotes_not_found": sum(not quote.found for quote in given),
    }


def keys(verdicts: Iterable[Verdict]) -> tuple[str, ...]:
    return tuple(verdict.key for verdict in verdicts if verdict.key)
