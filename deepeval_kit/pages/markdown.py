"""Render untrusted Markdown as HTML that runs nothing and loads nothing."""

import re
from collections.abc import Sequence
from functools import cache
from html import escape

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token

from deepeval_kit.core.text.folding import HAN

_WEB_ADDRESS = re.compile(r"https?://", re.I)
_HAN = re.compile(f"[{HAN}]")
_UNPAIRED_BOLD = re.compile(r"\*\*([^*\s][^*]{0,300}+)\*\*")


def render_markdown(text: str) -> str:
    """Raw HTML stays text, an image becomes its description, and only a web address becomes a link."""
    return str(_parser().render(text))


def language_of(text: str) -> str:
    """`zh` or `en`, for a `lang` attribute: without it a browser may draw Chinese in a Japanese font."""
    start = text[:2000]
    return "zh" if len(_HAN.findall(start)) > len(start) / 10 else "en"


@cache
def _parser() -> MarkdownIt:
    # Reference lists often have one entry a line, and "[1]: address" would vanish if it were read as a definition.
    parser = MarkdownIt("js-default", {"breaks": True}, renderer_cls=_Renderer).disable("reference")
    # Every link is parsed, so that an unsafe one is shown like the rest. The renderer leaves it without a target.
    parser.validateLink = lambda url: True  # type: ignore[method-assign]
    return parser


class _Renderer(RendererHTML):
    """markdown-it calls the method that is named after a token's type."""

    def text(self, tokens: Sequence[Token], idx: int, *_: object) -> str:
        text = escape(tokens[idx].content, quote=False)
        # CommonMark cannot close bold between punctuation and a letter, which is usual in Chinese: **结论：**是
        return _UNPAIRED_BOLD.sub(r"<strong>\1</strong>", text) if _HAN.search(text) else text

    def link_open(self, tokens: Sequence[Token], idx: int, *_: object) -> str:
        address = escape(str(tokens[idx].attrs["href"]))
        if not _WEB_ADDRESS.match(address):
            return "<a>"
        return f'<a href="{address}" title="{address}" target="_blank" rel="noopener noreferrer">'

    def image(self, tokens: Sequence[Token], idx: int, *_: object) -> str:
        description = escape(tokens[idx].content, quote=False)
        return f'<span class="image">{description}</span>'

    def table_open(self, *_: object) -> str:
        return '<div class="table"><table>\n'

    def table_close(self, *_: object) -> str:
        return "</table></div>\n"

    def td_open(self, tokens: Sequence[Token], idx: int, *_: object) -> str:
        # The page's security policy forbids style attributes.
        side = str(tokens[idx].attrs.get("style", "")).removeprefix("text-align:")
        return f'<{tokens[idx].tag} class="{side}">' if side else f"<{tokens[idx].tag}>"

    th_open = td_open
