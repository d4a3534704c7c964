"""Citations that are written with brackets, links, addresses or tokens."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from deepeval_kit.reports.parsing.addresses import to_url
from deepeval_kit.reports.parsing.inline import Span, is_withheld
from deepeval_kit.reports.parsing.records import Style
from deepeval_kit.reports.parsing.rows import normal_label

_NUMBERS = re.compile(r"\d{1,4}(?: ?(?:[,，;；、]|[-–—‑~]) ?\^?\d{1,4})*")
_ONE_NUMBER = re.compile(r"[1-9][0-9]{0,3}")
_PART = re.compile(r"(\d+)(?: ?[-–—‑~] ?(\d+))?")
_PAGE_OF_SOURCE = r"(?<=\d)[,:] ?(?:pp?\.|ch\.|sec\.|§|Table|Fig\.) ?[\w.–-]+$"
_LOCATOR = re.compile(rf"{_PAGE_OF_SOURCE}|^(?:sources?|refs?\.?|citation|来源):? ?(?=\d)", re.IGNORECASE)
_NUMBERED_TITLE = re.compile(r"[\\\[(【^ ]*(\d{1,3}(?:_\d{1,3})?)[\\\])】 ]*")
_NAMED_NOTE = re.compile(r"\^([^\s\[\]]{1,40})")
_MARKERS_AS_CODE = re.compile(r"(?:\[\d{1,3}\]){2,}")
_LINE_MARKER = re.compile(r"\d[\d:]*†(?!embed_image).*")
_BEFORE_INTERVAL = re.compile(
    r"(?:[=∈⊂×]|\b(?:interval|range|scale|bounds?|vector|array|shape|list|CI|IQR)(?: of| is)?:?"
    r"|区间|范围|向量|数组)[为是在]? ?$"
)
_BEFORE_UNLISTED_TUPLE = re.compile(r"(?:\b(?:over|on|within|to|between|of|is|the)|[在于为\[]) ?$")
_BEFORE_INDEX = re.compile(r"(?<![\w'’./%-])[ijvwxyz]$|= ?$")
_VARIABLE = re.compile(r"(?<![\w'’./%-])(?:[b-z]|a|arr|argv|[a-z]+_[a-z_]+)$", re.ASCII)
_BEFORE_EXPONENT = re.compile(r"(?:(?<![\d.])\d{1,2}|(?<![A-Za-z])(?:[kcmnμµd]?m|ft|in|[a-zRχσ]))$")
_ISOTOPE = re.compile(r"[A-Z][a-z]?(?![a-z])")
_REST_OF_COMPOUND = re.compile(
    r"(?:(?:resorcin)?arene|uril|pyrrole|rotaxane|catenane|annulene|helicene|fullerene|\w{0,12}phane|crown-)|芳烃|轮烷|索烃|脲"
)
_WITHIN_WORD = re.compile(r"[A-Za-z]\[[\d,]+\][a-z]{3}")
_BEFORE_ZERO = re.compile(r"(?:[\w%,.] |[.\u3001-\u9fff])(?:\[\d+\])*$")
_AFTER_ZERO = re.compile(r"[.,;。，；\[\n]| \||$")
_AND = re.compile(r"(?<=\d),? (?:and|&) (?=\d)")
_DASH = re.compile(r" ?(?:--|[-–—‑~～]) ?")
_LONGEST_RANGE = 40


@dataclass(frozen=True)
class Marker:
    """A citation before it is matched with the reference lists. `in_sentence` ones keep their words."""

    style: Style
    label: str
    start: int
    end: int
    urls: tuple[str, ...] = ()
    in_sentence: bool = False


def expand_numbers(written: str) -> list[str]:
    """`1, 3-5` as labels. Empty unless it is a list of numbers from 1 up, with short rising ranges."""
    if _ONE_NUMBER.fullmatch(written):
        return [written]
    if not _NUMBERS.fullmatch(written) or re.search(r"(?<!\d)00?(?!\d)|,0\d\d", written):
        return []
    labels: list[str] = []
    for low, high in _PART.findall(written):
        if not 0 <= int(high or low) - int(low) < _LONGEST_RANGE:
            return []
        labels += map(str, range(int(low), int(high or low) + 1))
    return list(dict.fromkeys(labels))


def is_exponent_or_isotope(text: str, start: int, end: int) -> bool:
    before = text[max(0, start - 8) : start]
    return bool(_BEFORE_EXPONENT.search(before) or (_ISOTOPE.match(text, end) and not before.endswith((".", "。"))))


def read_markers(
    text: str, spans: Sequence[Span], listed: frozenset[str], definitions: Mapping[str, tuple[str, ...]]
) -> Iterator[Marker]:
    """The citations among a block's spans. `listed` holds the entries' labels; `definitions` the `[name]: url`s."""
    read_to = 0
    previous: Marker | None = None
    for index, span in enumerate(spans):
        if span.start < read_to or span.kind in ("markup", "math", "image"):
            continue
        inner = text[slice(*span.inner)].strip()
        link = _reference_link(text, span, spans[index + 1 : index + 8], definitions) if definitions else None
        for marker in [link] if link else _markers(text, span, inner, listed):
            if previous:
                yield from _between(text, previous, marker)
            read_to, previous = marker.end, marker
            yield marker


def _between(text: str, first: Marker, last: Marker) -> Iterator[Marker]:
    """The numbers that the dash stands for in IEEE's `[1]–[4]`."""
    if first.style == last.style == "numbered" and _DASH.fullmatch(text, first.end, last.start):
        for label in expand_numbers(f"{first.label}-{last.label}")[1:-1]:
            yield Marker("numbered", label, first.end, last.start)


def _markers(text: str, span: Span, inner: str, listed: frozenset[str]) -> Iterator[Marker]:
    where = span.start, span.end
    if span.kind == "address":
        style: Style = "url" if inner.lower().startswith("http") else "identifier"
        yield Marker(style, inner, *where, (span.url,), in_sentence=True)
    elif span.kind == "link":
        number = _NUMBERED_TITLE.fullmatch(inner)
        if number and span.url:
            yield Marker("numbered_link", normal_label(number[1]), *where, (span.url,))
        elif number:
            yield Marker("numbered", normal_label(number[1]), *where)
        elif span.url:
            yield Marker("link", inner, *where, (span.url,), in_sentence=True)
        elif is_withheld(text[span.start : span.end]):
            yield Marker("link", inner, *where, tuple(filter(None, [to_url(inner)])), in_sentence=True)
    elif span.kind == "code":
        labels = re.findall(r"\d+", inner) if _MARKERS_AS_CODE.fullmatch(inner) else []
        if listed.issuperset(labels):
            yield from (Marker("numbered", label, *where) for label in labels)
    elif span.kind == "token":
        kind, *labels = inner.split("\ue202")
        if kind.endswith("cite"):
            yield from (Marker("hidden_token", label, *where) for label in labels if label.startswith("turn"))
        elif kind == "url" and labels and labels[-1].startswith("http"):
            yield Marker("link", labels[0], *where, (labels[-1],), in_sentence=True)
    elif span.kind == "superscript":
        if not is_exponent_or_isotope(text, *where):
            yield from (Marker("superscript", label, *where) for label in expand_numbers(inner))
    elif _LINE_MARKER.fullmatch(inner):
        yield Marker("line_marker", inner, *where)
    elif inner.startswith("^"):
        note = _NAMED_NOTE.fullmatch(inner)
        named = note and (re.fullmatch(r"\w[\w-]*", note[1]) and not re.fullmatch(r"\w-\w", note[1]))
        labels = [normal_label(note[1])] if note and named else expand_numbers(inner[1:].rstrip("^"))
        yield from (Marker("footnote", label, *where) for label in labels)
    else:
        is_zero = inner == "0" and _cites_zero(text, span, listed)
        labels = ["0"] if is_zero else expand_numbers(_AND.sub(",", _LOCATOR.sub("", inner)))
        if labels and _is_citation(text, span, labels, listed):
            yield from (Marker("numbered", label, *where) for label in labels)


def _cites_zero(text: str, span: Span, listed: frozenset[str]) -> bool:
    """`[0]` is usually an index. In a report that cites by number, one that closes a clause is a citation."""
    closes_clause = _BEFORE_ZERO.search(text, max(0, span.start - 24), span.start) and _AFTER_ZERO.match(text, span.end)
    return "0" in listed or bool("1" in listed and closes_clause)


def _is_citation(text: str, span: Span, labels: list[str], listed: frozenset[str]) -> bool:
    """Whether bracketed numbers are not a year, an index, an interval, a vector or part of a chemical name."""
    before = text[max(0, span.start - 24) : span.start]
    known = listed.issuperset(labels)
    if _REST_OF_COMPOUND.match(text, span.end) or (not known and _WITHIN_WORD.match(text, max(0, span.start - 1))):
        return False
    if not known and (any(len(label) > 3 for label in labels) or _VARIABLE.search(before)):
        return False
    if not known and len(labels) > 1 and _BEFORE_UNLISTED_TUPLE.search(before):
        return False
    if _BEFORE_INDEX.search(before[-2:]):
        return False
    if len(labels) > 1 and _BEFORE_INTERVAL.search(before):
        return known and text[span.end : span.end + 1] in (".", "。") and "interval" not in before and "∈" not in before
    # Numbers far past the list's end, as in [10, 100], are quantities.
    return known or not listed or len(labels) == 1 or max(map(int, labels)) <= 2 * len(listed) + 10


def _reference_link(
    text: str, span: Span, later: Sequence[Span], definitions: Mapping[str, tuple[str, ...]]
) -> Marker | None:
    """`[title][name]`, `[name][]` or `[name]`, where the report defines `[name]: url`."""
    title = text[slice(*span.inner)].strip()
    if span.kind != "brackets" or title.startswith("^") or _NUMBERS.fullmatch(title):
        return None
    following = next((other for other in later if other.start == span.end and other.kind == "brackets"), None)
    name = (text[slice(*following.inner)] if following else "") or title
    if urls := definitions.get(normal_label(name)):
        return Marker("link", title, span.start, (following or span).end, urls, in_sentence=True)
    return None
