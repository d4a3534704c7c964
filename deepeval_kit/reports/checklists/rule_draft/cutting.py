"""Cut text at punctuation outside brackets and quotation marks. Every piece is a substring of the text."""

import re
from dataclasses import dataclass
from functools import lru_cache

_ENCLOSED = re.compile(
    r"[(（](?:[^()（）\n]|[(（][^()（）\n]{0,100}+[)）]){0,400}+[)）]|\[[^\[\]\n]{0,200}+\]|\{\{[^{}\n]{0,40}+\}\}"
    r"|“[^“”？。\n]{0,200}+”|\"[^\"？。\n]{0,200}+\"|《[^《》\n]{0,200}+》|「[^「」\n]{0,200}+」|`[^`\n]{0,200}+`"
    r"|(?<![\w.])['‘][A-Za-z][^'‘’\n]{1,200}+['’](?!\w)"
    r"|—[^—.?!\n]{1,120}+—|https?://[!-~]*[\w/]|(?<=\d),(?=\d{3}\b)|(?<=[A-Za-z] \d\d),(?= \d{4}\b)"
    r"|(?<=[A-Za-z] \d),(?= \d{4}\b)"
    r"|(?<=\d):(?=\d)|\b(?i:e\.g|i\.e|vs|approx|incl|dr|mrs?|ms|prof|st|inc|ltd|fig|al|z\.\s?b|bzw|ca)\."
    r"|\b(?:[A-Z]\.){2,}(?! (?:What|How|Which|Please|The|I)\b)|(?<=[a-z] )[A-Z]\.(?= [A-Z][a-z]+,)"
)
_SENTENCE_END = re.compile(r"(?<=[。？！؟।])(?![。？！])|(?<=[?!])(?![?!])|(?<=\.)\s+(?![a-z])|(?<=\w{3}\.)\s+")
_AFTER_QUOTED_END = re.compile(r"(?<=\w[.?!]['’\"”]) +(?=[A-Z])")
_BULLET = re.compile(
    r"\s*(?:[-*•·–]\s+|[•·]|[(（]?(?:\d{1,2}|[a-h]|[一二三四五六七八九十])(?:[)）、]|[.．](?!\d|[a-z]\.))\s*|[①-⑳])"
)
_INLINE_NUMBER = re.compile(
    r"(?<=[\s:：;；。，？求下])(?:[(（]?(?:\d|[a-h])[)）]|\d(?:\.(?!\d)|、(?!\d))|[①-⑳])\s*(?=\S)"
)
_FIRST_NUMBER = re.compile(r"[(（]?[1a①]")
_EDGES = " \t\r\n,;:.?!，；：。？！、*#—–"


@dataclass(frozen=True)
class Sentence:
    """`listed` marks the start of a bullet or of a numbered entry."""

    text: str
    listed: bool = False

    @property
    def is_question(self) -> bool:
        return self.text.rstrip("*\"”'").endswith(("?", "？", "؟"))

    @property
    def opens_list(self) -> bool:
        return self.text.rstrip("*").endswith((":", "："))


@lru_cache(maxsize=256)
def masked(text: str) -> str:
    """The text with whatever must not be cut replaced by as many underscores."""
    return _ENCLOSED.sub(lambda match: "_" * len(match[0]), text)


def cut(text: str, separator: re.Pattern[str]) -> list[str]:
    pieces, start = [], 0
    for match in separator.finditer(masked(text)):
        pieces.append(text[start : match.start()])
        start = match.end()
    return [piece.strip() for piece in (*pieces, text[start:]) if any(map(str.isalnum, piece))]


def trimmed(text: str) -> str:
    return text.strip(_EDGES)


def sentences(text: str) -> list[Sentence]:
    found = []
    # A line break before a small letter, in a long line, only wraps the sentence.
    for line in re.split(r"(?<![^\n]{49}[a-z,])\n|\n(?![a-z]{2})", text):
        bullet = _BULLET.match(line)
        for position, entry in enumerate(_numbered_entries(line[bullet.end() if bullet else 0 :], bool(bullet))):
            whole = (sentence for piece in _AFTER_QUOTED_END.split(entry) for sentence in cut(piece, _SENTENCE_END))
            for index, sentence in enumerate(whole):
                found.append(Sentence(sentence, listed=not index and bool(bullet or position)))
    return found


def _numbered_entries(line: str, has_bullet: bool) -> list[str]:
    """Split "Cover: (1) costs; (2) risks". One number alone is no list."""
    numbers = list(_INLINE_NUMBER.finditer(line))
    if not numbers or not (has_bullet or (len(numbers) > 1 and _FIRST_NUMBER.match(numbers[0][0]))):
        return [line]
    if has_bullet and not re.match(r"[(（]?[2b②]", numbers[0][0]):
        return [line]
    return [re.sub(r"[,;] (?:and|or) $", "", entry) for entry in _INLINE_NUMBER.split(line)]
