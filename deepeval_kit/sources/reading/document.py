"""The result of reading a body."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from deepeval_kit.core.source import REST_UNREAD, SourceStatus

MAX_CHARACTERS = 2_000_000
CUT_AT_CHARACTERS = f"cut at {MAX_CHARACTERS:,} characters; {REST_UNREAD}"
# Controls, lone surrogates (which SQLite rejects), soft hyphens and zero-width spaces.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u200b\ufeff\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Document:
    """`refresh` is where a meta refresh leads, and `paper_links` where the full text is said to be.

    An `ok` document has a `reason` only if it was cut short.
    """

    status: SourceStatus = "ok"
    text: str = ""
    title: str = ""
    reason: str = ""
    kind: Literal["html", "pdf", "text"] = "text"
    refresh: str = ""
    paper_links: Sequence[str] = ()


def unreadable(reason: str) -> Document:
    return Document("unreadable", reason=reason)


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("", text.replace("\r\n", "\n").replace("\r", "\n").replace("\f", "\n"))
