"""L0: checks on a workspace and a reply."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from deepeval_kit.agents.checks.turn import check_turn

__all__ = ["check_turn"]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        # On first use, since the task form and the checks each need a module of the other.
        if name in __all__:
            return getattr(import_module(f"{__name__}.turn"), name)
        raise AttributeError(name)
