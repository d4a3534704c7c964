"""Holds a model's items to their quotes, and keeps their dates fresh."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date

from deepeval_kit.core.dates import PLACEHOLDER, fill_dates
from deepeval_kit.core.digest import digest
from deepeval_kit.core.task import Attempt, Item, Task
from deepeval_kit.core.text.quotes import locate

MADE_FROM = "made_from"


@dataclass(frozen=True)
class Reference:
    """A report or source on a query's subject."""

    name: str
    text: str


def grounded(items: Iterable[Item], query: str, references: Sequence[Reference]) -> tuple[Item, ...]:
    """The distinct items, numbered. Empty if none of them earns credit."""
    kept: dict[str, Item] = {}
    for item in items:
        if checked := _checked(item, query, references):
            kept.setdefault(" ".join(item.text.casefold().split()), checked)
    if not any(item.weight > 0 for item in kept.values()):
        return ()
    return tuple(replace(item, id=f"q{number}") for number, item in enumerate(kept.values(), 1))


def _checked(item: Item, query: str, references: Sequence[Reference]) -> Item | None:
    """An explicit item without its words in the query is only implied. A fact without a source is dropped."""
    if item.kind in ("explicit", "implied"):
        words = _exact(item.quote, query) if item.kind == "explicit" else ""
        return replace(item, kind="explicit" if words else "implied", quote=words)
    if item.kind == "pitfall":
        item = replace(item, weight=-abs(item.weight))
    for reference in references:
        if words := _exact(item.quote, reference.text):
            return replace(item, quote=words, source=reference.name)
    return replace(item, quote="") if item.kind == "pitfall" else None


def _exact(quote: str, text: str) -> str:
    found = locate(quote, text)
    return text[found.start : found.end] if found.found else ""


def with_placeholders(item: Item, query: str, as_of: date) -> Item:
    """Today's date and the last two years become placeholders, unless the query or a reference fixes them."""
    if item.source:
        return item
    text, quote = item.text, item.quote
    for placeholder in ("{{date}}", "{{current_year}}", "{{last_year}}"):
        value = fill_dates(placeholder, as_of)
        if value not in query:
            spellings = [value, as_of.isoformat()] if placeholder == "{{date}}" else [value]
            # Not inside a longer number, a fixed date, a sum of money or a name such as ISO-2026.
            pattern = (
                rf"(?<![0-9A-Za-z$€£¥.,/])(?<![A-Za-z]-)(?:{'|'.join(spellings)})(?![0-9A-Za-z%]|[-/.,][0-9]{{1,3}}\b)"
            )
            text = re.sub(pattern, placeholder, text)
    for match in PLACEHOLDER.finditer(query):
        if quote not in query:
            quote = quote.replace(fill_dates(match[0], as_of), match[0])
    return replace(item, text=text, quote=quote)


def reference_mark(references: Sequence[Reference]) -> str:
    return " ".join(f"sha:{digest(reference.text.strip())[:10]}" for reference in references)


def favoured_systems(tasks: Iterable[Task], attempts: Iterable[Attempt]) -> Iterator[str]:
    """Warnings about systems whose own report was a reference for the checklist that scores it."""
    by_id = {task.id: task for task in tasks}
    queries: dict[str, set[str]] = {}
    for attempt in attempts:
        if (task := by_id.get(attempt.task)) and _was_a_reference(attempt, task):
            queries.setdefault(attempt.system, set()).add(task.id)
    for system, ids in queries.items():
        yield (
            f"Warning: {system}'s own reports seem to be references of {len(ids)} checklist(s), so the fact items "
            f"favour {system}. Use references from outside the systems that you compare."
        )


def _was_a_reference(attempt: Attempt, task: Task) -> bool:
    """By its hash or, if it was edited since, by holding nearly all the quotes word for word."""
    if MADE_FROM in task.attributes and reference_mark([Reference("", attempt.text)]) in task.attributes[MADE_FROM]:
        return True
    held: dict[str, list[bool]] = {}
    for item in task.checklist:
        if item.source and item.quote:
            held.setdefault(item.source, []).append(item.quote in attempt.text)
    return any(sum(own) >= max(2, 0.8 * len(own)) for own in held.values())
