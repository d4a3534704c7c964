"""Citations such as `(Lee et al., 2024)` and `Lee and Kim (2024)`."""

import re
from collections.abc import Iterator, Sequence

from deepeval_kit.reports.parsing.markers import Marker
from deepeval_kit.reports.parsing.prose import CITED, Prose
from deepeval_kit.reports.parsing.records import Block, Entry

_YEAR = r"(?:(?:19|20)\d\d[a-z]?|n\.d\.)"
_NAME = r"(?:(?:van|von|de|der|del) ){0,2}[A-ZÀ-ÞĀ-ž][\w'’‑-]{1,30}"
_PARENTHESES = re.compile(r"[(（]([^()（）\n]{4,400})[)）]")
_CITED = re.compile(
    rf"\s*(?:(?:see(?: also)?|e\.g\.|cf\.),? )?"
    rf"(?P<label>(?P<names>{_NAME}(?:(?:,| and| &|, and|, &| of| for)? {_NAME}){{0,6}}"
    rf"(?:\set\sal\.?)?|[\u4e00-\u9fff、]{{2,16}})"
    rf"(?P<comma>[,，])?\s?(?P<years>{_YEAR}(?:, ?{_YEAR}){{0,5}}))(?:[,:] ?(?:pp?\. ?)?[\d–-]+)?\s*"
)
_NARRATOR = re.compile(rf"(?:{_NAME}(?: (?:and|&) {_NAME}|\set\sal\.?)?(?:['’]s)? |[\u4e00-\u9fff]{{2,3}}等?人?)$")
_SEVERAL_AUTHORS = re.compile(rf"{_NAME}(?:\set\sal\.?|(?:, {_NAME})*,? & {_NAME})")
_NOT_AN_AUTHOR = re.compile(
    r"(?:Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?|May|Spring|Summer"
    r"|Fall|Autumn|Winter|Journal|Nature|Science|Cell|Lancet|Pediatrics|.*[A-Z]{2}.*|.*[\W\d].*"
)
_WORD = re.compile(r"[^\W\d_]+(?:['’‑-][^\W\d_]+)*")
_PARTICLES = ("van", "von", "de", "der", "del", "the")


class Authors:
    """Entries by the first author's name and the year."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self._entries: dict[tuple[str, str], Entry] = {}
        # Second and third words serve for "J. Lee" and "Jin Lee", but give way to any entry that opens with the name.
        for position in range(3):
            for entry in entries:
                for name in _names(entry.title[:80])[position : position + 1]:
                    for year in re.findall(rf"(?<!\d){_YEAR}", entry.title)[:3]:
                        self._entries.setdefault((name, year), entry)
                        self._entries.setdefault((name, year[:4]), entry)

    def find(self, label: str) -> Entry | None:
        names, year = _names(label), label.rpartition(" ")[2]
        return self._entries.get((names[0], year)) if names else None


def _names(words: str) -> list[str]:
    names = (word.casefold().removesuffix("等人").removesuffix("等") for word in _WORD.findall(words))
    return [re.sub(r"['’]s$", "", name) for name in names if len(name) > 1 and name not in _PARTICLES]


def read_author_years(body: Sequence[tuple[Block, Prose]], authors: Authors, rivals: int) -> list[Marker]:
    """`rivals` is how many citations the report has in other styles.

    `(Journal, 2012)` looks just like a citation, so a lone name needs an entry, or a report that cites in this way.
    """
    found = [candidate for block, prose in body for candidate in _candidates(block.start, prose.shape)]
    matched = sum(authors.find(marker.label) is not None for marker, _ in found)
    markers = []
    for marker, has_comma in found:
        names = marker.label.rpartition(" ")[0]
        if authors.find(marker.label) or _SEVERAL_AUTHORS.fullmatch(names):
            # Among citations of another style, "Lee et al. (2024) found" only says who did the work.
            if not marker.in_sentence or not rivals or matched > rivals:
                markers.append(marker)
        elif has_comma and matched > rivals and names.isascii() and not _NOT_AN_AUTHOR.fullmatch(names):
            markers.append(marker)
    return markers


def _candidates(offset: int, shape: str) -> Iterator[tuple[Marker, bool]]:
    for group in _PARENTHESES.finditer(shape):
        # In "BERT (Google, 2019) [4]" the number is the citation.
        if CITED in shape[group.end() : group.end() + 2]:
            continue
        if re.fullmatch(_YEAR, group[1]):
            if names := _NARRATOR.search(shape, max(0, group.start() - 70), group.start()):
                where = offset + names.start(), offset + group.end()
                yield Marker("author_year", f"{names[0].strip()} {group[1]}", *where, in_sentence=True), False
            continue
        for part in re.compile(r"[^;；]+").finditer(shape, *group.span(1)):
            if cited := _CITED.fullmatch(shape, *part.span()):
                where = offset + cited.start("label"), offset + cited.end()
                for year in re.findall(_YEAR, cited["years"]):
                    yield Marker("author_year", f"{cited['names']} {year}", *where), bool(cited["comma"])
