"""Find a figure that the source does give, but for another name or year than the claim does."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from deepeval_kit.core.text.figures import Figure
from deepeval_kit.judges.support.amounts import are_comparable, bears_out, ends_of, under_header
from deepeval_kit.judges.support.evidence import Evidence
from deepeval_kit.judges.support.index import SourceIndex
from deepeval_kit.judges.support.names import likely_names
from deepeval_kit.judges.support.reading import read
from deepeval_kit.judges.support.slots import Conflict

_CLAUSE_END = re.compile(r"[,;] |,(?!\d)|[;、]| (?:and|but|while|whereas|to|from|versus|vs\.?|against|compared) ")


@dataclass(frozen=True)
class _Clause:
    """`owners` are names and years. Each quantity comes as written, with all that it may mean."""

    owners: dict[str, set[str]]
    quantities: list[tuple[str, list[Figure]]]

    def gives(self, figure: Figure) -> bool:
        return any(
            bears_out(each, end) for _, meanings in self.quantities for each in meanings for end in ends_of(figure)
        )


def mispaired_figures(evidence: Evidence) -> Iterator[Conflict]:
    text = evidence.claim.text
    positions = dict.fromkeys(evidence.best + evidence.closest)
    found = [(position, clause) for position in positions for clause in _clauses(evidence.index, position)]
    for claimed in map(_clause, [text] if "|" in text else _CLAUSE_END.split(text)):
        for written, (figure, *_) in claimed.quantities:
            givers = [(position, clause) for position, clause in found if clause.gives(figure)]
            for kind, owners in claimed.owners.items():
                # Every clause that gives the figure must give it to someone else.
                if not owners or not all(
                    each.owners[kind] and owners.isdisjoint(each.owners[kind]) for _, each in givers
                ):
                    continue
                beside = {_sentence_or_table(position, evidence.index) for position, _ in givers}
                for position, clause in found:
                    if (
                        _sentence_or_table(position, evidence.index) in beside
                        and owners & clause.owners[kind]
                        and (rival := _rival(clause, figure, claimed))
                    ):
                        yield Conflict(f"The claim has {written} where the source has {rival}.", position)


def _sentence_or_table(position: int, index: SourceIndex) -> int:
    header = index.sentences[position].header
    return position if header is None else header


def _rival(clause: _Clause, figure: Figure, claimed: _Clause) -> str | None:
    for written, meanings in clause.quantities:
        if any(are_comparable(each, figure) for each in meanings) and not any(map(claimed.gives, meanings)):
            return written
    return None


def _clauses(index: SourceIndex, position: int) -> list[_Clause]:
    """In a table, each cell with its column's name and its row's."""
    text, header = index.readings[position].text, index.sentences[position].header
    if header is None:
        return list(map(_clause, _CLAUSE_END.split(text)))
    cells, columns = (row.strip("|").split("|") for row in (text, index.readings[header].text))
    return [_clause(cell, column, cells[0]) for cell, column in zip(cells, columns, strict=False)]


def _clause(text: str, column: str = "", row: str = "") -> _Clause:
    reading = read(text)
    figures = (*reading.figures, *(read(column).figures if column else ()))
    names = likely_names(f"{column} {row} {text}")
    return _Clause(
        {"name": names, "year": {str(figure.low) for figure in figures if figure.is_year}},
        [(reading.written(each), [each, *under_header(each, column)]) for each in reading.figures if each.is_quantity],
    )
