"""The output of `claude -p --output-format stream-json`, for one invocation or several."""

from collections.abc import Iterable

from deepeval_kit.agents.traces.builder import Builder
from deepeval_kit.agents.traces.formats.claude_messages import Conversation
from deepeval_kit.agents.traces.tokens import Tokens, anthropic_tokens
from deepeval_kit.agents.traces.values import (
    Record,
    amount,
    count,
    identifier,
    mapping,
    objects,
    string,
)

_PROGRESS = ("stream_event", "rate_limit_event", "tool_progress", "tool_use_summary", "auth_status")
_USAGE_NAMES = {
    "inputTokens": "input_tokens",
    "outputTokens": "output_tokens",
    "cacheReadInputTokens": "cache_read_input_tokens",
    "cacheCreationInputTokens": "cache_creation_input_tokens",
}


def recognises(record: Record) -> bool:
    kind = record.get("type")
    if kind in ("assistant", "user"):
        return isinstance(record.get("message"), dict)
    return kind in ("system", "result", "stream_event") and ("session_id" in record or "total_cost_usd" in record)


def read(records: Iterable[Record], out: Builder) -> None:
    conversation = Conversation(out)
    previous: Record = {}
    spoke = False
    for record in records:
        kind = record.get("type")
        if kind == "result":
            if not spoke:
                out.say("message", string(record.get("result")))
                if (count(record.get("num_turns")) or 0) > 1:
                    out.notes.add(
                        "Results whose calls are not in the file (use stream-json with --verbose)", loss="calls"
                    )
            _result(record, previous, conversation.tokens(), out)
            conversation, previous, spoke = Conversation(out), record, False
        elif kind == "system" and record.get("subtype") == "init":
            _unfinished(conversation, out)
            conversation, spoke = Conversation(out), False
            out.setting(record.get("model"), record.get("cwd"))
        elif kind not in _PROGRESS:
            spoke = spoke or kind == "assistant"
            conversation.add(record, None, string(record.get("parent_tool_use_id")))
    _unfinished(conversation, out)


def _unfinished(conversation: Conversation, out: Builder) -> None:
    if any(tokens := conversation.tokens()):
        out.spend(tokens)
        out.notes.add("Invocations with no result record, whose time and cost are left out")


def _result(result: Record, previous: Record, of_messages: Tokens, out: Builder) -> None:
    """`usage` is the main agent's, for this turn. `modelUsage` and the cost include subagents, for the process."""
    own, cost = anthropic_tokens(mapping(result.get("usage"))), amount(result.get("total_cost_usd"))
    now, before = _by_model(result), _by_model(previous)
    same_process = result.get("session_id") == previous.get("session_id") and any(
        any(before[model]) and _grew_by(now[model], before[model], own) for model in now.keys() & before.keys()
    )
    everyone = Tokens()
    for model, tokens in now.items():
        everyone = everyone.plus(tokens.minus(before.get(model, Tokens())) if same_process else tokens)
    if same_process and cost is not None:
        cost -= amount(previous.get("total_cost_usd")) or 0
    recorded = own.at_least(everyone)
    out.spend(recorded if any(recorded) else recorded.at_least(of_messages), cost)
    if (milliseconds := amount(result.get("duration_ms"))) is not None:
        out.trace.seconds = round((out.trace.seconds or 0) + milliseconds / 1000, 3)
    for denial in objects(result.get("permission_denials")):
        out.notes.add("Permissions denied", string(denial.get("tool_name")))
        if out.awaits(id := identifier(denial.get("tool_use_id"))):
            out.answer(out.claim(id), "", failed=True)
    if result.get("is_error") is True or string(result.get("subtype")).startswith("error"):
        out.run_error(result.get("errors") or result.get("result") or result.get("subtype"))


def _grew_by(now: Tokens, before: Tokens, turn: Tokens) -> bool:
    growth = now.minus(before)
    return (growth.input, growth.output) == (turn.input, turn.output)


def _by_model(result: Record) -> dict[str, Tokens]:
    return {
        model: anthropic_tokens({_USAGE_NAMES.get(key, key): value for key, value in mapping(usage).items()})
        for model, usage in mapping(result.get("modelUsage")).items()
    }
