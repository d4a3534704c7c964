"""Which of a report's URLs the agent came across. Its own words are no evidence that it did."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

from deepeval_kit.agents.actions import tool_kind
from deepeval_kit.agents.audit.calls import CallReader
from deepeval_kit.agents.audit.network import is_search
from deepeval_kit.agents.event import Trace
from deepeval_kit.core.urls import page_key

Status = Literal["opened", "in_result", "given", "failed", "unknown", "never"]
FindUrls = Callable[[str], Iterable[str]]

# The better evidence first.
_EVIDENCE: tuple[Status, ...] = ("opened", "in_result", "given", "failed")
_SUBAGENT_TOOLS = ("task", "agent", "spawn_agent", "collab_tool_call")
_ARXIV_PAPER = re.compile(r"arxiv\.org/(?:abs|pdf|html)/(\d{4}\.\d{4,5})")
_ESCAPE = re.compile(r"(?<!\\)\\++(?:u([0-9a-fA-F]{4})|([nrt\"/]))")


@dataclass(frozen=True)
class CitedUrl:
    """`event` is the position of the evidence. `failed` means that every request for the page failed."""

    url: str
    status: Status
    event: int | None = None


def trace_citations(trace: Trace, cited: Iterable[str], find_urls: FindUrls) -> list[CitedUrl]:
    """An entry for each page. `find_urls` gives the addresses in a text."""
    found: dict[str, tuple[Status, int]] = {}
    authored: set[str] = set()
    hearsay: set[str] = set()

    def keys_in(text: str) -> set[str]:
        return set(map(_key, find_urls(_unescaped(text))))

    def note(keys: Iterable[str], status: Status, position: int) -> None:
        for key in keys:
            if key not in found or _EVIDENCE.index(status) < _EVIDENCE.index(found[key][0]):
                found[key] = status, position

    reader = CallReader()
    is_blind = not trace.events or (bool(trace.calls) and not any(call.text for call in trace.calls))
    for position, event in enumerate(trace.events, 1):
        if event.kind == "prompt" and not event.agent:
            note(keys_in(event.text) - authored, "given", position)
        elif event.kind == "message":
            authored |= keys_in(event.text)
        if event.kind != "call":
            continue
        requested = {_key(url) for sign in reader.signs(event) for url in sign.urls}
        note(requested, "failed" if event.failed else "opened", position)
        own = keys_in(f"{event.target} {_strings(event.arguments)}")
        authored |= own
        if event.tool.lower() in _SUBAGENT_TOOLS:
            hearsay |= keys_in(event.text) - own
        elif requested or is_search(event):
            # A search engine repeats its query, and an error its address.
            note(keys_in(event.text) - own, "in_result", position)
            is_blind |= not (requested or event.failed or event.text.strip())
        else:
            is_local = bool(tool_kind(event.tool)) or "todo" in event.tool.lower()
            note(keys_in(event.text) - (authored if is_local else own), "in_result", position)
    if any(event.agent for event in trace.calls):
        hearsay.clear()
    pages: dict[str, str] = {}
    for url in cited:
        pages.setdefault(_key(url), url)
    return [
        CitedUrl(url, *found[key])
        if key in found
        else CitedUrl(url, "unknown" if is_blind or key in hearsay else "never")
        for key, url in pages.items()
    ]


def _key(url: str) -> str:
    """A paper's abstract, PDF and versions are one page."""
    key = page_key(url)
    return f"arxiv.org/abs/{paper[1]}" if (paper := _ARXIV_PAPER.match(key)) else key


def _strings(value: object) -> str:
    if isinstance(value, dict):
        return " ".join(_strings(inner) for name, inner in value.items() if name != "sources")
    return " ".join(map(_strings, value)) if isinstance(value, list) else value if isinstance(value, str) else ""


def _unescaped(text: str) -> str:
    """Results are often JSON inside a string."""
    return _ESCAPE.sub(lambda found: chr(int(found[1], 16)) if found[1] else "/" if found[2] == "/" else " ", text)
