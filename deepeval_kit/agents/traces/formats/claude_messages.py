"""The records that Claude Code's session files and its stream have in common."""

from deepeval_kit.agents.traces.builder import Builder
from deepeval_kit.agents.traces.tokens import Tokens, anthropic_tokens
from deepeval_kit.agents.traces.values import (
    Record,
    identifier,
    mapping,
    objects,
    string,
    text_of,
    total,
)

SPAWNING_TOOLS = ("Task", "Agent")
# Text that Claude Code itself puts in the user's mouth.
_NOT_TYPED = ("<local-command-", "Caveat: The messages below", "[Request interrupted", "<task-notification>")


class Conversation:
    """One response is written as several records, each repeating its usage, and resuming may copy records."""

    def __init__(self, out: Builder) -> None:
        self._out = out
        # Ids are kept as hashes, which take a third of the room.
        self._usage: dict[int, Tokens] = {}
        self._unnamed = Tokens()
        self._latest: tuple[str, Record] = ("", {})
        self._seen: set[int] = set()
        self._copied_calls: set[str] = set()
        out.trace.marks_compactions = True
        out.spawned(0)

    def add(self, record: Record, time: float | None, agent: str) -> None:
        kind, message = record.get("type"), record.get("message")
        if kind == "system":
            if record.get("subtype") == "compact_boundary" and self._is_new(record.get("uuid"), "compaction"):
                self._out.say("compaction", "", time, agent)
        elif not isinstance(message, dict) or not isinstance(message.get("content"), (str, list)):
            self._out.skip(record)
        elif kind == "assistant":
            self._assistant(record, message, time, agent)
        elif kind == "user":
            self._user(record, message["content"], time, agent)
        else:
            self._out.skip(record)

    def tokens(self) -> Tokens:
        columns = ([usage[at] for usage in self._usage.values()] for at in range(3))
        return self._unnamed.plus(Tokens(*(total(*column) for column in columns)))

    def _assistant(self, record: Record, message: Record, time: float | None, agent: str) -> None:
        out, content = self._out, message["content"]
        if message.get("model") == "<synthetic>":
            if record.get("isApiErrorMessage") or record.get("error"):
                out.run_error(content)
            return
        if out.trace.model is None and not agent:
            out.setting(message.get("model"))
        id = string(message.get("id") or record.get("requestId"))
        usage = mapping(message.get("usage"))
        if not id:
            self._unnamed = self._unnamed.plus(anthropic_tokens(usage))
        elif (id, usage) != self._latest:
            self._latest, tokens = (id, usage), anthropic_tokens(usage)
            if (earlier := self._usage.setdefault(hash(id), tokens)) is not tokens:
                self._usage[hash(id)] = earlier.at_least(tokens)
        for block in [{"type": "text", "text": content}] if isinstance(content, str) else content:
            kind = block.get("type") if isinstance(block, dict) else None
            if kind == "text":
                if self._is_new(id, text := string(block.get("text"))):
                    out.say("message", text, time, agent)
            elif kind in ("tool_use", "server_tool_use", "mcp_tool_use"):
                self._call(block, id, time, agent)
            elif string(kind).endswith("_tool_result"):
                self._result(block, time)

    def _call(self, block: Record, message_id: str, time: float | None, agent: str) -> None:
        id, tool = identifier(block.get("id")), string(block.get("name"))
        if id and not self._is_new(message_id, id):
            self._copied_calls.add(id)
            return
        self._out.call(tool, block.get("input"), id=id, start=time, agent=agent)
        if tool in SPAWNING_TOOLS and not mapping(block.get("input")).get("resume"):
            self._out.spawned()

    def _user(self, record: Record, content: str | list[object], time: float | None, agent: str) -> None:
        if isinstance(content, list):
            results = [block for block in content if isinstance(block, dict) and block.get("type") == "tool_result"]
            for block in results:
                self._result(block, time)
            if results:
                return
        text = content if isinstance(content, str) else text_of(list(objects(content)))
        injected = record.get("isCompactSummary") or record.get("isMeta") or record.get("isSynthetic")
        if not injected and not text.startswith(_NOT_TYPED) and self._is_new(record.get("uuid"), text):
            self._out.say("prompt", text, time, agent)

    def _result(self, block: Record, time: float | None) -> None:
        id, content = identifier(block.get("tool_use_id")), block.get("content")
        if id in self._copied_calls and not self._out.awaits(id):
            return
        failed = block.get("is_error") is True or string(mapping(content).get("type")).endswith("_error")
        self._out.answer(self._out.claim(id), content, failed, time)

    def _is_new(self, id: object, part: str) -> bool:
        if not id or not isinstance(id, str):
            return True
        known = len(self._seen)
        self._seen.add(hash((id, part)))
        return len(self._seen) > known
