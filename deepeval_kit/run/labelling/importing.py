"""Stores raters' answers as score rows, unless what they read has changed since."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from deepeval_kit.core.errors import Problems
from deepeval_kit.core.score import HUMAN, PANEL, Score
from deepeval_kit.core.text.quotes import locate
from deepeval_kit.reports.protocols.marks import TOTAL
from deepeval_kit.run.labelling.human import human_marks
from deepeval_kit.run.labelling.returns import UNSURE, Return, Returns
from deepeval_kit.run.labelling.tickets import stored_tickets
from deepeval_kit.run.labelling.units import current_questions, fingerprints
from deepeval_kit.run.signatures import signature
from deepeval_kit.run.stored import Stored
from deepeval_kit.store.database import Database
from deepeval_kit.store.labels import earlier_answers, human_names, judge_names, restate_chances, save_labels
from deepeval_kit.store.scores import Basis


@dataclass(frozen=True)
class LabelImport:
    """`answers` counts what was stored for each rater, the `unsure` included. `refused` gives each refusal's reason."""

    answers: dict[str, int]
    unsure: int
    refused: tuple[str, ...]


async def import_returns(database: Database, files: Sequence[Path], rater: str | None) -> LabelImport:
    stored, problems = Stored(database), Problems()
    returns = Returns(stored_tickets(database), rater, human_names(database), problems)
    for file in files:
        returns.read(file)
    for name in {own.rater for own in returns.all.values()} & (judge_names(database) | {PANEL}):
        problems.add("--rater", f"{name!r} is a judge's name", "Import these labels under another, with --rater NAME.")
    if not returns.all and not problems.found:
        problems.add(
            files[0] if files else "--import",
            "there are no answers in it",
            "Fill in the `answer` column, or label the page.",
        )
    problems.raise_any()
    counts: Counter[str] = Counter()
    unsure = 0
    refused: list[str] = []
    for own in returns.all.values():
        refused += _drop_outdated(stored, own)
        if own.answers or own.notes or own.added:
            counts[own.rater] += len(own.answers)
            unsure += list(own.answers.values()).count(UNSURE)
            await _save(stored, own)
    populations = {(own.ticket.metric, own.ticket.system): own.ticket.population for own in returns.all.values()}
    for (metric, system), population in populations.items():
        restate_chances(database, metric, system, population, by_item=stored.rubrics[metric].protocol == "claims")
    return LabelImport(dict(counts), unsure, tuple(refused))


def _drop_outdated(stored: Stored, own: Return) -> list[str]:
    """Removes the answers that do not fit the report and questions as they now are, and says why."""
    ticket = own.ticket
    place = f"{own.rater}, {ticket.metric} of {ticket.system} on query {ticket.task}"
    now = fingerprints(stored, ticket.report, ticket.metric, ticket.about.get("urls", ()))
    if changed := [name for name, hashed in ticket.shown.items() if now.get(name, hashed) != hashed]:
        own.answers, own.notes, own.added = {}, {}, []
        return [f"{place}: the {changed[0]} has changed since it was labelled"]
    report = stored.attempts[ticket.report].text
    invented = [added for added in own.added if not all(locate(quote, report).found for quote in added[0])]
    if invented:
        own.added = [added for added in own.added if added not in invented]
        # Without that finding the count would be short, so the list is not finished.
        own.answers.pop(list(ticket.asks)[-1], None)
        return [
            f"{place}: the added finding {quotes[0][:60]!r} quotes what is not in the report" for quotes, _ in invented
        ]
    current = current_questions(stored.rubrics[ticket.metric], stored.case(ticket.report))
    gone = [ask for ask, meaning in ticket.asks.items() if "question" in meaning and meaning["question"] not in current]
    answered = [ask for ask in gone if own.answers.pop(ask, None)]
    return [f"{place}: the question {ticket.asks[ask]['question'][:60]!r} has changed since" for ask in answered]


async def _save(stored: Stored, own: Return) -> None:
    ticket, rubric = own.ticket, stored.rubrics[own.ticket.metric]
    _merge_earlier(own, earlier_answers(stored.database, ticket.id, own.rater))
    case = stored.case(ticket.report, stored.baseline(ticket.report, ticket.metric))
    signed, baseline = signature(rubric, case, HUMAN), ticket.shown["baseline's report"] or None
    rows = []
    for mark in await human_marks(own, rubric, case):
        detail = {**mark.detail, "method": HUMAN, "chance": ticket.chance, "chance_in_draw": ticket.chance}
        score = Score(*ticket.report, ticket.metric, mark.item, own.rater, mark.value, mark.status, detail, signed)
        # An item's label outlives a change of weights; a total does not.
        checklist = case.task.checklist_hash if rubric.uses_checklist and mark.item == TOTAL else None
        rows.append((score, Basis(checklist, baseline, HUMAN)))
    answers = {"answers": own.answers, "notes": own.notes, "added": own.added}
    save_labels(stored.database, ticket.id, own.rater, answers, rows, (ticket.shown["report"], ticket.shown["query"]))


def _merge_earlier(own: Return, earlier: Mapping[str, Any]) -> None:
    """A file with only some of a unit's answers adds to those imported before. A finished unit stands alone."""
    if len(own.answers) < len(own.ticket.asks):
        own.answers, own.notes = earlier.get("answers", {}) | own.answers, earlier.get("notes", {}) | own.notes
        added = [(tuple(quotes), reason) for quotes, reason in earlier.get("added", ())]
        own.added = list(dict.fromkeys([*added, *own.added]))
