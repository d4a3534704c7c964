"""When two ids, or two wordings of a query, are the same."""

import hashlib
import re
import unicodedata

from deepeval_kit.core.files.node import Node, Numeral, quoted

_WHOLE_NUMBER = re.compile(r"([0-9]+)(\.0+)?")
_WORD = re.compile(r"[\u3040-\u9fff\uac00-\ud7af]{2}|\w{4,5}")


def read_id(node: Node | None) -> str | None:
    """An id as it was typed; None if there is none. pandas writes the number 7 as 7.0 and a gap as NaN."""
    if node is None:
        return None
    typed = node.text("the id")
    if isinstance(node.value, Numeral):
        return None if typed == "NaN" else typed.removesuffix(".0")
    if not "".join(typed.split(" ")).isprintable():
        raise node.error(f"the id {quoted(typed)} holds a line break or a hidden character", "Type it again.")
    return typed or None


def id_key(typed: str) -> str:
    """Equal for 7, 007 and 7.0, and for accents however the file system stores them."""
    if number := _WHOLE_NUMBER.fullmatch(typed):
        return number[1].lstrip("0") or "0"
    return unicodedata.normalize("NFC", typed)


def query_key(query: str) -> str:
    """Equal for wordings that differ only in case, spacing and style of quotes."""
    plain = unicodedata.normalize("NFKC", query).casefold()
    return re.sub("[\"'‘’“”]", "'", "".join(plain.split()))


def made_id(query: str, prefix: str = "q") -> str:
    """An id for a query that has none. It depends on the words alone, so reordering a file changes nothing."""
    return f"{prefix}-{hashlib.sha256(query_key(query).encode()).hexdigest()[:10]}"


def are_unrelated(first: str, second: str) -> bool:
    """Whether two queries of some length share so few words that one cannot be an edit of the other."""
    words, others = (set(_WORD.findall(query.casefold())) for query in (first, second))
    fewest = min(len(words), len(others))
    return fewest >= 4 and len(words & others) < fewest / 4
