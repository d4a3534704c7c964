"""One pass over a block's text that finds links, brackets, code and other markup.

markdown-it's inline parser keeps no offsets, and rejects the raw spaces that real reports leave in URLs.
"""

import re
from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass
from typing import Literal

from deepeval_kit.reports.parsing.addresses import ADDRESS, to_url, trim_address

SpanKind = Literal["code", "math", "image", "link", "brackets", "address", "superscript", "token", "markup"]

_TAGS = (
    "a|b|i|u|s|p|br|hr|em|img|div|span|sub|sup|strong|small|mark|font|center|code|cite|details|summary"
    "|h[1-6]|ul|ol|li|table|thead|tbody|tr|td|th|blockquote|section|figure|figcaption"
)
_OPENING = re.compile(
    r"(?=[\\`$!\[【［〔<\ue200*_~hdDaA1])(?:"
    r"(?P<math>\$\$[^$]{1,2000}\$\$|\$(?![\s\d])[^$\n]{1,300}(?<!\s)\$(?!\d)|\$\d[^$\s\[\u3000-\u9fff]{0,20}\\[^$\n]{1,200}(?<!\s)\$"
    r"|\\\((?:(?!\\[()]).){1,300}\\\))"
    r"|(?P<bracket>!?\[|\\\[)"
    r"|(?P<escape>\\[!-/:-@\[-`{-~\n])"
    r"|(?P<code>`+)"
    r"|(?P<wide>[【［][^【】［］\n]{1,200}[】］]|〔\d[\d,，、–-]{0,40}〕)"
    r"|(?P<token>\ue200[^\ue200\ue201]{0,5000}\ue201)"
    r"|(?P<superscript><sup>[\d,; –+−-]{1,100}</sup>)"
    r"""|(?P<anchor><a\s[^<>]{0,200}?href=["'](?P<href>[^"<>]{0,2000}?)["'](?:\s[^<>]{0,200})?>(?P<title>[^<]{0,500})</a>)"""
    r"""|(?P<unseen><span style="display: ?none;?">[^<]*</span>|<!--(?:(?!<!--|-->)[\s\S])*+-->)"""
    rf"|(?P<tag></?(?:{_TAGS})(?:\s[^<>]{{0,2000}})?/?>)"
    rf"|<(?P<autolink>https?://[^\s<>]+)>|(?P<address>{ADDRESS})"
    r"|(?P<emphasis>\*++|~~|_++))"
)
_PAIRED = re.compile(r"[\[\]()]")
_BACKTICKS = re.compile(r"`+")
_WRAPPED_END = re.compile(r"\)\)+|\]\(|\n")
_LINK_END = re.compile(r"\)|\]\(|\n")
_LONGEST_LABEL = 600


@dataclass(frozen=True)
class Span:
    """A piece of inline syntax. `inner` is the part that a reader sees, and `url` a link's web address."""

    kind: SpanKind
    start: int
    end: int
    inner: tuple[int, int]
    url: str = ""


def is_withheld(link: str) -> bool:
    """Whether a link ends with the notice that some agents write in place of its URL."""
    return link.rstrip("])").endswith("invalid url, do not cite")


def scan(text: str, start: int, end: int) -> list[Span]:
    """The spans of `text[start:end]`, in order. Only `brackets` may have other spans inside."""
    return _Scanner(text, start, end).spans() if _OPENING.search(text, start, end) else []


class _Scanner:
    def __init__(self, text: str, start: int, end: int) -> None:
        self.text, self.start, self.end = text, start, end
        # Closers are indexed once, so that thousands of openers cost no more than one.
        self.closers = _pair_brackets(text, start, end) if text.find("[", start, end) >= 0 else {}
        self.backticks: dict[int, list[int]] = defaultdict(list)
        for run in _BACKTICKS.finditer(text, start, end):
            self.backticks[len(run[0])].append(run.start())

    def spans(self) -> list[Span]:
        found, position = [], self.start
        while match := _OPENING.search(self.text, position, self.end):
            position = match.end()
            if span := self._read(match):
                found.append(span)
                if span.kind != "brackets":
                    position = span.end
        return found

    def _read(self, match: re.Match[str]) -> Span | None:
        start, end = match.span()
        match match.lastgroup:
            case "bracket":
                return self._bracket(start, end)
            case "code":
                runs = self.backticks[end - start]
                index = bisect_left(runs, end)
                return Span("code", start, runs[index] + end - start, (end, runs[index])) if index < len(runs) else None
            case "math":
                return Span("math", start, end, (start, end))
            case "escape":
                return Span("markup", start, end, (start + 1, end))
            case "wide":
                return Span("brackets", start, end, (start + 1, end - 1))
            case "token":
                return Span("token", start, end, (start + 1, end - 1))
            case "superscript":
                return Span("superscript", start, end, (start + len("<sup>"), end - len("</sup>")))
            case "anchor":
                return Span("link", start, end, match.span("title"), to_url(match["href"]))
            case "autolink":
                return Span("address", start, end, (start + 1, end - 1), to_url(match["autolink"]))
            case "address":
                end = start + len(address := trim_address(match[0]))
                return Span("address", start, end, (start, end), url) if (url := to_url(address)) else None
            case "emphasis" if not self._is_emphasis(start, end):
                return None
        return Span("markup", start, end, (end, end))

    def _is_emphasis(self, start: int, end: int) -> bool:
        before = self.text[start - 1] if start > self.start else " "
        after = self.text[end] if end < self.end else " "
        if self.text[start] == "_":
            return not (before.isalnum() and after.isalnum())
        return end - start > 1 or not ((before.isspace() and after.isspace()) or (before.isdigit() and after.isdigit()))

    def _bracket(self, start: int, inside: int) -> Span | None:
        text, close = self.text, self.closers.get(inside - 1)
        if close is None or close - inside > _LONGEST_LABEL:
            return Span("markup", start, inside, (start + 1, inside)) if text[start] == "\\" else None
        if text.startswith("(", close + 1, self.end) and (end := self._destination_end(start, close + 1)):
            destination = text[close + 2 : end - 1]
            url = to_url(destination)
            if (
                url
                or is_withheld(destination)
                or re.fullmatch(r"[#/.]\S*|[\w./:@-]*[./:][\w./:@#?=&%+;,-]+|", destination[:300], re.ASCII)
            ):
                # "Sales rose![1](url)" is an exclamation and a citation.
                if text[start] == "!" and not (text[inside:close].isdigit() and text[start - 1 : start].strip()):
                    return Span("image", start, end, (end, end))
                return Span("link", start + (text[start] == "!"), end, (inside, close - (text[close - 1] == "\\")), url)
        return Span("brackets", start + (text[start] == "!"), close + 1, (inside, close - (text[close - 1] == "\\")))

    def _destination_end(self, link: int, opening: int) -> int | None:
        text = self.text
        first = _LINK_END.search(text, opening, self.end)
        if first is None or first[0] != ")":
            return None
        # A text fragment quotes the page, unbalanced brackets and all; the link's own wrapping shows where it ends.
        if text[link - 1 : link] == "(" and text.find(":~:", opening, first.start()) >= 0:
            wrapped = _WRAPPED_END.search(text, opening, self.end)
            if wrapped and wrapped[0][0] == ")":
                return wrapped.end() - 1
        close = self.closers.get(opening)
        if close is None or text.find("](", opening, close) >= 0 or text.find("\n", opening, close) >= 0:
            return first.end()
        return close + 1


def _pair_brackets(text: str, start: int, end: int) -> dict[int, int]:
    closers: dict[int, int] = {}
    square: list[int] = []
    round_: list[int] = []
    for match in _PAIRED.finditer(text, start, end):
        opened = square if match[0] in "[]" else round_
        if match[0] in "[(":
            opened.append(match.start())
        elif opened:
            closers[opened.pop()] = match.start()
    return closers
