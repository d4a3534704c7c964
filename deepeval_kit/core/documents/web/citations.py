"""Citation numbers that only a page's links and styles mark as such, rewritten as `[6]`."""

import re
from collections import defaultdict

from lxml import etree

from deepeval_kit.core.documents.web.page import names_of, words_of

_NUMBERS = re.compile(r"[\[(]?(\d{1,4}(?: ?[,–-] ?\d{1,4}){0,30})[\])]?")
_LABEL = re.compile(r"\[?(\d{1,4})[\].]?")
_CITATION_NAME = re.compile(r"(?<![a-z])(?:cit(?:e|ation)|ref(?:erence)?|footnote|fn|source)s?(?![a-z])|bib", re.I)
_BACK_LINKS = ("↩", "↩\ufe0e", "↩\ufe0f", "↑", "^", "¶", "#")
_ENTRY_TAGS = ("li", "p", "div")
_LONGEST_ENTRY = 1500
# Set on an element that is one entry, however many lines its styles give it.
ENTRY_LABEL = "data-entry-label"


def mark_citations(root: etree._Element) -> None:
    for element in list(root.iter(*_ENTRY_TAGS)):
        _read_own_label(element)
    cited_as: dict[str, set[str]] = defaultdict(set)
    for element in list(root.iter("a", "span", "cite", "button", "sup")):
        target = element.get("href", "")
        is_internal = target.startswith("#")
        if not (is_internal or _is_styled_as_citation(element)):
            continue
        if is_internal and words_of(element) in _BACK_LINKS:
            element.clear(keep_tail=True)
        elif numbers := _NUMBERS.fullmatch(words_of(element)):
            cited_as[target[1:]].add(numbers[1])
            is_bracketed = _opening_of_run(element) == "["
            element.clear(keep_tail=True)
            element.text = numbers[1] if is_bracketed else f"[{numbers[1]}]"
    for element in root.iter(*_ENTRY_TAGS):
        labels = cited_as.get(element.get("id") or "\0", ())
        if len(labels) == 1 and (label := min(labels)).isdigit() and _is_one_entry(element):
            element.set(ENTRY_LABEL, label)


def _is_styled_as_citation(element: etree._Element) -> bool:
    """A wrapper is left to the links inside it, which know their targets."""
    is_named = element.tag in ("cite", "button") or _CITATION_NAME.search(element.get("class", ""))
    return bool(is_named) and next(element.iter("a"), element).get("href") is None


def _text_before(element: etree._Element) -> str:
    previous = element.getprevious()
    return str((element.getparent().text if previous is None else previous.tail) or "").rstrip()


def _opening_of_run(element: etree._Element) -> str:
    """The character before the first of several numbers that commas join."""
    for _ in range(30):
        if _text_before(element) != "," or element.getprevious() is None:
            break
        element = element.getprevious()
    return _text_before(element)[-1:]


def _read_own_label(element: etree._Element) -> None:
    """`<li><span class="number">6</span> Title…`: only the style sheet sets the number apart."""
    first = next(iter(element), None)
    if first is None or len(first) or (element.text or "").strip() or first.get("href", "#")[:1] != "#":
        return
    if not (label := _LABEL.fullmatch((first.text or "").strip())) or not _is_one_entry(element):
        return
    has_link = any(link.get("href", "").startswith("http") for link in element.iter("a"))
    is_named = _CITATION_NAME.search(" ".join(map(names_of, (first, element, element.getparent()))))
    is_small_and_linked = has_link and first.tag in ("span", "sup") and not re.fullmatch(r"(19|20)\d\d", label[1])
    if (is_named or is_small_and_linked) and words_of(element) != words_of(first):
        element.set(ENTRY_LABEL, label[1])
        first.clear(keep_tail=True)


def _is_one_entry(element: etree._Element) -> bool:
    return next(element.iter("h1", "h2", "h3", "ol", "ul"), None) is None and len(words_of(element)) < _LONGEST_ENTRY
