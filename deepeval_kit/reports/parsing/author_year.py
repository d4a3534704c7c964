"""Citations such as `(Lee et al., 2024)` and `Lee and Kim (2024)`."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deepeval_kit.reports.parsing.markers import Marker
from deepeval_kit.reports.parsing.prose import CITED, Prose
from deepeval_kit.reports.parsing.records import Block, Entry

_YEAR = r"(?:(?:19|20)\d\d[a-z]?|n\.d\.)"
_NAME = r"(?:(?:van|von|de|der|del) ){0,2}[A-ZÀ-ÞĀ-ž][\w'’‑-]{1,30}"
_PARENTHESES = re.compile(r"[(（]([^()（）\n]{4,400})[)）]")
_CITED = re.compile(
    rf"\s*(?:(?:see(?: also)?|e\.g\.|cf\.),? )?"
    rf"(?P<label>(?P<names>(?:U\.[SK]\. )?{_NAME}(?:(?:,| and| &|, and|, &| (?:of|for|on)(?: the)?)? {_NAME}){{0,6}}"
    rf"(?:\set\sal\.?)?|[\u4e00-\u9fff、]{{2,16}})(?: \x00?\[(?P<short>[A-Z][\w&.-]{{1,12}})\x00?\])?"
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
_GROUP_AUTHOR = re.compile(r"(?:The |U\.[SK]\. )?([A-Z][A-Za-z &-]{8,80})(?=[.,(])")
_AFTER_NAME = re.compile(r"(?:[A-Z][\w-]*|[\"”》\x00\x02]) ?$")
_CLAUSE_END = re.compile(r"[.,;。，；]|$")
_FEWEST_FOR_HABIT = 2


class _Candidate(NamedTuple):
    """`is_likely`: one surname and a comma, after plain words. "Dune (Herbert, 1965)" only describes a thing."""

    marker: Marker
    has_comma: bool = False
    is_likely: bool = False
    closes_clause: bool = False
    abbreviation: str = ""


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
        self._abbreviations: dict[str, str] = {}
        for entry in entries:
            if not entry.labels and (group := _GROUP_AUTHOR.match(entry.title)):
                initials = "".join(word[0] for word in group[1].split() if word[0].isupper())
                # The Centers for Disease Control and Prevention are the CDC.
                for length in range(3, len(initials) + 1):
                    self.abbreviate(initials[:length], group[1])

    def abbreviate(self, short: str, name: str) -> None:
        if names := _names(name):
            self._abbreviations[short] = names[0]

    def find(self, label: str) -> Entry | None:
        names, year = _names(label), label.rpartition(" ")[2]
        if not names:
            return None
        in_full = self._abbreviations.get(label.rpartition(" ")[0], "")
        return self._entries.get((names[0], year)) or self._entries.get((in_full, year))


def _names(words: str) -> list[str]:
    names = (word.casefold().removesuffix("等人").removesuffix("等") for word in _WORD.findall(words))
    return [re.sub(r"['’]s$", "", name) for name in names if len(name) > 1 and name not in _PARTICLES]


def read_author_years(body: Sequence[tuple[Block, Prose]], authors: Authors, rivals: int) -> list[Marker]:
    """`rivals` is how many citations the report has in other styles.

    `(Journal, 2012)` looks just like a citation, so a lone name needs an entry, or a report that cites in this way.
    """
    found = [candidate for block, prose in body for candidate in _candidates(block.start, prose.shape)]
    for candidate in found:
        if candidate.abbreviation:
            authors.abbreviate(candidate.abbreviation, candidate.marker.label)
    matched = sum(authors.find(candidate.marker.label) is not None for candidate in found)
    closing = {each.marker.label.rpartition(" ")[0] for each in found if each.is_likely and each.closes_clause}
    is_habit = len(closing) >= _FEWEST_FOR_HABIT
    markers = []
    for marker, has_comma, is_likely, _, abbreviation in found:
        names = marker.label.rpartition(" ")[0]
        if authors.find(marker.label) or _SEVERAL_AUTHORS.fullmatch(names):
            # Among citations of another style, "Lee et al. (2024) found" only says who did the work.
            if not marker.in_sentence or not rivals or matched > rivals:
                markers.append(marker)
        elif (is_likely and is_habit) or (has_comma and matched > rivals and (abbreviation or _is_surname(names))):
            markers.append(marker)
    return markers


def _is_surname(names: str) -> bool:
    return names.isascii() and not _NOT_AN_AUTHOR.fullmatch(names)


def _candidates(offset: int, shape: str) -> Iterator[_Candidate]:
    for group in _PARENTHESES.finditer(shape):
        # In "BERT (Google, 2019) [4]" the number is the citation.
        if CITED in shape[group.end() : group.end() + 2]:
            continue
        if re.fullmatch(_YEAR, group[1]):
            if names := _NARRATOR.search(shape, max(0, group.start() - 70), group.start()):
                where = offset + names.start(), offset + group.end()
                yield _Candidate(Marker("author_year", f"{names[0].strip()} {group[1]}", *where, in_sentence=True))
            continue
        for part in re.compile(r"[^;；]+").finditer(shape, *group.span(1)):
            if cited := _CITED.fullmatch(shape, *part.span()):
                where = offset + cited.start("label"), offset + cited.end()
                has_comma = bool(cited["comma"])
                after_name = _AFTER_NAME.search(shape, max(0, group.start() - 30), group.start())
                is_likely = has_comma and not after_name and _is_surname(cited["names"])
                closes_clause = bool(_CLAUSE_END.match(shape, group.end()))
                for year in re.findall(_YEAR, cited["years"]):
                    marker = Marker("author_year", f"{cited['names']} {year}", *where)
                    yield _Candidate(marker, has_comma, is_likely, closes_clause, cited["short"] or "")
