"""One module for each format. Where two recognise a record, the earlier has it."""

from collections.abc import Iterable
from typing import Protocol

from deepeval_kit.agents.traces.builder import Builder
from deepeval_kit.agents.traces.formats import (
    atif,
    claude_hooks,
    claude_session,
    claude_stream,
    codex,
    mini_swe_agent,
    openai_chat,
    openai_responses,
    opencode,
    otel,
    plain,
    swe_agent,
)
from deepeval_kit.agents.traces.values import Record


class Format(Protocol):
    def recognises(self, record: Record) -> bool: ...

    def read(self, records: Iterable[Record], out: Builder) -> None: ...


FORMATS: dict[str, Format] = {
    "claude-code-hooks": claude_hooks,
    "claude-code-session": claude_session,
    "claude-code-stream": claude_stream,
    "codex-exec": codex,
    "opencode": opencode,
    "atif": atif,
    "swe-agent": swe_agent,
    "mini-swe-agent": mini_swe_agent,
    "openai-responses": openai_responses,
    "otel": otel,
    "openai-chat": openai_chat,
    "plain": plain,
}
