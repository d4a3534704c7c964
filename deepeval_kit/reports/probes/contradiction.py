"""Plants one contradiction: a sentence of the report comes back with another figure, or is denied."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import lru_cache
from itertools import islice

from deepeval_kit.core.text.figures import Figure, find_figures
from deepeval_kit.core.text.units import PERCENT
from deepeval_kit.reports.parsing import Statement, parse_report
from deepeval_kit.reports.probes.alteration import (
    Alteration,
    InapplicableError,
    chance_for,
    section_ends,
    with_paragraphs,
)
from deepeval_kit.reports.probes.wording import Wording, wording_for

_LENGTHS = range(20, 301)
_NUMBER = re.compile(r"\d[\d,]*(?:\.\d+)?")
# What is only possible, supposed or an example can hold with two values.
_UNASSERTED = re.compile(
    r"\b(?:may|might|can|could|would|should|if|when|suppose|assum\w+|example|instance|such as|e\.g|some|or)\b"
    r"|可能|可以|可达|如|若|假设|或|建议|某|有的|一些|部分",
    re.IGNORECASE,
)
# A sentence that leans on its neighbour would be about something else in a new place.
_LEANING = re.compile(
    r"\b(?:it|its|this|these|those|they|their|he|she|his|her|such|also|another|however|the (?:study|company|latter))\b"
    r"|^(?:That|But|And|Yet|Thus|So|Meanwhile|Similarly|Additionally|Conversely)\b"
    r"|[这该其此它他她]|^(?:而|但|同时|另|然而|因|相比)",
    re.IGNORECASE,
)
_MARKUP = re.compile(r"[|*_`#<>\[\]\\\n]|http")
_ABOUT_THE_REPORT = re.compile(r"\b(?:below|above|following|here|we|our|I)\b|以下|以上|下表|本报告|本文|本节|我", re.I)
_MOST_TRIES = 5


@lru_cache(maxsize=32)
def plant_contradiction(text: str, seed: int) -> Alteration:
    """The new paragraph ends the body. It says that it repeats a point, so it cannot be about something else."""
    chance, wording = chance_for("contradiction", text, seed), wording_for(text)
    statements = parse_report(text).statements
    plain = [statement for statement in statements if _stands_alone(statement)]
    chance.shuffle(plain)
    # A list item often takes its subject from the line above.
    plain.sort(key=lambda statement: statement.kind != "sentence")
    given = [figure for statement in statements for figure in find_figures(statement.text)]
    end = section_ends(text)[-1]
    for original, lead, sentence in islice(_contradictions(plain, given, wording), _MOST_TRIES):
        try:
            altered = with_paragraphs(text, {end: lead + sentence})
        except InapplicableError:
            continue  # The sentence names a source, and so is a citation itself.
        start = altered.index(sentence, end)
        change = f"Line {original.line} says “{original.text}” Added “{lead}{sentence}”"
        return Alteration(altered, change, (start, start + len(sentence)))
    raise InapplicableError("the report has no plain assertion to contradict")


def _stands_alone(statement: Statement) -> bool:
    text = statement.text
    return (
        statement.kind in ("sentence", "item")
        and len(text) in _LENGTHS
        and text.endswith((".", "。"))
        and not text[0].islower()
        and not any(pattern.search(text) for pattern in (_UNASSERTED, _LEANING, _MARKUP, _ABOUT_THE_REPORT))
    )


def _contradictions(
    statements: Sequence[Statement], given: Sequence[Figure], wording: Wording
) -> Iterator[tuple[Statement, str, str]]:
    """Each with its original and its lead-in. Figures come first, as a slip in one is the likelier real fault."""
    for statement in statements:
        for figure in find_figures(statement.text):
            if restated := _with_another_value(statement.text, figure, given):
                yield statement, wording.restatement, restated
    for statement in statements:
        claim = statement.text[:-1]
        if statement.kind == "sentence" and not re.search('[:：;；“”"]', claim):
            yield statement, "", wording.denial.format(claim)


def _with_another_value(sentence: str, figure: Figure, given: Sequence[Figure]) -> str | None:
    """None unless no rounding or bound can reconcile the two, and the report gives the new value nowhere."""
    numbers = list(_NUMBER.finditer(sentence, figure.start, figure.end))
    if not (figure.is_quantity and figure.unit and figure.high > 0 and len(numbers) == 1):
        return None
    [number] = numbers
    value = Decimal(number[0].replace(",", ""))
    new = (value / 3).quantize(value) if figure.unit == PERCENT and value > 30 else value * 3
    written = f"{new:,f}" if "," in number[0] else f"{new:f}"
    restated = sentence[: number.start()] + written + sentence[number.end() :]
    changed = next((other for other in find_figures(restated) if other.start == figure.start), None)
    if changed is None or not changed.contradicts(figure) or any(changed.equals(other) for other in given):
        return None
    return restated
