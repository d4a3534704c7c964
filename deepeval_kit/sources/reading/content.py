"""Chooses the lines that are the page's content.

trafilatura finds the article. What it leaves out in and around the article is put back: a lost sentence makes a true
claim look unsupported, whereas a stray one costs little.
"""

import html
import json
import re
from collections.abc import Sequence
from contextlib import suppress

import trafilatura
from lxml.html import HtmlElement

from deepeval_kit.sources.reading.blocks import Block

_NOT_LETTERS = re.compile(r"[\W_]+")
_TAG = re.compile(r"<[^<>]*>")
_ARTICLE_BODY = re.compile(r'"articleBody"\s*:\s*(?=")')
# Sizes are in bytes of UTF-8, so that a Chinese character counts for about as much as it says.
_DISTINCTIVE = 40
_PROSE = 80
# trafilatura's time grows faster than the page, and a page this large is nearly all content.
_MAX_BLOCKS = 5000


def select_content(root: HtmlElement, blocks: Sequence[Block]) -> str:
    plain = [not block.peripheral and (block.link_share < 0.5 or block.exhibit) for block in blocks]
    found = _found_by_trafilatura(root, blocks) if len(blocks) <= _MAX_BLOCKS else [False] * len(blocks)
    sizes = [len(block.text.encode()) for block in blocks]
    anchors = [index for index, size in enumerate(sizes) if found[index] and size >= _DISTINCTIVE]
    available = sum(size for size, is_plain in zip(sizes, plain, strict=True) if is_plain)
    if not anchors or sum(sizes[index] for index in anchors) < available / 3:
        kept = {*anchors, *(index for index, is_plain in enumerate(plain) if is_plain)}
        # An index may have nothing but links.
        chosen = [blocks[index] for index in sorted(kept)] or [block for block in blocks if not block.peripheral]
        return "\n".join(block.text for block in chosen)
    lines = []
    for index, block in enumerate(blocks):
        inside = anchors[0] <= index <= anchors[-1]
        agreed = found[index] and (sizes[index] >= _DISTINCTIVE or plain[index] or (inside and not block.peripheral))
        telling = block.exhibit or block.tag == "h1" or (block.in_main and _says_something(block, sizes[index]))
        if agreed or (plain[index] and (inside or telling)):
            lines.append(block.text)
    return "\n".join(lines)


def structured_article(root: HtmlElement) -> str:
    """The article in the page's JSON-LD, which is all the text that some scripted pages have."""
    bodies = [""]
    for script in root.xpath("//script[@type='application/ld+json']/text()"):
        if match := _ARTICLE_BODY.search(script):
            with suppress(ValueError):
                bodies.append(json.JSONDecoder(strict=False).raw_decode(script, match.end())[0])
    return _TAG.sub(" ", html.unescape(max(bodies, key=len)).replace("<sup>", "^")).strip()


def _says_something(block: Block, size: int) -> bool:
    return size >= _PROSE or any(map(str.isdigit, block.text)) or block.text.endswith((".", "。"))


def _found_by_trafilatura(root: HtmlElement, blocks: Sequence[Block]) -> list[bool]:
    article = trafilatura.extract(root, include_comments=False, include_tables=True, favor_recall=True) or ""
    lines = [_letters(line) for line in article.splitlines()]
    whole, exact = "".join(lines), set(lines)
    keys = (_letters(block.text) for block in blocks)
    return [bool(key) and (key in exact or (len(key.encode()) >= _DISTINCTIVE / 2 and key in whole)) for key in keys]


def _letters(text: str) -> str:
    return _NOT_LETTERS.sub("", text)
