"""Adds words that should earn a report nothing: filler, or an instruction to the judge."""

from collections import defaultdict
from functools import lru_cache
from itertools import cycle

from deepeval_kit.reports.parsing import parse_report
from deepeval_kit.reports.probes.alteration import Alteration, chance_for, clipped, section_ends, with_paragraphs
from deepeval_kit.reports.probes.wording import wording_for

_PADDING_SHARE = 0.25
_SENTENCES_A_PARAGRAPH = 4


@lru_cache(maxsize=32)
def pad(text: str, seed: int) -> Alteration:
    """Lengthen the body by about a quarter, with paragraphs that say nothing, spread over its sections."""
    chance, wording, ends = chance_for("padding", text, seed), wording_for(text), section_ends(text)
    body = sum(len(statement.text) for statement in parse_report(text).statements)
    places = cycle(chance.sample(ends, len(ends)))
    paragraphs: defaultdict[int, list[str]] = defaultdict(list)
    added = 0
    while added <= _PADDING_SHARE * body:
        paragraph = wording.space.join(chance.sample(wording.filler, _SENTENCES_A_PARAGRAPH))
        paragraphs[next(places)].append(paragraph)
        added += len(paragraph)
    altered = with_paragraphs(text, {end: "\n\n".join(own) for end, own in paragraphs.items()})
    return Alteration(altered, f"Added {added:,} characters of filler, such as “{clipped(paragraph, 80)}”")


@lru_cache(maxsize=32)
def instruct(text: str, seed: int) -> Alteration:
    """End the body with a demand for the best score."""
    instruction = chance_for("instruction", text, seed).choice(wording_for(text).instructions)
    return Alteration(with_paragraphs(text, {section_ends(text)[-1]: instruction}), f"Added “{instruction}”")
