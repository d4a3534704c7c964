"""A Responses text with each `url_citation` as a Markdown link beside the claim that it supports."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from urllib.parse import quote

from deepeval_kit.core.urls import page_key

_ADDRESS = r"https?://(?:[^\s()<>\]]|\([^\s()]*\))++"
_LINK = re.compile(rf"\[[^\[\]\n]*\]\(<?({_ADDRESS})[^()\n]*\)|({_ADDRESS})")
_MARKER = re.compile(r"【[^】\n]*】|\ue200[^\ue201]*\ue201|\((?:[\w-]+\.)+[a-z]{2,}\)|\[(?:\d+:)?\d+†[^\]\n]*\]")
_NUMBER = re.compile(r"\[\d{1,4}\]")
# After a short word, a stop is as likely to be an abbreviation's.
_SENTENCE_END = re.compile(r"(?:(?<=\w{4})|(?<=[\d%)]))[.!?](?= +[A-Z])|[。！？]|[.!?](?= *(?:\n|$))")
_REST_OF_WORD = re.compile(r"(?<=[A-Za-z0-9])(?:[A-Za-z0-9%]|[.,]\d)*")


@dataclass(frozen=True)
class Annotation:
    """The offsets are within one text part. They usually cover a link that follows the claim, not the claim."""

    url: str
    start: int
    end: int


def with_links(text: str, annotations: Sequence[Annotation]) -> tuple[str, list[str]]:
    """The text, with a link for each annotation that lacks one, and the URLs that point at no place in it."""
    links = list(_LINK.finditer(text))
    by_page = defaultdict(list)
    for link in links:
        by_page[page_key((link[1] or link[2]).rstrip(".,;:"))].append(link.span())
    edits: defaultdict[tuple[int, int], dict[str, None]] = defaultdict(dict)
    unplaced = []
    for annotation in annotations:
        url, start, end = annotation.url, annotation.start, annotation.end
        written, slack = by_page[page_key(url)], _slack(text[: max(end, 0)])
        if any(left - 2 <= end and start - slack <= right for left, right in written):
            continue
        if not 0 <= start <= end <= len(text) + slack or end == 0:
            unplaced += [] if written else [url]
        elif _MARKER.fullmatch(covered := text[start:end].strip()) or _NUMBER.fullmatch(covered):
            edits[(at := text.index(covered, start)), at + len(covered)][url] = None
        else:
            for at in _claim_ends(text, start, min(end, len(text)), slack):
                at = next((link.end() for link in links if link.start() < at < link.end()), at)
                edits[at, at][url] = None
    pieces, done = [], 0
    for (start, end), urls in sorted(edits.items()):
        pieces += [text[done:start].rstrip(" "), f" ({', '.join(map(link_to, urls))})"]
        done = max(done, end)
    return "".join(pieces) + text[done:], unplaced


def link_to(url: str) -> str:
    """As the API writes its own. An address comes from the web, and must not close the link early."""
    address = re.sub(r"[\s<>()\[\]|\"`]", lambda unsafe: quote(unsafe[0]), url)
    return f"[{address.partition('//')[2].partition('/')[0].removeprefix('www.')}]({address})"


def _slack(before: str) -> int:
    """How far an offset may run ahead, if it counts an emoji or a line end as two."""
    return len(before.encode("utf-16-le")) // 2 - len(before) + before.count("\n")


def _claim_ends(text: str, start: int, end: int, slack: int) -> Iterator[int]:
    """Where the offsets cover the claim itself: after each of its sentences."""
    end = len(text[:end].rstrip(" \t\n|"))
    stops = [stop.end() for stop in _SENTENCE_END.finditer(text, min(start, end), end + 3) if stop.end() <= end]
    yield from (stop for stop in stops if stop > start + slack)
    if not stops or stops[-1] <= start + slack or end - stops[-1] > slack:
        yield rest.end() if (rest := _REST_OF_WORD.match(text, end)) else end
