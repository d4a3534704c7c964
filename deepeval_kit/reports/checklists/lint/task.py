"""Every complaint that a query and its checklist earn by their wording."""

from collections.abc import Iterator

from deepeval_kit.core.task import Item, Task
from deepeval_kit.core.text.folding import fold
from deepeval_kit.core.text.quotes import locate
from deepeval_kit.reports.checklists.lint.complaint import Complaint, quoted
from deepeval_kit.reports.checklists.lint.compound import why_compound
from deepeval_kit.reports.checklists.lint.duplicates import repeats
from deepeval_kit.reports.checklists.lint.phrasing import Phrasing, read_phrasing
from deepeval_kit.reports.checklists.lint.unanswerable import why_unanswerable
from deepeval_kit.reports.checklists.lint.uncovered import uncovered_parts
from deepeval_kit.reports.checklists.lint.vague import why_vague
from deepeval_kit.reports.checklists.rule_draft.language import language_of

_PART_NAMES = {"member": "listed entry", "example": "listed example"}


def lint_task(task: Task) -> list[Complaint]:
    """In the checklist's order. Outside English and Chinese only exact repeats and false quotes are found."""
    if not task.checklist:
        return [Complaint(task.id, "", "uncovered", "It has no checklist.", "Draft one with `checklist generate`.")]
    language = language_of(task.query)
    phrasings = [read_phrasing(item.text, language) for item in task.checklist]
    repeated = dict(repeats(phrasings))
    complaints: list[Complaint] = []
    for position, (item, phrasing) in enumerate(zip(task.checklist, phrasings, strict=True)):
        complaints += _about_wording(task, item, phrasing)
        if position in repeated:
            first = task.checklist[repeated[position]]
            message = f"It repeats item {first.id}, {quoted(first.text)}."
            complaints.append(Complaint(task.id, item.id, "duplicate", message, "Remove one, or say how they differ."))
    if language != "other" and 2 * sum(phrasing.language == language for phrasing in phrasings) > len(phrasings):
        for part in uncovered_parts(task):
            message = f"No item mentions the query's {_PART_NAMES.get(part.role, part.role)} {quoted(part.quote)}."
            complaints.append(Complaint(task.id, "", "uncovered", message, "Add an item for it."))
    return complaints


def _about_wording(task: Task, item: Item, phrasing: Phrasing) -> Iterator[Complaint]:
    if fault := why_unanswerable(phrasing):
        yield Complaint(task.id, item.id, "unanswerable", *fault)
    elif message := why_vague(phrasing):
        yield Complaint(task.id, item.id, "vague", message, "Say what a report must contain to pass.")
    if message := why_compound(phrasing):
        yield Complaint(task.id, item.id, "compound", message, "Split it, so that each item has one verdict.")
    if item.kind == "explicit" and item.quote and not _says(task.query, item.quote):
        message = f"It is marked explicit, but the query does not say {quoted(item.quote)}."
        yield Complaint(task.id, item.id, "misquoted", message, "Quote the query's words, or mark the item implied.")


def _says(query: str, quote: str) -> bool:
    return fold(quote).casefold() in fold(query).casefold() or locate(quote, query).found
