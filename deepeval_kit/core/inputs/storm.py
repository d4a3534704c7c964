"""STORM's output: a folder for each topic, whose article has its URLs in a separate file."""

import json
import re
from pathlib import Path

from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.files import read_text
from deepeval_kit.core.files.text import clean_text, shown

SOURCES_FILE = "url_to_info.json"
# The better first.
_ARTICLES = ("storm_gen_article_polished", "storm_gen_article")
_WORKING_FILES = (
    *("url_to_info", "conversation_log", "raw_search_results", "run_config", "llm_call_history"),
    *("direct_gen_outline", "storm_gen_outline"),
)
_MARKER = re.compile(r"\[\d{1,4}\]")
_OWN_ENTRY = re.compile(r"^(?:\[\d{1,4}\]|\d{1,4}\.)[^\n]{0,500}https?://", re.MULTILINE)


def is_article(path: Path) -> bool:
    """Whether the file has one of STORM's fixed names, so that its folder is what names the query."""
    return path.stem in _ARTICLES


def is_working_file(path: Path) -> bool:
    """Whether STORM wrote the file on its way to the article: a log, an outline or the unpolished draft."""
    if path.stem == _ARTICLES[1]:
        return path.with_stem(_ARTICLES[0]).is_file()
    return path.name == SOURCES_FILE or (path.stem in _WORKING_FILES and path.with_name(SOURCES_FILE).is_file())


def with_sources(text: str, path: Path) -> str:
    """The article, with a reference list made from the file beside it if it cites by number and has no list."""
    sources = path.with_name(SOURCES_FILE)
    if not _MARKER.search(text) or not sources.is_file() or _OWN_ENTRY.search(text):
        return text
    try:
        saved = json.loads(read_text(sources))
        pages = saved.get("url_to_info", {})
        numbered = sorted((int(number), url) for url, number in saved["url_to_unified_index"].items())
        entries = [_entry(number, url, pages.get(url, {}).get("title")) for number, url in numbered]
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError, OverflowError):
        message = "this is not STORM's table of sources, with a number for each URL under `url_to_unified_index`"
        raise InputError(Problem(shown(sources), message, "Restore the file, or move it away.")) from None
    return clean_text("\n\n".join([text.rstrip(), "# References", *entries])) + "\n" if entries else text


def _entry(number: int, url: str, title: object) -> str:
    # A title comes from the web, and must not add a link or an entry of its own.
    words = " ".join(re.sub(r"https?://\S*|[\[\]<>`*]", " ", str(title or "")).split())
    address = re.sub(r"[\s<>]", lambda unsafe: f"%{ord(unsafe[0]):02X}", url.strip())
    return " ".join(filter(None, [f"[{number}]", words, f"<{address}>"]))
