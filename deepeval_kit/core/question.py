"""What a judge is asked, and what it answers."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from deepeval_kit.core.task import Item

Status = Literal["ok", "skipped", "error"]
Kind = Literal["choice", "rating", "findings", "items"]
Method = Literal["llm", "rule", "screen", "human"]

MET, PARTIAL, UNMET = "met", "partial", "unmet"
ITEM_KINDS = ("explicit", "implied", "fact", "pitfall")
ITEM_WEIGHTS = (1, 2, 3)


@dataclass(frozen=True)
class Document:
    """The text under judgement: a report with its query and date, a cited source, which has neither,
    or the references of a query that needs a checklist.

    `rival` is the second report of a pair. `system` says whose bill the calls go on; no judge is shown it.
    """

    text: str
    query: str
    as_of: date | None
    rival: str | None = None
    system: str = ""
    kind: Literal["report", "source", "query"] = "report"


@dataclass(frozen=True)
class Question:
    """One thing to decide about a document. Questions with the same `instructions` can share a call.

    A `choice` is answered with one of `options`, a `rating` with a whole number within `scale`, and `findings`
    with a list whose entries have `quotes_each` quotes, and `items` with a checklist.
    `screen` names the offline method that can answer.
    """

    kind: Kind
    instructions: str
    text: str
    options: tuple[str, ...] = (MET, PARTIAL, UNMET)
    scale: tuple[int, int] = (0, 5)
    quotes_each: int = 1
    about_rival: bool = False
    screen: str | None = None
    context: str = ""
    metric: str = ""


@dataclass(frozen=True)
class Quote:
    """Words attributed to a text. `start` and `end` are offsets into it; all three are None if it was not found."""

    text: str
    start: int | None = None
    end: int | None = None
    line: int | None = None

    @property
    def found(self) -> bool:
        return self.start is not None

    @classmethod
    def at(cls, source: str, start: int, end: int) -> "Quote":
        """Quote `source[start:end]`."""
        return cls(source[start:end], start, end, source.count("\n", 0, start) + 1)


@dataclass(frozen=True)
class Finding:
    """One fault in a document, with the passages that show it."""

    reason: str
    quotes: tuple[Quote, ...]


@dataclass(frozen=True)
class Verdict:
    """The answer to one question. Unless `status` is `ok` there is no answer, and `reason` says why.

    `key` names the stored judgement, which leads to the call and its raw reply.
    """

    status: Status
    answer: str | int | None = None
    reason: str = ""
    quotes: tuple[Quote, ...] = ()
    findings: tuple[Finding, ...] = ()
    method: Method = "llm"
    key: str | None = None
    items: tuple[Item, ...] = ()

    @property
    def all_quotes(self) -> tuple[Quote, ...]:
        return self.quotes + tuple(quote for finding in self.findings for quote in finding.quotes)
