"""Tells a page's content from what stands in its place: an error page, a check for bots, a paywall.

An article may discuss all of these. So a phrase counts only where the page says it to the reader, as its title or at
the start of a sentence, and only on a page that has little else.
"""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from deepeval_kit.sources.reading import wall_phrases as phrases
from deepeval_kit.sources.reading.document import Document

# Sizes of a page's text in bytes of UTF-8, so that a Chinese character counts for about as much as it says.
_LABEL = 30
_SENTENCE = 60
_BARE = 250
_SHORT = 700
_TEASER = 1500
_MODEST = 3000
_TITLE_PARTS = re.compile(r"\s[-–—·•:]+\s|[|_｜]|(?<=[\u4e00-\u9fff])[-—]+")
_SENTENCE_END = re.compile(r"(?<=[.!?…])\s+|(?<=[。！？])")
_FIGURE = re.compile(r"\b(?!40[34]\b|50[023]\b)\d")
_QUOTED = re.compile(r"[\"“][^\"“”]*[\"”]")
_MAX_NOTICE = 300


@dataclass(frozen=True)
class Sight:
    """What a page shows. `text` is its content; `lines` also has the notices and links around that."""

    text: str
    lines: Sequence[str]
    title: str = ""
    headings: Sequence[str] = ()
    markup: str = ""
    has_scripts: bool = False
    had_consent_notice: bool = False
    is_paper: bool = False
    link_lines: Collection[str] = ()

    @cached_property
    def size(self) -> int:
        return len(self.text.encode(errors="replace"))

    @cached_property
    def _sentences(self) -> list[str]:
        return [sentence for line in self.lines for sentence in _sentences_in(line) if len(sentence) < _MAX_NOTICE]

    def is_called(self, phrase: re.Pattern[str]) -> bool:
        names = [self.title, *_TITLE_PARTS.split(self.title), *(self.headings or self.lines[:1])]
        return any(phrase.fullmatch(_plain(name).rstrip(".!…。！ ")) for name in names if len(name) < _MAX_NOTICE)

    def says(self, phrase: re.Pattern[str]) -> bool:
        return any(map(phrase.match, self._sentences))

    def size_beyond(self, phrase: re.Pattern[str], filler: re.Pattern[str] = phrases.ADVICE) -> int:
        """How much the page says apart from the phrase, its labels and a wall's usual filler."""
        substance = padding = 0
        for sentence in (sentence for line in self.text.splitlines() for sentence in _sentences_in(line)):
            if phrase.match(sentence) or filler.search(_QUOTED.sub("", sentence)) or _is_label(sentence):
                padding += len(sentence.encode())
            else:
                substance += len(sentence.encode())
        return substance + max(0, padding - _SHORT)


def find_wall(sight: Sight) -> Document | None:
    """None for a page that is content."""
    if sight.is_called(phrases.MISSING_TITLE):
        # Error pages pad themselves with links to other articles.
        sight = replace(sight, text="\n".join(line for line in sight.text.split("\n") if line not in sight.link_lines))
    if sight.size > _MODEST:
        return None
    if _is_bot_check(sight):
        return Document("blocked", reason="a check for bots")
    if _is_paywall(sight):
        return Document("blocked", reason="a paywall or log-in page")
    if _is_consent_page(sight):
        return Document("blocked", reason="a consent page")
    if _needs_scripts(sight):
        return Document("unreadable", reason="the page needs JavaScript")
    if _is_missing(sight):
        return Document("dead", reason="the page says that it was not found")
    if _is_parked(sight):
        return Document("dead", reason="the domain is parked or for sale")
    if sight.size < _SHORT and sight.is_called(phrases.OUTAGE_TITLE) and sight.size_beyond(phrases.OUTAGE) < _SENTENCE:
        return Document("unreachable", reason="the site shows an error or maintenance page")
    return None


def _is_bot_check(sight: Sight) -> bool:
    called, said = sight.is_called(phrases.BOT_TITLE), sight.says(phrases.BOT)
    if called and (sight.size_beyond(phrases.BOT) < _SENTENCE or (said and sight.size < _TEASER)):
        return True
    marked = sight.size < _SHORT and bool(phrases.BOT_MARKUP.search(sight.markup))
    return (said and sight.size_beyond(phrases.BOT) < _SENTENCE) or (marked and (said or _is_blank(sight)))


def _is_paywall(sight: Sight) -> bool:
    # An abstract is worth having, though the paper is for sale.
    if sight.size > (_BARE if sight.is_paper else _TEASER):
        return False
    if sight.says(phrases.PAYWALL):
        return True
    return sight.is_called(phrases.LOG_IN_TITLE) and (
        sight.size < _SENTENCE or (sight.size < _SHORT and bool(phrases.PASSWORD_FIELD.search(sight.markup)))
    )


def _is_consent_page(sight: Sight) -> bool:
    if sight.is_called(phrases.CONSENT_TITLE) and (sight.had_consent_notice or sight.says(phrases.CONSENT)):
        return True
    if sight.had_consent_notice and _is_blank(sight):
        return True
    return sight.says(phrases.CONSENT) and not sight.size_beyond(phrases.CONSENT, phrases.ON_CONSENT)


def _needs_scripts(sight: Sight) -> bool:
    if sight.says(phrases.SCRIPTS) and not sight.size_beyond(phrases.SCRIPTS, phrases.ON_SCRIPTS):
        return True
    return sight.has_scripts and _is_blank(sight) and not _is_missing(sight)


def _is_missing(sight: Sight) -> bool:
    if sight.is_called(phrases.MISSING_TITLE):
        other = sight.size_beyond(phrases.MISSING)
        return other < _SENTENCE or (sight.says(phrases.MISSING) and other < _SHORT)
    return sight.says(phrases.MISSING) and not sight.size_beyond(phrases.MISSING)


def _is_parked(sight: Sight) -> bool:
    return sight.size < _TEASER and sight.says(phrases.PARKED) and sight.size_beyond(phrases.PARKED) < 2 * _SENTENCE


def _is_blank(sight: Sight) -> bool:
    return sight.size <= _LABEL and _is_label(sight.text)


def _is_label(text: str) -> bool:
    """Such as a heading or a button: short, and neither a statement nor a figure."""
    is_statement = text.endswith("。") or (text.endswith(".") and text.count(" ") >= 2)
    return len(text.encode()) <= _LABEL and not is_statement and not _FIGURE.search(text)


def _sentences_in(line: str) -> list[str]:
    return _SENTENCE_END.split(_plain(line))


def _plain(text: str) -> str:
    return " ".join(text.replace("’", "'").lower().split())
