"""The judge lists quoted faults; code removes duplicates, counts them and applies the bands."""

from collections.abc import Iterable

from deepeval_kit.core.question import Finding, Question, Quote
from deepeval_kit.judges.judge import Judge
from deepeval_kit.reports.parsing import parse_report
from deepeval_kit.reports.protocols.marks import (
    TOTAL,
    Case,
    Mark,
    empty_report,
    is_empty,
    keys,
    provenance,
    quotes,
    unanswered_total,
)
from deepeval_kit.reports.rubric import Rubric


async def score_issues(rubric: Rubric, case: Case, judge: Judge) -> list[Mark]:
    if is_empty(case.attempt.text):
        return [empty_report()]
    instructions = rubric.instructions(case.task.query, case.as_of)
    question = Question("findings", instructions, rubric.question, quotes_each=rubric.quotes_each, screen=rubric.screen)
    verdicts = await judge.answer(case.document, [question])
    if unanswered := unanswered_total(verdicts):
        return [unanswered]
    findings = distinct(verdicts[0].findings)
    words = parse_report(case.attempt.text).words
    detail = {
        "count": len(findings),
        "words": words,
        "per_1000_words": 1000 * len(findings) / words if words else None,
        "findings": [{"reason": finding.reason, "quotes": quotes(finding.quotes)} for finding in findings],
        "method": verdicts[0].method,
        **provenance(verdicts),
    }
    band = [band for band in rubric.bands if band.at_least <= len(findings)][-1]
    return [Mark(TOTAL, band.score, "ok", detail, keys(verdicts))]


def distinct(findings: Iterable[Finding]) -> list[Finding]:
    """Findings that quote the same passages, in whatever order or extent, are one finding."""
    kept: list[Finding] = []
    for finding in findings:
        if not any(same_finding(finding, other) for other in kept):
            kept.append(finding)
    return kept


def same_finding(a: Finding, b: Finding) -> bool:
    return _covers(a, b) and _covers(b, a)


def _covers(finding: Finding, other: Finding) -> bool:
    return all(any(_same_passage(quote, own) for own in finding.quotes) for quote in other.quotes)


def _same_passage(a: Quote, b: Quote) -> bool:
    if a.start is None or a.end is None or b.start is None or b.end is None:
        return a.text.casefold().split() == b.text.casefold().split()
    overlap = min(a.end, b.end) - max(a.start, b.start)
    return 2 * overlap > min(a.end - a.start, b.end - b.start)
