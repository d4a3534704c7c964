"""Keeps keys out of the database and the terminal. Providers echo them in error messages."""

import os
import re
from collections.abc import Iterator, Mapping
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from deepeval_kit.judges.llm.settings import JudgeSettings

_SECRET_NAME = re.compile(r"(key|token|secret|password|credentials?|authorization)(?![a-z])", re.IGNORECASE)
# A stand-in key such as "whatever" is a word that replies may use in earnest.
_PLACEHOLDER = re.compile(r".{0,7}|[a-z]{8,12}")
_HIDDEN = "[hidden]"


class Secrets:
    """The secret values that a judge's requests could carry."""

    def __init__(self, settings: JudgeSettings) -> None:
        address = urlsplit(settings.api_base or "")
        values = [
            *_secret_values(os.environ),
            *_secret_values(settings.parameters),
            *_secret_values(dict(parse_qsl(address.query))),
            os.environ.get(settings.api_key_env or "", ""),
            address.password or "",
        ]
        stripped = {value.strip().removeprefix("Bearer ") for value in values}
        self._values = sorted((value for value in stripped if not _PLACEHOLDER.fullmatch(value)), key=len, reverse=True)
        self._login = address.netloc.rpartition("@")[0]

    def hide(self, text: str) -> str:
        for value in self._values:
            text = text.replace(value, _HIDDEN)
        return text.replace(f"{self._login}@", "") if self._login else text

    def hide_in(self, fields: Mapping[str, Any]) -> dict[str, Any]:
        return {
            name: self.hide_in(value) if isinstance(value, Mapping) else _HIDDEN if _is_secret(name, value) else value
            for name, value in fields.items()
        }


def _is_secret(name: str, value: object) -> bool:
    return isinstance(value, str) and bool(_SECRET_NAME.search(name))


def _secret_values(fields: Mapping[str, Any]) -> Iterator[str]:
    for name, value in fields.items():
        if isinstance(value, Mapping):
            yield from _secret_values(value)
        elif _is_secret(name, value):
            yield value
