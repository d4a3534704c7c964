import json

import pytest

from deepeval_kit.core.errors import InputError
from tests.traces.samples import (
    ONE_CALL,
    T0,
    answers,
    asks,
    atif,
    item,
    mini,
    mini_call,
    opencode,
    otlp,
    response,
    returned,
    span,
    step,
    thread,
    tool_span,
    turn_end,
    use,
)


@pytest.mark.parametrize("name", ONE_CALL)
def test_each_format_is_recognised(read, name):
    trace = read(*ONE_CALL[name])
    assert (trace.format, [call.target for call in trace.calls], trace.notes) == (name, ["ls"], [])
    assert read(*ONE_CALL[name], format=name) == trace
    assert read(json.dumps(ONE_CALL[name], indent=2, sort_keys=True)).calls == trace.calls


def test_codex_counts_each_item_once_and_each_kind_of_failure(read):
    trace = read(
        thread(),
        item("0", stage="started", command="make"),
        item("0", stage="updated", command="make"),
        item("0", command="make", status="completed", exit_code=2),
        item("0", command="make", status="completed", exit_code=2),
        item("1", command="rm x", status="declined"),
        item("2", "web_search", "started", query=""),
        item("2", "web_search", query="tides"),
        item("3", "error", message="not fatal"),
        item("4", "todo_list"),
        item("5", "file_change", changes=[{"path": "a"}, {"path": "b"}], status="completed"),
        item("6", stage="started", command="sleep 99"),
        {"type": "turn.failed", "error": {"message": "Quota"}},
        texts=False,
    )
    expected = [("make", True), ("rm x", True), ("tides", False), ("a", False), ("sleep 99", None)]
    assert [(call.target, call.failed) for call in trace.calls] == expected
    assert (len(trace.calls[3].arguments["changes"]), trace.run_errors) == (2, ["Quota"])


def test_codex_usage_is_cumulative_for_each_thread_and_ids_start_again(measured):
    call = item("item_0", command="ls")
    found = measured(
        *(thread(), call, turn_end(100, 10)),
        *(thread("t2"), call, turn_end(7, 1)),
        *(thread(), call, turn_end(250, 30)),
    )
    assert (found.tool_calls, found.input_tokens, found.cached_tokens, found.output_tokens) == (3, 257, 8, 31)
    assert (found.seconds, found.compactions, found.cost) == (None, None, None)


def test_codex_usage_that_falls_began_again(read):
    assert read(thread(), turn_end(100, 10), thread(), turn_end(40, 3)).input_tokens == 140


def test_opencode_checks_the_exit_code_and_sums_steps(read):
    tokens = {"input": 10, "output": 5, "reasoning": 2, "cache": {"read": 100, "write": 20}}
    late = {"status": "completed", "metadata": {"exit": 1}, "time": {"start": T0 * 1000, "end": (T0 + 4) * 1000}}
    trace = read(
        opencode("tool_use", 2, tool="read", state={"status": "error", "input": {"filePath": "x"}, "error": "Absent"}),
        opencode("tool_use", 4, tool="bash", state=late),
        opencode("step_finish", 5, cost=0.25, tokens=tokens),
        opencode("step_finish", 6, cost=0.5, tokens={**tokens, "total": 135}),
    )
    assert [(call.tool, call.target, call.failed) for call in trace.calls] == [("bash", "", True), ("read", "x", True)]
    assert (trace.input_tokens, trace.output_tokens, trace.cost, trace.seconds) == (260, 7 + 5, 0.75, 6)


def test_chat_pairs_repeated_ids_and_keeps_malformed_arguments(read, measured):
    messages = [
        asks(("a", "one", "{}")),
        asks(("a", "two", '{"query": "ti')),
        answers("a", "Error: second"),
        answers("a", "first"),
        {"role": "assistant", "tool_calls": [{"id": "b", "name": "flat", "arguments": {"url": "https://a.example"}}]},
    ]
    expected = [("one", "", "first"), ("two", '{"query": "ti', "Error: second"), ("flat", "https://a.example", "")]
    assert [(call.tool, call.target, call.text) for call in read(messages).calls] == expected
    found = measured(messages)
    assert (found.errors, found.input_tokens, found.subagent_spawns) == (None, None, None)
    assert measured([{"role": "user", "content": "Hello"}]).errors is None


def test_chat_completions_give_their_usage(measured):
    completion = {
        "choices": [{"message": asks(("a", "f", "{}"))}],
        "usage": {"prompt_tokens": 9, "completion_tokens": 2},
    }
    found = measured(completion, completion)
    assert (found.tool_calls, found.input_tokens, found.output_tokens, found.estimated_tokens) == (2, 18, 4, None)


def test_anthropic_blocks_in_a_list_of_messages_are_calls(measured):
    found = measured(
        [{"role": "assistant", "content": [use("a")]}, {"role": "user", **returned("a", is_error=True)["message"]}]
    )
    assert (found.tool_calls, found.errors, found.events) == (1, 1, 1)


def test_responses_keep_visited_urls_apart_from_cited_ones(read):
    search = {"type": "search", "queries": ["tides"], "sources": [{"type": "url", "url": "https://found.example"}]}
    text = {"type": "output_text", "text": "High.", "annotations": [{"url": "https://cited.example"}]}
    trace = read(
        response(
            {"type": "reasoning", "summary": []},
            {"type": "web_search_call", "status": "completed", "action": search},
            {
                "type": "web_search_call",
                "status": "failed",
                "action": {"type": "open_page", "url": "https://b.example"},
            },
            {"type": "function_call", "status": "completed", "call_id": "a", "name": "f", "arguments": "{}"},
            {"type": "message", "role": "assistant", "content": [text]},
            incomplete_details={"reason": "max_output_tokens"},
        )
    )
    expected = [
        ("tides", "https://found.example", False),
        ("https://b.example", "", True),
        ("", "", None),
        ("", "High.\n\nSource: <https://cited.example>", None),
    ]
    assert [(event.target, event.text, event.failed) for event in trace.events] == expected
    assert (trace.input_tokens, trace.cached_tokens, trace.seconds, trace.run_errors) == (
        100,
        40,
        None,
        ["max_output_tokens"],
    )


def test_a_list_of_responses_items_is_not_taken_for_chat(read):
    talk, call = [{"role": "user", "content": "Go"}], {"type": "function_call", "call_id": "a", "name": "f"}
    assert read([*talk, *talk, call]).format == "openai-responses"
    assert len(read([*talk * 60, call]).calls) == len(read({"messages": [*talk, call]}).calls) == 1


def test_atif_leaves_out_copied_context_and_pairs_results_without_ids(read):
    trace = read(
        atif(
            step("old", is_copied_context=True),
            step("a", "b", "c", results=[{"content": "A"}, {"source_call_id": "b", "content": "B"}, {"content": "C"}]),
            step("d", "e", results=[{"content": "screen"}]),
        )
    )
    assert [call.text for call in trace.calls] == ["A", "B", "C", "", "screen"]
    assert (trace.input_tokens, trace.cost) == (20, 1)


@pytest.mark.parametrize("final", [10, 20])
def test_atif_counts_subagents_once_whether_or_not_the_totals_hold_them(measured, final):
    parent = step("a", results=[{"subagent_trajectory_ref": [{"trajectory_id": "child"}]}])
    child = atif(step("b"), trajectory_id="child")
    found = measured(atif(parent, subagent_trajectories=[child], final_metrics={"total_prompt_tokens": final}))
    assert (found.tool_calls, found.input_tokens, found.subagent_spawns, found.errors) == (2, 20, 1, None)


@pytest.mark.parametrize("has_trajectory", [True, False])
def test_swe_agent_counts_its_history_or_its_trajectory(read, has_trajectory):
    actions = ['open "my file.py" 10', "edit 1:1\nx\nend_of_edit", "python x.py", "str_replace_editor view /a.py"]
    history = [{"role": "assistant", "action": "ls", "is_demo": True}]
    for action in actions:
        history += [{"role": "assistant", "action": action}, {"role": "tool", "content": "ok", "tool_call_ids": ["a"]}]
    steps = {"trajectory": [{"action": action, "observation": "ok"} for action in actions]} if has_trajectory else {}
    expected = [
        ("open", "my file.py"),
        ("edit", "my file.py"),
        ("bash", "python x.py"),
        ("str_replace_editor", "/a.py"),
    ]
    calls = read({"history": history, **steps}).calls
    assert [(call.tool, call.target) for call in calls] == expected
    assert {(call.text, call.failed) for call in calls} == {("ok", None)}


def test_mini_swe_agent_s_submission_is_not_an_error(read):
    messages = [
        *mini_call("a", "rm x", -1, "action was not executed"),
        *mini_call("b", "echo COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT", -1, "action was not executed"),
        {"role": "exit"},
    ]
    trace = read(mini(messages))
    assert ([call.failed for call in trace.calls], trace.input_tokens, trace.cost) == ([True, False], 20, 0.25)
    assert read(mini(messages, 0.0, cost_tracking="ignore_errors")).cost is None


def test_mini_swe_agent_in_text_mode(read):
    turns = [
        "Fix it",
        "```bash\ncat x\n```",
        "<returncode>1</returncode>",
        "```bash\na\n```\n```bash\nb\n```",
        "One only",
    ]
    trace = read([{"role": ("user", "assistant")[at % 2], "content": text} for at, text in enumerate(turns)])
    assert (trace.format, [(call.target, call.failed) for call in trace.calls]) == ("mini-swe-agent", [("cat x", True)])


def test_otel_counts_the_innermost_usage_and_sorts_by_start(read):
    usage = {"usage__input_tokens": 100, "usage__output_tokens": 7}
    trace = read(
        otlp(
            tool_span("late", "second", start=5, code=2),
            span("inner", "between", **usage),
            span("between", "outer"),
            span("outer", **usage),
            span("old", usage__prompt_tokens=10, usage__completion_tokens=1),
            tool_span("early", "first", start=2, code="STATUS_CODE_OK"),
            tool_span("early", "first", start=2),
        )
    )
    assert [(call.tool, call.failed) for call in trace.calls] == [("first", False), ("second", True)]
    assert (trace.input_tokens, trace.output_tokens, trace.seconds, trace.subagents) == (110, 8, 6, None)


def test_otel_keeps_the_usage_of_a_model_whose_tool_runs_an_agent(read):
    trace = read(
        otlp(
            span("root", operation__name="invoke_agent", agent__name="lead", usage__input_tokens=130),
            span("model", "root", usage__input_tokens=100),
            tool_span("tool", "delegate", "model"),
            span("sub", "tool", operation__name="invoke_agent", agent__name="scout"),
            span("its-model", "sub", usage__input_tokens=30),
            tool_span("its-tool", "read", "sub", start=1),
        )
    )
    assert (trace.input_tokens, trace.subagents, [call.agent for call in trace.calls]) == (130, 1, ["", "scout"])


def test_otel_takes_calls_from_messages_only_where_tools_have_no_spans(read):
    call = {"role": "assistant", "parts": [{"type": "tool_call", "id": "c", "name": "f", "arguments": {"path": "x"}}]}
    answer = {"role": "tool", "parts": [{"type": "tool_call_response", "id": "c", "response": "text"}]}
    models = [
        span("1", output__messages=json.dumps([call])),
        span("2", start=3, input__messages=json.dumps([call, answer])),
    ]
    for spans, failed in [(models, None), ([*models, tool_span("3", "f", tool__call__id="c")], False)]:
        assert [(call.target, call.text, call.failed) for call in read(otlp(*spans)).calls] == [("x", "text", failed)]


def test_spans_of_another_convention_are_refused_rather_than_read_as_no_calls(read):
    with pytest.raises(InputError, match="GenAI"):
        read(otlp(span("a")))
