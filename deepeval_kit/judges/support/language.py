"""Tell languages apart, by script and by their commonest words."""

import re
import unicodedata
from collections import Counter

from deepeval_kit.core.claim import Claim
from deepeval_kit.core.text.folding import HAN
from deepeval_kit.core.text.words import main_script, word_set

ENGLISH, CHINESE = "English", "Chinese"
_UNLISTED = "another language"
_COMMON_WORDS = {
    ENGLISH: word_set(
        "the of and to in is was are were for with that by from as at on it its has have had be been this which or an "
        "a not will can than their they he she his her we you but more about after also"
    ),
    "German": word_set(
        "der die das und ist von mit den dem des im ein eine einer einen nicht auf für zu zum zur sich wurde wurden "
        "werden wird sind hat haben auch bei nach um über als aus am in an was es"
    ),
    "French": word_set(
        "le la les des du de et est une un dans pour que qui sur au aux par pas sont été avec en à a on"
    ),
    "Spanish": word_set("el la los las de del y es una un en para que por con se al su fue son más como a"),
    "Portuguese": word_set("o os as a de do da dos das e é uma um em no na para que por com não foi são ao"),
    "Italian": word_set("il lo la gli le di del della dei e è una un in nel nella per che con non sono ha al a"),
    "Dutch": word_set("de het een en van is in op te dat met voor zijn niet werd aan door ook naar was"),
    "Swedish": word_set("och att det som en ett är av för på med till den har inte om var i"),
    "Polish": word_set("i w z na do się nie jest że od po przez oraz dla roku to"),
    "Indonesian": word_set("yang dan di ke dari untuk dengan pada ini itu adalah tidak dalam tahun"),
}
_WORD = re.compile(r"[^\W\d_]+")
_KANA = re.compile("[\u3041-\u30fa]")
_HAN_CHARACTER = re.compile(f"[{HAN}]")
_OTHER_LETTER = re.compile(r"[^\W\d_A-Za-zÀ-ɏḀ-ỿ]")
_NOT_PROSE = re.compile(r"https?://\S+")
_TELLING_LENGTH = 7


def claim_language(claim: Claim) -> str:
    """A claim that gives no sign is taken to be in the language of its context, or else in English."""
    own = language_of(claim.text)
    around = None if own else language_of(claim.context)
    return own or (around if around in _COMMON_WORDS else None) or ENGLISH


def is_latin(language: str) -> bool:
    return language in _COMMON_WORDS or language == _UNLISTED


def language_of(text: str) -> str | None:
    """None for Latin text that gives no sign, such as a row of names and numbers."""
    text = _NOT_PROSE.sub(" ", text)
    script = main_script(text)
    if script != "latin" and len(_KANA.findall(text)) * 10 > len(text):
        return "Japanese"
    if script == "han":
        return CHINESE
    if script == "other" and (letter := _OTHER_LETTER.search(text)):
        return f"{unicodedata.name(letter[0], 'another').split()[0].capitalize()} script"
    words = _WORD.findall(text)
    # Past the first word, capitals mark names: Los Angeles is no sign of Spanish.
    small = Counter([word.lower() for word in words[:1]] + [word for word in words[1:] if word.islower()])
    counts = {name: sum(small[word] for word in common & small.keys()) for name, common in _COMMON_WORDS.items()}
    best = max(counts, key=counts.__getitem__)
    if counts[best] >= (1 if best == ENGLISH else 2):
        return best
    if len(_HAN_CHARACTER.findall(text)) >= 2:
        return CHINESE
    accented = sum(not word.isascii() for word in small)
    return _UNLISTED if accented >= 2 or (accented and len(small) >= _TELLING_LENGTH) else None
