"""Puts the judge's own questions into units that a person can answer."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from deepeval_kit.core.claim import Claim
from deepeval_kit.core.dates import fill_dates
from deepeval_kit.core.digest import digest
from deepeval_kit.core.question import MET, PARTIAL, UNMET, Finding, Quote
from deepeval_kit.core.score import HUMAN
from deepeval_kit.core.sheet import Ask, Option, Reading, Unit, UnitKind
from deepeval_kit.core.source import Snapshot
from deepeval_kit.core.urls import page_key
from deepeval_kit.judges.support.passages import select_passages
from deepeval_kit.reports.claims.cited import CitedClaim, cited_claims
from deepeval_kit.reports.protocols.checklist import checklist_items
from deepeval_kit.reports.protocols.issues import same_finding
from deepeval_kit.reports.protocols.marks import Case, is_empty
from deepeval_kit.reports.rubric import Facet, Rubric
from deepeval_kit.run.labelling.tickets import Ticket
from deepeval_kit.run.stored import ReportKey, Stored
from deepeval_kit.store.scores import current_scores

CONFIRM, REJECT, COMPLETE = "confirm", "reject", "complete"
FIRST, TIE, SECOND = "first", "tie", "second"

_MET = (Option(MET, "Met"), Option(PARTIAL, "Partly"), Option(UNMET, "Not met"))
_PAIR = (Option(FIRST, "Report A"), Option(TIE, "About equal"), Option(SECOND, "Report B"))
_FINDING = (Option(CONFIRM, "Confirm", "It is a real fault."), Option(REJECT, "Reject", "It is not."))
_SUPPORT = (
    Option("supported", "Supported", "The sources state every fact of the claim."),
    Option("partial", "Partly", "They state some of its facts."),
    Option("unsupported", "Unsupported", "They are on the subject, but state none."),
    Option("contradicted", "Contradicted", "They state something incompatible."),
    Option("irrelevant", "Wrong page", "They are about something else."),
)
_MOST_SOURCE_TOKENS = 25_000

_Asks = list[tuple[Ask, dict[str, Any]]]


@dataclass(frozen=True)
class Candidate:
    """A report on one metric or, since a report has too many to read, one of its claims."""

    report: ReportKey
    metric: str
    claim: CitedClaim | None = None

    @property
    def stratum(self) -> tuple[str, str]:
        return self.metric, self.report[1]


def candidates(stored: Stored, rubric: Rubric) -> Iterator[Candidate]:
    for report, attempt in stored.attempts.items():
        case = stored.case(report)
        if rubric.protocol == "claims":
            claims = {claim.id: claim for claim in cited_claims(attempt.text)}.values()
            yield from (Candidate(report, rubric.name, claim) for claim in claims if readable(stored, claim.urls))
        elif rubric.protocol == "pairwise":
            if (baseline := stored.baseline(report, rubric.name)) and not is_empty(baseline.text):
                yield Candidate(report, rubric.name)
        elif rubric.protocol != "checklist" or _checklist(rubric, case):
            yield Candidate(report, rubric.name)


def readable(stored: Stored, urls: Sequence[str]) -> list[Snapshot]:
    snapshots = map(stored.sources.snapshot, {page_key(url): url for url in urls}.values())
    return [snapshot for snapshot in snapshots if snapshot.status == "ok"]


def fingerprints(stored: Stored, report: ReportKey, metric: str, urls: Sequence[str]) -> dict[str, str]:
    """Hashes of what a label rests on, by the name that a refusal uses."""
    case = stored.case(report, stored.baseline(report, metric))
    return {
        "report": digest(case.attempt.text),
        "query": digest(case.task.query),
        "rubric's prompt": digest(stored.rubrics[metric].prompt),
        "baseline's report": digest(case.baseline.text) if case.baseline else "",
        "cited source": digest([snapshot.hash for snapshot in readable(stored, urls)]),
    }


def current_questions(rubric: Rubric, case: Case) -> set[str]:
    asks = _checklist(rubric, case) if rubric.protocol == "checklist" else _ratings(rubric, case)
    return {meaning["question"] for _, meaning in asks}


def build_unit(stored: Stored, candidate: Candidate, probability: float, population: int) -> tuple[Unit, Ticket]:
    # Sides and order depend on the unit alone, so that it is the same unit in every draw.
    chance = random.Random(digest(candidate.report, candidate.metric))
    rubric = stored.rubrics[candidate.metric]
    case = stored.case(candidate.report, stored.baseline(candidate.report, rubric.name))
    instructions = rubric.instructions(case.task.query, case.as_of)
    readings = [Reading("Report", case.attempt.text)]
    about: dict[str, Any] = {}
    kind: UnitKind
    if claim := candidate.claim:
        kind, about = "claim", {"urls": list(claim.urls)}
        asks = [(Ask("", claim.text, _SUPPORT, context=claim.context), {"item": claim.id, "text": claim.text})]
        readings = [_source(each, claim.about(list(claim.urls))) for each in readable(stored, claim.urls)]
    elif case.baseline:
        kind, about = "pair", {"side": chance.choice([FIRST, SECOND]), "baseline": case.baseline.system}
        texts = [case.attempt.text, case.baseline.text][:: 1 if about["side"] == FIRST else -1]
        readings = [Reading("Report A", texts[0]), Reading("Report B", texts[1])]
        facets = fill_dates("\n".join(map(_as_list, rubric.facets)), case.as_of)
        instructions = f"The order is random, and length is no merit in itself. The facets:\n\n{facets}"
        names = ", ".join(facet.id for facet in rubric.facets)
        asks = [(Ask("", f"Which report does better, taking together {names}?", _PAIR), {})]
    elif rubric.protocol == "issues":
        kind, asks = "findings", _findings(stored, candidate, rubric, chance)
        about = {"judges": sorted(_judges_findings(stored, candidate))}
    else:
        kind, asks = ("ratings", _ratings(rubric, case)) if rubric.facets else ("checklist", _checklist(rubric, case))
    ticket = Ticket(
        *candidate.report,
        rubric.name,
        probability,
        population,
        fingerprints(stored, candidate.report, rubric.name, about.get("urls", ())),
        {
            f"a{n}": {**meaning, "options": {o.value: o.label for o in ask.options}}
            for n, (ask, meaning) in enumerate(asks, 1)
        },
        about,
    )
    numbered = tuple(replace(ask, id=id_) for id_, (ask, _) in zip(ticket.asks, asks, strict=True))
    quotes_each = rubric.quotes_each if kind == "findings" else 0
    return Unit(
        ticket.id, kind, rubric.name, case.task.query, instructions, tuple(readings), numbered, quotes_each
    ), ticket


def _as_list(facet: Facet) -> str:
    anchors = [f"  - {rating}: {text.strip()}" for rating, text in sorted(facet.anchors.items())]
    return "\n".join([f"- **{facet.id}**: {facet.text.strip()}", *anchors])


def _checklist(rubric: Rubric, case: Case) -> _Asks:
    by_rule = {item.id for item in rubric.items or () if item.rule}
    items = [item for item in checklist_items(rubric, case) if item.id not in by_rule]
    return [(Ask("", item.text, _MET), {"question": item.text}) for item in items]


def _ratings(rubric: Rubric, case: Case) -> _Asks:
    ratings = range(rubric.scale[0], rubric.scale[1] + 1)
    return [
        (
            Ask(
                "",
                fill_dates(facet.text, case.as_of),
                tuple(Option(str(n), str(n), fill_dates(facet.anchors.get(n, ""), case.as_of)) for n in ratings),
            ),
            {"question": fill_dates(facet.description, case.as_of)},
        )
        for facet in rubric.facets
    ]


def _judges_findings(stored: Stored, candidate: Candidate) -> dict[str, list[Finding]]:
    task, system, seed = candidate.report
    totals = current_scores(stored.database, task=task, system=system, seed=seed, metric=candidate.metric, item="")
    return {
        total.rater: [
            Finding(each["reason"], tuple(Quote(q["text"], q["start"], q["end"], q["line"]) for q in each["quotes"]))
            for each in total.detail["findings"]
        ]
        for total in totals
        if "findings" in total.detail and total.detail.get("method") != HUMAN
    }


def _findings(stored: Stored, candidate: Candidate, rubric: Rubric, chance: random.Random) -> _Asks:
    """All judges' findings, pooled and shuffled, so that the rater cannot tell whose each is."""
    pooled: list[tuple[Finding, list[str]]] = []
    for judge, findings in _judges_findings(stored, candidate).items():
        for finding in findings:
            if known := next((judges for other, judges in pooled if same_finding(finding, other)), None):
                known.append(judge)
            else:
                pooled.append((finding, [judge]))
    asks: _Asks = []
    for finding, judges in chance.sample(pooled, len(pooled)):
        quotes = tuple(quote.text for quote in finding.quotes)
        meaning = {"reason": finding.reason, "quotes": list(quotes), "judges": judges}
        asks.append((Ask("", finding.reason, _FINDING, quotes), meaning))
    # "Not yet" comes first, so that the key which confirms findings cannot also sign the list off.
    endings = (Option("unfinished", "Not checked yet"), Option(COMPLETE, "The list is complete"))
    last = Ask("", f"{rubric.question} Add any that are missing.", endings)
    return [*asks, (last, {})]


def _source(snapshot: Snapshot, claim: Claim) -> Reading:
    """The passages are BM25's, not the judge's, whose quotes would give its verdict away."""
    text = "\n\n[…]\n\n".join(snapshot.text[a:b] for a, b in select_passages(claim, snapshot.text, _MOST_SOURCE_TOKENS))
    passages = [text[start:end] for start, end in select_passages(claim, text, 150)]
    return Reading(snapshot.url, text, tuple(passage for passage in passages if passage.strip() != text.strip()))
