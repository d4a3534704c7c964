"""Token counts without a tokenizer, since most models' tokenizers are private or must be downloaded."""

import math
import string
from collections.abc import Sequence

from deepeval_kit.core.question import Question

# Covers the response schema and the chat template.
_OVERHEAD = 400
_WORDS = (string.ascii_letters + " ").encode()
_ASCII = bytes(range(128))

_TYPICAL_REPLY = {"choice": 110, "rating": 160, "findings": 600, "items": 1200}
_ROOM_FOR_REPLY = {"choice": 300, "rating": 400, "findings": 3000, "items": 3500}

TYPICAL_THINKING = 1500
ROOM_FOR_THINKING = 8000
SHORTEST_REPLY_LIMIT = 500


def typical_tokens(text: str) -> int:
    letters, symbols, other_bytes = _census(text)
    return math.ceil(letters / 5.2 + symbols * 0.65 + other_bytes / 3.7)


def most_tokens(text: str) -> int:
    """A count for a whole request that real tokenizers stay under. Budgets reserve this much."""
    letters, symbols, other_bytes = _census(text)
    return math.ceil(letters / 2.5 + symbols + other_bytes / 2) + _OVERHEAD


def typical_reply_tokens(questions: Sequence[Question]) -> int:
    return sum(_TYPICAL_REPLY[question.kind] for question in questions)


def room_for_reply(questions: Sequence[Question]) -> int:
    return 200 + sum(_ROOM_FOR_REPLY[question.kind] for question in questions)


def _census(text: str) -> tuple[int, int, int]:
    """Counts of Latin letters and spaces, of other ASCII characters, and of all remaining bytes."""
    encoded = text.encode()
    rest = encoded.translate(None, _WORDS)
    other = rest.translate(None, _ASCII)
    return len(encoded) - len(rest), len(rest) - len(other), len(other)
