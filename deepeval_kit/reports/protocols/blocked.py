"""The source that a query forbids, such as the article from which its checklist was drawn."""

from collections.abc import Sequence

from deepeval_kit.core.question import Quote
from deepeval_kit.core.task import Task
from deepeval_kit.core.urls import page_key
from deepeval_kit.reports.parsing import Citation, parse_report

# A shorter title could be part of another work's.
_SHORTEST_TITLE = 12

Spans = Sequence[tuple[int, int]]


def blocked_passages(task: Task, text: str) -> Spans:
    """The statements that cite a page of the query's `blocked_urls`, or a work with its `blocked_title`."""
    pages = set(map(page_key, task.attributes.get("blocked_urls", "").split()))
    title = _letters(task.attributes.get("blocked_title", ""))

    def is_blocked(citation: Citation) -> bool:
        name = _letters(citation.entry.title if citation.entry else citation.label)
        return not pages.isdisjoint(map(page_key, citation.urls)) or (len(title) >= _SHORTEST_TITLE and title in name)

    statements = parse_report(text).statements if pages or title else ()
    return [(each.start, each.end) for each in statements if any(map(is_blocked, each.citations))]


def rests_on(quotes: Sequence[Quote], passages: Spans) -> bool:
    """Whether all the evidence that was found lies in those passages."""
    found = [(quote.start, quote.end) for quote in quotes if quote.start is not None and quote.end is not None]
    return bool(found) and all(any(start < high and low < end for low, high in passages) for start, end in found)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
