"""From a cited URL to its text."""

from importlib import import_module
from typing import TYPE_CHECKING

from deepeval_kit.sources.settings import FetchOutcome, FetchSettings

if TYPE_CHECKING:
    from deepeval_kit.sources.fetch import fetch_all
    from deepeval_kit.sources.saved import read_source_file

__all__ = ["FetchOutcome", "FetchSettings", "fetch_all", "read_source_file"]

# Loaded on first use, so that a run that fetches nothing does not pay for httpx.
_MODULES = {"fetch_all": "fetch", "read_source_file": "saved"}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
