"""Even out the forms of characters and hide markup, without moving any offset."""

import html
import re
import unicodedata
from functools import cache

HAN = "\u3400-\u9fff\uf900-\ufaff"
HIDDEN = "\0"
"""Stands in for a hidden character, so that offsets into the result are offsets into the original."""

_LINK_TARGET = r"\((?:[^()\n]|\([^()\n]{0,200}+\)){0,2000}+\)"
LINK = rf"\[(?:[^\[\]\n]|\[[^\[\]\n]{{0,80}}+\]){{0,300}}+\]{_LINK_TARGET}"

_INLINE_TAGS = "a|b|i|u|s|em|strong|span|sub|sup|code|mark|small|font|ins|del|cite|abbr"
_BLOCK_TAGS = "br|hr|p|div|li|ul|ol|td|th|tr|table|thead|tbody|h[1-6]|img|blockquote|details|summary"
_BREAKS = re.compile(rf"</?(?:{_BLOCK_TAGS})(?:\s[^<>]{{0,500}}+)?/?>|(?<=\]){_LINK_TARGET}", re.I)
# An asterisk between digits is a product: hiding it would turn 1*5 into 15.
_JOINS = re.compile(
    rf"</?(?:{_INLINE_TAGS})(?:\s[^<>]{{0,500}}+)?>|(?!(?<=\d)\*\d)[*`\\\u00ad\u200b-\u200d\u2060\ufeff]", re.I
)
_ENTITY = re.compile(r"&#?\w{2,8};")
_NON_ASCII = re.compile(rf"[^\x00-\x7f{HAN}]")
_PLAIN_FORMS = dict(zip("‘’ʼ“”‐‑‒–−〜", "'''\"\"-----~", strict=True))


def fold(text: str) -> str:
    """Give full-width and typographic characters their plain forms. The length does not change."""
    return _NON_ASCII.sub(lambda match: _plain_form(match[0]), text)


def hide_markup(text: str) -> str:
    """Hide emphasis, escapes, tags and link targets, and decode entities. The length does not change."""
    text = _JOINS.sub(lambda match: HIDDEN * len(match[0]), blank(_BREAKS, text))
    return _ENTITY.sub(lambda match: html.unescape(match[0]).ljust(len(match[0]), HIDDEN), text)


def blank(pattern: re.Pattern[str], text: str) -> str:
    """Replace each match with as many spaces."""
    return pattern.sub(lambda match: " " * len(match[0]), text)


@cache
def _plain_form(character: str) -> str:
    # A superscript stays as it is, or the footnote in 2024¹ would make it 20241.
    if unicodedata.decomposition(character).startswith("<super>"):
        return character
    plain = unicodedata.normalize("NFKC", character)
    return _PLAIN_FORMS.get(character, plain if len(plain) == 1 else character)
