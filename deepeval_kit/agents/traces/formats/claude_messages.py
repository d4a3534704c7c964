"""The records that Claude Code's session files and its stream have in common."""

from deepeval_kit.agents.traces.builder import Builder
from deepeval_kit.agents.traces.formats.claude_responses import Responses
from deepeval_kit.agents.traces.tokens import Tokens
from deepeval_kit.agents.traces.values import (
    Record,
    identifier,
    mapping,
    objects,
    string,
    text_of,
)

SPAWNING_TOOLS = ("Task", "Agent")
# Text that Claude Code itself puts in the user's mouth.
_NOT_TYPED = ("<local-command-", "Caveat: The messages below", "[Request interrupted", "<task-notification>")


class Conversation:
    """Adds each prompt, message and call once, though resuming a session may copy its records."""

    def __init__(self, out: Builder) -> None:
        self._out = out
        self._responses = Responses()
        self._seen: set[tuple[str, int]] = set()
        self._copied_calls: set[str] = set()
        out.trace.marks_compactions = True
        out.spawned(0)

    def add(self, record: Record, time: float | None, agent: str) -> None:
        kind, message = record.get("type"), record.get("message")
        is_whole = isinstance(message, dict) and isinstance(message.get("content"), (list, str))
        if is_whole and kind == "assistant":
            self._assistant(record, record["message"], time, agent)
        elif is_whole and kind == "user":
            self._user(record, record["message"]["content"], time, agent)
        elif kind != "system":
            self._out.skip(record)
        elif record.get("subtype") == "compact_boundary" and self._is_new(record.get("uuid"), "compaction"):
            self._out.say("compaction", "", time, agent)

    def tokens(self) -> Tokens:
        return self._responses.tokens()

    def _assistant(self, record: Record, message: Record, time: float | None, agent: str) -> None:
        out, content = self._out, message["content"]
        if message.get("model") == "<synthetic>":
            if record.get("isApiErrorMessage") or record.get("error"):
                out.run_error(content)
            return
        if out.trace.model is None and not agent:
            out.setting(message.get("model"))
        responses = self._responses
        responses.turn_to(string(message.get("id") or record.get("requestId")), message.get("usage"))
        for block in [{"type": "text", "text": content}] if isinstance(content, str) else content:
            kind = block.get("type") if isinstance(block, dict) else None
            if kind == "text":
                if isinstance(text := block.get("text"), str) and responses.is_new(text):
                    out.say("message", text, time, agent)
            elif kind in ("tool_use", "server_tool_use", "mcp_tool_use"):
                id, tool = identifier(block.get("id")), string(block.get("name"))
                if id and not responses.is_new(id):
                    self._copied_calls.add(id)
                    continue
                out.call(tool, block.get("input"), id=id, start=time, agent=agent)
                if tool in SPAWNING_TOOLS and not mapping(block.get("input")).get("resume"):
                    out.spawned()
            elif string(kind).endswith("_tool_result"):
                failed = string(mapping(block.get("content")).get("type")).endswith("_error")
                self._result({"is_error": failed, **block}, time)

    def _user(self, record: Record, content: str | list[object], time: float | None, agent: str) -> None:
        if isinstance(content, list):
            has_results = False
            for block in content:
                if isinstance(block, dict) and block.get("type") == "tool_result":
                    has_results = True
                    self._result(block, time)
            if has_results:
                return
        text = content if isinstance(content, str) else text_of(list(objects(content)))
        injected = record.get("isCompactSummary") or record.get("isMeta") or record.get("isSynthetic")
        if not injected and not text.startswith(_NOT_TYPED) and self._is_new(record.get("uuid"), text):
            self._out.say("prompt", text, time, agent)

    def _result(self, block: Record, time: float | None) -> None:
        id = identifier(block.get("tool_use_id"))
        if id not in self._copied_calls or self._out.awaits(id):
            self._out.answer(self._out.claim(id), block.get("content"), block.get("is_error") is True, time)

    def _is_new(self, uuid: object, text: str) -> bool:
        if not uuid or not isinstance(uuid, str):
            return True
        known = len(self._seen)
        self._seen.add((uuid, hash(text)))
        return len(self._seen) > known
