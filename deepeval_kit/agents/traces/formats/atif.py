"""Harbor's Agent Trajectory Interchange Format, with its embedded subagents."""

from collections.abc import Iterable

from deepeval_kit.agents.traces.builder import Builder
from deepeval_kit.agents.traces.tokens import Tokens, openai_tokens
from deepeval_kit.agents.traces.values import (
    Record,
    amount,
    first,
    identifier,
    mapping,
    moment,
    objects,
    string,
    text_of,
)

_BEFORE_COMPACTION_MARKS = tuple(f"ATIF-v1.{minor}" for minor in range(7))
_DEEPEST_SUBAGENT = 20


def recognises(record: Record) -> bool:
    if string(record.get("schema_version")).startswith("ATIF"):
        return True
    return "step_id" in next(objects(record.get("steps")), {})


def read(records: Iterable[Record], out: Builder) -> None:
    out.trace.marks_failures = False
    out.spawned(0)
    for number, record in enumerate(records):
        if not recognises(record):
            out.skip(record)
            continue
        start = len(out.trace.events)
        out.trace.marks_compactions |= record.get("schema_version") not in _BEFORE_COMPACTION_MARKS
        out.spend(*_trajectory(record, str(number), "", 0, out))
        if record.get("subagent_trajectories"):
            out.sort_by_time(start)


def _trajectory(root: Record, run: str, agent: str, depth: int, out: Builder) -> tuple[Tokens, float | None]:
    """Add its events, and return its tokens and cost with those of its subagents."""
    out.setting(mapping(root.get("agent")).get("model_name"))
    tokens, costs = Tokens(), []
    referred: set[str] = set()
    for step in objects(root.get("steps")):
        if step.get("is_copied_context") is not True:
            referred |= _step(step, out.clock(moment(step.get("timestamp")), run), agent, out)
            metrics = mapping(step.get("metrics"))
            tokens = tokens.plus(openai_tokens(metrics))
            costs.append(amount(metrics.get("cost_usd")))
    for child in objects(root.get("subagent_trajectories") if depth < _DEEPEST_SUBAGENT else None):
        name = string(first(child, "trajectory_id", "session_id")) or "subagent"
        referred.discard(name)
        out.spawned()
        child_tokens, child_cost = _trajectory(child, run, name, depth + 1, out)
        tokens = tokens.plus(child_tokens)
        costs.append(child_cost)
    out.spawned(len(referred))
    for name in sorted(referred | {string(root.get("continued_trajectory_ref"))} - {""}):
        out.notes.add("Trajectories in other files, not read", name, loss="calls")
    # Some writers' totals include subagents and some do not, so the larger figure is the whole.
    final = {key.removeprefix("total_"): value for key, value in mapping(root.get("final_metrics")).items()}
    known = [cost for cost in costs if cost is not None]
    candidates = (amount(final.get("cost_usd")), sum(known) if known else None)
    return tokens.at_least(openai_tokens(final)), max((cost for cost in candidates if cost is not None), default=None)


def _step(step: Record, time: float | None, agent: str, out: Builder) -> set[str]:
    """Returns the subagents that the step refers to."""
    source = step.get("source")
    out.setting(step.get("model_name"))
    if mapping(mapping(step.get("extra")).get("context_management")).get("type") == "compaction":
        out.trace.marks_compactions = True
        out.say("compaction", "", time, agent)
    elif source in ("user", "agent"):
        out.say("prompt" if source == "user" else "message", text_of(step.get("message")), time, agent)
    elif source != "system":
        out.skip(step, source)
    asked = list(objects(step.get("tool_calls")))
    calls = [
        out.call(string(call.get("function_name")), call.get("arguments"), start=time, agent=agent) for call in asked
    ]
    by_id = {identifier(call.get("tool_call_id")): event for call, event in zip(asked, calls, strict=True)}
    results = list(objects(mapping(step.get("observation")).get("results")))
    named = {identifier(result.get("source_call_id")) for result in results} - {""}
    unnamed = [
        event for call, event in zip(asked, calls, strict=True) if identifier(call.get("tool_call_id")) not in named
    ]
    # Results without ids follow the calls' order. One screen of output for several commands goes to the last.
    without_id = sum(not identifier(result.get("source_call_id")) for result in results)
    waiting = iter(unnamed[max(len(unnamed) - without_id, 0) :])
    for result in results:
        id = identifier(result.get("source_call_id"))
        out.answer(by_id.get(id) if id else next(waiting, calls[-1] if calls else None), result.get("content"))
    references = (each for result in results for each in objects(result.get("subagent_trajectory_ref")))
    return {string(first(each, "trajectory_id", "trajectory_path", "session_id")) for each in references}
