"""Tell English and Chinese, which the rules can read, from every other language."""

import re
from typing import Literal

from deepeval_kit.core.dates import PLACEHOLDER
from deepeval_kit.core.text.folding import HAN
from deepeval_kit.core.text.words import word_set

Language = Literal["english", "chinese", "other"]

_HAN = re.compile(f"[{HAN}]")
_KANA_OR_HANGUL = re.compile("[\u3041-\u30fa\uac00-\ud7af]")
_WORD = re.compile(rf"[^\W\d_{HAN}]+")
_ENGLISH = word_set(
    """the of and to what how which why who when where does are with from that this these its their between about
    please should can it my at by or whether each than compare explain describe report gives names states"""
)
_FOREIGN = word_set(
    """der die das und ist sind ein eine einen für mit von den dem zu welche wie nicht im auf le la les des du et
    une pour dans sur est sont quels quelles quel quelle qui que au aux el los las del y en para por con una cuál
    cuáles qué cómo es se de il di che per sono della delle dei gli os da dos em não uma quais como het een van voor
    zijn wat hoe och är att av på og er hva hvad na jak jakie jest się ve bir için nedir yang dan untuk apa ja và của"""
)
_SHORT_PHRASE = 6


def language_of(text: str) -> Language:
    """A short phrase in plain Latin letters, such as "Solid-state batteries", counts as English."""
    text = PLACEHOLDER.sub(" ", text)
    words, han = _WORD.findall(text), len(_HAN.findall(text))
    english = sum(word.lower() in _ENGLISH for word in words)
    if han > 2 * english and 4 * han >= len(words):
        return "other" if 10 * len(_KANA_OR_HANGUL.findall(text)) > han else "chinese"
    # Capitals inside a sentence mark names, as in "Los Angeles", which say nothing about the language.
    common = [word.lower() for index, word in enumerate(words) if word.islower() or not index]
    foreign = sum(word in _FOREIGN or not word.isascii() for word in common)
    if english > foreign:
        return "english"
    is_plain = bool(words) and not foreign and all(word.isascii() for word in words)
    has_english_endings = any(word.endswith(("ing", "ed", "ly", "ity", "ies", "ship")) for word in common)
    return (
        "english" if is_plain and (len(words) <= _SHORT_PHRASE or has_english_endings or "for" in common) else "other"
    )
