"""Reading the lines of one source into an entry."""

import re
from collections.abc import Iterator, Sequence

from deepeval_kit.reports.parsing.addresses import ADDRESS, to_url, trim_address
from deepeval_kit.reports.parsing.prose import Prose
from deepeval_kit.reports.parsing.records import Entry
from deepeval_kit.reports.parsing.rows import Row

_INNER_LABEL = re.compile(r"(?<![\[\]])\\?\[(\d{1,4})\\?\](?!\()[:,]? *(?=[^\s.,;\[]|(?<=[:,] )\[|\[[^\d])")
_ADDRESS = re.compile(ADDRESS)
_ACCESS_DATE = re.compile(r"[,，] ?(?:accessed|檢索日期|访问时间为|检索日期)[^\n]{5,30}$")
_URL_WITH_SPACES = re.compile(r"https?://(?:(?! - |https?://)[^\n]){1,400}?\.(?:pdf|html?|docx?)(?= - |\s*$)")
_LONGEST_STEP = 10
_TRIMMINGS = " -–—:：,，|<>"


def read_entries(text: str, rows: Sequence[Row]) -> Iterator[Entry]:
    """The entry on these lines; or several, where `[1] … [2] …` run together in one paragraph."""
    labels, length = rows[0].labels()
    start, content, line = rows[0].start, rows[0].start + length, rows[0].line
    for inner in _INNER_LABEL.finditer(text, content, rows[-1].end):
        if labels and labels[-1].isdecimal() and len(labels[-1]) < 5 and _follows(text, int(labels[-1]), inner):
            yield _entry(text, labels, start, content, inner.start(), line)
            line += text.count("\n", start, inner.start())
            labels, start, content = (str(int(inner[1])),), inner.start(), inner.end()
    yield _entry(text, labels, start, content, rows[-1].end, line)


def _follows(text: str, number: int, label: re.Match[str]) -> bool:
    """The next number does. A later one does only after an address, as a title may hold any number in brackets."""
    step = int(label[1]) - number
    last_word = text[max(0, label.start() - 500) : label.start()].rstrip().rpartition(" ")[2]
    return step == 1 or (1 < step <= _LONGEST_STEP and "://" in last_word)


def _entry(text: str, labels: tuple[str, ...], start: int, content: int, end: int, line: int) -> Entry:
    written = text[content:end].rstrip()
    if _ADDRESS.fullmatch(written):
        return Entry(labels, "", tuple(filter(None, [to_url(trim_address(written))])), start, end, line)
    prose = Prose(text, content, end)
    given: list[str] = []
    derived: list[str] = []
    for span in prose.spans:
        if not span.url:
            continue
        if span.kind == "link":
            given.append(span.url)
            if text[slice(*span.inner)].lstrip().startswith("http"):
                prose.mark_cited(span.start, span.end)
        elif spaced := span.start == content and _URL_WITH_SPACES.match(text, content, end):
            given.append(to_url(spaced[0]))
            prose.mark_cited(*spaced.span())
        else:
            (given if text.startswith("http", span.inner[0]) else derived).append(span.url)
            prose.mark_cited(span.start, span.end)
    title = _ACCESS_DATE.sub("", prose.read(content, end).strip(_TRIMMINGS))
    if labels:
        title = title.removeprefix(f"{labels[0]}. ")
    if text.startswith("[^", start) and len(given) > 1 and written.endswith(f"]({given[-1]})") and len(title) > 200:
        # A footnote that quotes its source ends with the link to it; other addresses are part of the quotation.
        given = given[-1:]
    # A DOI or arXiv id beside a URL names the same work again.
    return Entry(labels, title, tuple(dict.fromkeys(given or derived)), start, content + len(written), line)
