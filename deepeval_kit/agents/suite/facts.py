"""Fills a task's `{{name}}` placeholders with the facts that its set-up gave."""

import json
import re
from collections.abc import Mapping
from typing import Any

from deepeval_kit.core.errors import DeepevalKitError

_PLACEHOLDER = re.compile(r"\{\{\s*([A-Za-z_]\w*)\s*\}\}")


class HarnessError(DeepevalKitError):
    """The task or the machine is at fault, and not the agent. The run gets no score."""


def fill(text: str, facts: Mapping[str, Any]) -> str:
    """A fact that is not text is written as JSON. Other braces stay, since a task may be about templates."""

    def spelt(found: re.Match[str]) -> str:
        value = facts.get(found[1], found[0])
        return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)

    return _PLACEHOLDER.sub(spelt, text)


def fill_all(texts: tuple[str, ...], facts: Mapping[str, Any]) -> tuple[str, ...]:
    """A placeholder that stands alone for a list gives all its members."""
    filled: list[str] = []
    for text in texts:
        value = facts.get(lone_name(text) or "")
        filled += map(str, value) if isinstance(value, list) else [fill(text, facts)]
    return tuple(filled)


def lone_name(text: str) -> str | None:
    found = _PLACEHOLDER.fullmatch(text.strip())
    return found[1] if found else None
