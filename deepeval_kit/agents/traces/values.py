"""Fields of untrusted records. A value of the wrong type is treated as absent."""

import json
import math
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from deepeval_kit.agents.traces.long_list import LongList
from deepeval_kit.core.files.text import clean_text

Record = dict[str, Any]

_LARGEST_AMOUNT = 10**15
_DEEPEST = 30
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_LISTS = (list, LongList)


def string(value: object) -> str:
    return value if isinstance(value, str) else ""


def identifier(value: object) -> str:
    return value if isinstance(value, str) else str(value) if isinstance(value, int) else ""


def mapping(value: object) -> Record:
    return value if isinstance(value, dict) else {}


def is_list(value: object) -> bool:
    return isinstance(value, _LISTS)


def objects(value: object) -> Iterator[Record]:
    return (item for item in value if isinstance(item, dict)) if isinstance(value, _LISTS) else iter(())


def first(record: Record, *keys: str) -> Any:
    for key in keys:
        if (value := record.get(key)) is not None:
            return value
    return None


def amount(value: object) -> float | None:
    """A cost or a duration."""
    number = _number(value)
    return number if number is not None and 0 <= number < _LARGEST_AMOUNT else None


def count(value: object) -> int | None:
    if value is None:
        return None
    if type(value) is int:
        return value if 0 <= value < _LARGEST_AMOUNT else None
    number = amount(value)
    return None if number is None else int(number)


def nonzero(exit_code: object) -> bool | None:
    number = _number(exit_code)
    return None if number is None else number != 0


def total(*parts: int | None) -> int | None:
    """The sum of the parts that are known, if any is."""
    known = [part for part in parts if part is not None]
    return sum(known) if known else None


def moment(value: object, per_second: float = 1) -> float | None:
    """Epoch seconds, from ISO 8601 (UTC unless it says otherwise) or from a number of the format's units."""
    if type(value) is int and 0 <= value < _LARGEST_AMOUNT:
        return value / per_second
    if isinstance(value, str) and not value.isdigit():
        try:
            time = datetime.fromisoformat(value)
            return ((time if time.tzinfo else time.replace(tzinfo=UTC)) - _EPOCH).total_seconds()
        except ValueError:
            pass
    number = _number(value)
    return number / per_second if number is not None and 0 <= number / per_second < _LARGEST_AMOUNT else None


def stamp(value: object) -> float | None:
    """Epoch seconds from a user's `ts`. It should be milliseconds, but as those a stamp in seconds would be in 1970."""
    time = moment(value, 1000)
    return moment(value) if time is not None and 10**6 <= time < 10**7 else time


def parsed(value: object) -> Any:
    """The value that a string of JSON holds. Anything else is returned as it is."""
    try:
        return json.loads(value, strict=False) if isinstance(value, str) else value
    except (ValueError, RecursionError):
        return value


def text_of(content: object) -> str:
    """The text of a string or of content blocks. Other data is given as JSON, since it may hold paths and URLs."""
    if isinstance(content, str):
        return content
    blocks = content if isinstance(content, _LISTS) else [content]
    return "\n".join(filter(None, map(_block_text, blocks)))


def tidy(value: Any, depth: int = 0) -> Any:
    """A copy that any JSON writer and database accepts."""
    if isinstance(value, str):
        return clean_text(value)
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if depth > _DEEPEST:
        return None
    if isinstance(value, dict):
        return {clean_text(key): tidy(item, depth + 1) for key, item in value.items()}
    return [tidy(item, depth + 1) for item in value] if isinstance(value, _LISTS) else value


def _block_text(block: object) -> str:
    if block is None or isinstance(block, str):
        return block or ""
    if isinstance(block, dict):
        kind = string(block.get("type"))
        if isinstance(block.get("text"), str) and (kind.endswith("text") or len(block) == 1):
            return string(block["text"])
        if "image" in kind or "audio" in kind:
            return ""
    return json.dumps(tidy(block), ensure_ascii=False)


def _number(value: object) -> float | None:
    if isinstance(value, bool) or not isinstance(value, (int, float, str)):
        return None
    try:
        number = float(value)
    except (ValueError, OverflowError):
        return None
    return number if math.isfinite(number) else None
