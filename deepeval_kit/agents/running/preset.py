"""How to start a known agent, and how to resume its session. Each is a YAML file."""

import shlex
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field

from deepeval_kit.core.files import read_model


class Preset(BaseModel):
    """A turn's words are `command`, `model` if one is named, the user's own, `resume` after turn 1, and `closing`.

    `session_key` is the JSON key under which the agent prints its own session's id. `replay` is for an agent that
    cannot resume: it is given the conversation so far. `readable` and `writable` are let in under isolation.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)

    command: tuple[str, ...] = Field(min_length=1)
    model: tuple[str, ...] = ()
    resume: tuple[str, ...] = ()
    closing: tuple[str, ...] = ()
    session_key: str = ""
    replay: bool = False
    aliases: tuple[str, ...] = ()
    environment: dict[str, str] = {}
    readable: tuple[str, ...] = ()
    writable: tuple[str, ...] = ()

    def line(self, extra: Sequence[str], *, with_model: bool, resuming: bool) -> str:
        model, resume = self.model if with_model else (), self.resume if resuming else ()
        return shlex.join([*self.command, *model, *extra, *resume, *self.closing])


@cache
def bundled_presets() -> dict[str, Preset]:
    files = sorted(Path(__file__).with_name("presets").glob("*.yaml"))
    return {path.stem: read_model(path, Preset) for path in files}
