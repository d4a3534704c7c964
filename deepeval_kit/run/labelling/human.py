"""Turns a rater's answers into marks, with the same arithmetic as a judge's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from deepeval_kit.core.claim import Claim, Support
from deepeval_kit.core.question import Document, Finding, Question, Verdict
from deepeval_kit.core.score import HUMAN
from deepeval_kit.core.text.quotes import locate
from deepeval_kit.reports.protocols import PROTOCOLS
from deepeval_kit.reports.protocols.claims import claim_value
from deepeval_kit.reports.protocols.marks import TOTAL, Case, Mark
from deepeval_kit.reports.protocols.pairwise import POINTS
from deepeval_kit.reports.rubric import Rubric
from deepeval_kit.run.labelling.returns import UNSURE, Return
from deepeval_kit.run.labelling.units import COMPLETE, CONFIRM, REJECT, TIE

_UNANSWERED = Verdict("skipped", reason="not answered", method="human")


@dataclass(frozen=True)
class _Person:
    """A judge whose verdicts are already in hand, by the text of their questions."""

    verdicts: Mapping[str, Verdict]
    name: str = ""
    fingerprint: str = ""
    location: str = ""

    async def answer(self, document: Document, questions: Sequence[Question]) -> list[Verdict]:
        return [self.verdicts.get(question.text, _UNANSWERED) for question in questions]

    async def verify(
        self, source: str, claims: Sequence[Claim], *, instructions: str, system: str = ""
    ) -> list[Support]:
        return [Support("uncertain", 0.0, "a person labels claims one by one", method="human") for _ in claims]


async def human_marks(own: Return, rubric: Rubric, case: Case) -> list[Mark]:
    if rubric.protocol == "claims":
        return [_single(own, own.ticket.asks["a1"]["item"], {v: claim_value(v, rubric) for v in _options(own)})]
    if rubric.protocol == "pairwise":
        side = own.ticket.about["side"]
        points = {v: POINTS["tie" if v == TIE else "win" if v == side else "loss"] for v in _options(own)}
        return [_single(own, TOTAL, points)]
    return await (_findings if rubric.protocol == "issues" else _items)(own, rubric, case)


def _options(own: Return) -> list[str]:
    return list(own.ticket.asks["a1"]["options"])


def _single(own: Return, item: str, values: Mapping[str, float]) -> Mark:
    answer, note = own.answers.get("a1"), own.notes.get("a1", "")
    detail = {"answer": answer, "reason": note, "note": note, "text": own.ticket.asks["a1"].get("text", "")}
    return (
        Mark(item, values[answer], "ok", detail) if answer in values and answer else Mark(item, None, "skipped", detail)
    )


async def _items(own: Return, rubric: Rubric, case: Case) -> list[Mark]:
    verdicts = {}
    for ask, meaning in own.ticket.asks.items():
        answer, note = own.answers.get(ask), own.notes.get(ask, "")
        if answer not in (None, UNSURE):
            value = int(answer or 0) if rubric.protocol == "scale" else answer
            verdicts[meaning["question"]] = Verdict("ok", value, note, method="human")
        elif answer or note:
            verdicts[meaning["question"]] = Verdict("skipped", answer, note, method="human")
    total, *items = await PROTOCOLS[rubric.protocol](rubric, case, _Person(verdicts))
    own_items = [mark for mark in items if mark.detail.get("method") == HUMAN]
    given = [
        replace(mark, detail={**mark.detail, "note": mark.detail["reason"]})
        for mark in own_items
        if not _is_blank(mark)
    ]
    # A total over some of the items would not be the measure that the judge's total is.
    if any(mark.status != "ok" for mark in own_items):
        return [Mark(TOTAL, None, "skipped", {"reason": "not every item has an answer"}), *given]
    return [total, *given]


def _is_blank(mark: Mark) -> bool:
    return mark.status == "skipped" and "answer" not in mark.detail and mark.detail["reason"] == _UNANSWERED.reason


async def _findings(own: Return, rubric: Rubric, case: Case) -> list[Mark]:
    *listed, last = own.ticket.asks
    offered = [
        {**own.ticket.asks[ask], "answer": own.answers.get(ask), "note": own.notes.get(ask, "")} for ask in listed
    ]
    record = {
        "offered": [{key: each[key] for key in ("reason", "quotes", "judges", "answer", "note")} for each in offered],
        "added": [{"quotes": list(quotes), "reason": reason} for quotes, reason in own.added],
        "note": own.notes.get(last, ""),
    }
    if own.answers.get(last) != COMPLETE or any(each["answer"] is None for each in offered):
        return [Mark(TOTAL, None, "skipped", {"reason": "the list of findings is not finished", **record})]
    real = [(each["quotes"], each["reason"]) for each in offered if each["answer"] == CONFIRM] + own.added
    findings = tuple(Finding(reason, tuple(locate(q, case.attempt.text) for q in quotes)) for quotes, reason in real)
    person = _Person({rubric.question: Verdict("ok", findings=findings, method="human")})
    [total] = await PROTOCOLS["issues"](rubric, case, person)
    by_judge = {}
    for judge in own.ticket.about["judges"]:
        answers = [each["answer"] for each in offered if judge in each["judges"]]
        missed = max(0, total.detail.get("count", 0) - answers.count(CONFIRM))
        by_judge[judge] = {"confirmed": answers.count(CONFIRM), "rejected": answers.count(REJECT), "missed": missed}
    return [replace(total, detail={**total.detail, **record, "findings_by_judge": by_judge})]
