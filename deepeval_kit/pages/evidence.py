"""One report's evidence as the results page holds it: quotes placed, passages in context, and the judge's calls."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from deepeval_kit.core.score import Score
from deepeval_kit.core.task import Attempt
from deepeval_kit.core.text.quotes import locate
from deepeval_kit.pages.blocks import Blocks
from deepeval_kit.pages.texts import Span, Texts

_CONTEXT_LENGTH = 220
_SHORTEST_SHARED_REPORT = 200


@dataclass(frozen=True)
class Exchange:
    """A call to a judge. `prompt` is the system prompt, the document and the question; `keys` are its judgements."""

    judge: str
    time: str
    prompt: tuple[str, ...]
    reply: str
    problem: str
    keys: frozenset[str]


@dataclass(frozen=True)
class ReportEvidence:
    """`sources` are the cited pages' texts by hash. `rivals` are the task's other reports, which a prompt may hold."""

    attempt: Attempt
    scores: Sequence[Score]
    exchanges: Sequence[Exchange] = ()
    sources: Mapping[str, str] = field(default_factory=dict)
    rivals: Sequence[str] = ()


def pack_report(report: ReportEvidence, blocks: Blocks) -> int:
    """The number of the report's block. Prompts go in blocks of their own, since reports share them."""
    text = Texts().add(report.attempt.text)
    find = cache(text.find)
    keep = cache(blocks.add)
    reports = [each for each in (report.attempt.text, *report.rivals) if len(each) >= _SHORTEST_SHARED_REPORT]
    calls = [
        {
            "judge": call.judge,
            "time": call.time,
            "prompt": [[keep(piece) for piece in _cut_around(part, reports)] for part in call.prompt],
            "reply": call.reply,
            "problem": call.problem,
        }
        for call in report.exchanges
    ]
    call_of = {key: number for number, call in enumerate(report.exchanges) for key in call.keys}
    rows = [
        {
            "metric": score.metric,
            "item": score.item,
            "rater": score.rater,
            "value": score.value,
            "status": score.status,
            "detail": _placed(score.detail, report, find),
            "calls": sorted({call_of[key] for key in score.judgements if key in call_of}),
        }
        for score in report.scores
    ]
    return blocks.add({"html": text.html, "language": text.language, "rows": rows, "calls": calls})


def _cut_around(prompt: str, reports: Sequence[str]) -> list[str]:
    """Pieces that join to the prompt, with each report a piece of its own."""
    for report in reports:
        before, found, after = prompt.partition(report)
        if found:
            return [*_cut_around(before, reports), found, *_cut_around(after, reports)]
    return [prompt] if prompt else []


def _placed(detail: Mapping[str, Any], report: ReportEvidence, find: Callable[[str], list[Span]]) -> dict[str, Any]:
    def spans(quote: Mapping[str, Any]) -> list[Span]:
        if quote.get("start") is None:
            return []
        return find(quote["text"]) or find(report.attempt.text[quote["start"] : quote["end"]])

    def with_quotes(holder: Mapping[str, Any]) -> dict[str, Any]:
        quotes = [
            {"text": quote["text"], "found": quote.get("found", True), "spans": spans(quote)}
            for quote in holder.get("quotes", ())
        ]
        return {**holder, "quotes": quotes}

    placed = with_quotes(detail)
    if "findings" in detail:
        placed["findings"] = [with_quotes(finding) for finding in detail["findings"]]
    if "orders" in detail:
        placed["orders"] = {
            order: {**sides, "report": with_quotes(sides["report"])} for order, sides in detail["orders"].items()
        }
    if "sources" in detail:
        placed["spans"] = spans(detail)
        placed["sources"] = [_source(source, report.sources.get(source["hash"], "")) for source in detail["sources"]]
        placed.pop("context", None)
    return placed


def _source(source: Mapping[str, Any], page: str) -> dict[str, Any]:
    shown = {key: source[key] for key in ("url", "status", "origin", "verdict", "reason")}
    return {**shown, "passages": [_passage(passage, page) for passage in source["passages"]]}


def _passage(passage: Mapping[str, Any], page: str) -> dict[str, Any]:
    text, start, end = passage["text"], passage["start"], passage["end"]
    if start is not None and page[start:end] != text:
        place = locate(text, page)
        start, end = place.start, place.end
    if start is None or end is None:
        return {"text": text, "found": passage["found"]}
    first, last = max(0, start - _CONTEXT_LENGTH), end + _CONTEXT_LENGTH
    return {
        "text": page[start:end],
        "found": True,
        "before": "…" * (first > 0) + page[first:start],
        "after": page[end:last] + "…" * (last < len(page)),
    }
