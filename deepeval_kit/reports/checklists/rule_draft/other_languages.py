"""A query in a language that the rules cannot read: its own sentences and lists, with no words added."""

import re
from collections.abc import Sequence

from deepeval_kit.reports.checklists.rule_draft.cutting import Sentence, cut, masked, trimmed
from deepeval_kit.reports.checklists.rule_draft.part import Part

_COMMA = re.compile("[,;，、；،・]")
_BRACKETED = re.compile(r"[(（]([^()（）]{3,300})[)）]")
_AND = re.compile(r" (?:und|sowie|oder|et|ou|y|e|o|en|och|og|i|oraz|ve|dan|и|или|và|및) ")
_MOST_WORDS, _MOST_CHARACTERS = 5, 50


def parts_by_punctuation(sentences: Sequence[Sentence]) -> list[Part]:
    """Statements before the first question are taken for background, unless they hold a list."""
    first_question = next((index for index, sentence in enumerate(sentences) if sentence.is_question), 0)
    parts = []
    for index, sentence in enumerate(sentences):
        members = _members(sentence.text)
        if index >= first_question or members or sentence.listed:
            parts.append(Part("member" if sentence.listed else "request", sentence.text.rstrip(":： "), sentence.text))
            parts += [Part("member", member, member, sentence.text) for member in members]
    return parts


def _members(sentence: str) -> list[str]:
    lists = [match[1] for match in _BRACKETED.finditer(sentence)]
    if colon := re.search("[:：]", masked(sentence)):
        lists.append(sentence[colon.end() :])
    members = []
    for text in lists:
        entries = [trimmed(entry) for piece in cut(text, _COMMA) for entry in cut(piece, _AND)]
        if len(entries) > 1 and all(map(_is_short, entries)):
            members += entries
    return members or _run_of_names(sentence)


def _run_of_names(sentence: str) -> list[str]:
    """ "... in Berlin, Wien und Zürich": capitals show where such a list starts and ends."""
    runs = (run[0] for run in re.finditer(rf"\b\w[\w-]*+(?:, [\w-]++)++,?{_AND.pattern}[\w-]+", sentence))
    lists = ([entry for piece in cut(run, _COMMA) for entry in cut(piece, _AND)] for run in runs)
    return [name for names in lists if len({name[0].isupper() for name in names}) == 1 for name in names]


def _is_short(entry: str) -> bool:
    return len(entry.split()) <= _MOST_WORDS and len(entry) <= _MOST_CHARACTERS
