from tests.traces.samples import (
    INIT,
    assistant,
    hook,
    lines,
    result,
    returned,
    said,
    saved,
    tool_hook,
    use,
    user,
)


def test_a_response_on_several_lines_is_counted_once_at_its_largest(measured):
    cache = {"cache_read_input_tokens": 100, "cache_creation_input_tokens": 20}
    found = measured(
        saved(assistant("m1", said("Looking."), output_tokens=1, **cache)),
        saved(assistant("m1", use("a"), output_tokens=30, **cache)),
        saved(returned("a")),
        saved(assistant("m1", use("b"), output_tokens=8, **cache)),
        saved(assistant("m2", said("No response."), model="<synthetic>")),
    )
    assert (found.input_tokens, found.cached_tokens, found.output_tokens) == (130, 100, 30)
    assert (found.tool_calls, found.events, found.cost) == (2, 3, None)


def test_records_that_a_resume_copied_are_not_counted_again(measured):
    first = [
        saved(user("Go", uuid="u")),
        saved(assistant("m", said("Yes"), use("a"))),
        saved(returned("a", is_error=True)),
    ]
    found = measured(*first, *first, saved(assistant("n", said("Yes"))), *first)
    assert (found.events, found.errors, found.input_tokens, found.notes) == (4, 1, 20, [])


def test_a_summary_and_a_result_are_not_prompts(read):
    trace = read(
        {"type": "file-history-snapshot"},
        saved(user("Start")),
        saved(assistant("m", use("a", file_path="x.py")), 1),
        saved(returned("a", [said("one"), said("two")]), 3),
        saved({"type": "system", "subtype": "compact_boundary"}),
        saved(user("Earlier...", isCompactSummary=True)),
        saved(user("<local-command-stdout>ok</local-command-stdout>")),
    )
    assert [event.kind for event in trace.events] == ["prompt", "call", "compaction"]
    [call] = trace.calls
    assert (call.target, call.text, call.failed, call.end - call.start, trace.notes) == (
        "x.py",
        "one\ntwo",
        False,
        2,
        [],
    )


def test_subagent_files_are_read_with_their_session_and_no_other(read, tmp_path):
    def write(name, id, second, session="s1"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        records = [assistant(id, use(id, "Grep")), returned(id), assistant("shared")]
        (tmp_path / name).write_text(lines(*(saved(each, second, session, isSidechain=True) for each in records)))

    write("s1/subagents/workflows/agent-deep.jsonl", "d", 3)
    write("agent-old.jsonl", "o", 2)
    write("agent-stranger.jsonl", "x", 2, session="s2")
    trace = read(saved(assistant("shared", use("a", "Agent")), 1), saved(assistant("m", use("b", "Edit")), 9))
    assert [(call.tool, call.agent) for call in trace.calls] == [
        ("Agent", ""),
        ("Grep", "old"),
        ("Grep", "deep"),
        ("Edit", ""),
    ]
    assert (trace.input_tokens, trace.subagents) == (40, 1)


def test_a_session_id_cannot_lead_out_of_the_folder(read, tmp_path):
    (tmp_path / "a/b/subagents").mkdir(parents=True)
    (tmp_path / "a/b/subagents/agent-1.jsonl").write_text(lines(saved(assistant("m", use("a")))))
    assert not read(saved(user("Go"), session=str(tmp_path / "a/b"))).calls


def test_the_time_between_sessions_is_not_counted(read):
    moments = [(0, "a"), (5, "a"), (3, "b"), (7, "b"), (50, "c"), (52, "c")]
    assert read(*(saved(user("Go"), second, session) for second, session in moments)).seconds == 9


def test_a_stream_takes_its_totals_from_the_result_of_each_invocation(measured):
    turn = [INIT, {"type": "stream_event"}, assistant("m", use("a")), returned("a")]
    found = measured(*turn, result(100, 20, 0.25), *turn, result(300, 30, 0.5))
    assert (found.tool_calls, found.input_tokens, found.output_tokens) == (2, 400, 50)
    assert (found.cost, found.seconds, found.notes) == (0.75, 3, [])


def by_model(given, made):
    return {"modelUsage": {"x": {"inputTokens": given, "outputTokens": made}}}


def test_a_stream_includes_the_usage_of_subagents(read):
    inner = {**assistant("n", use("b")), "parent_tool_use_id": "a"}
    trace = read(INIT, assistant("m", use("a", "Task")), inner, result(100, 20, 1, **by_model(170, 25)))
    assert (trace.input_tokens, trace.output_tokens, trace.subagents, trace.calls[1].agent) == (170, 25, 1, "a")


def test_one_process_restates_its_cost_and_two_do_not(read):
    first = [INIT, result(100, 20, 1, **by_model(100, 20)), INIT]
    one = read(*first, result(300, 30, 3, **by_model(400, 50)))
    two = read(*first, result(300, 30, 2, **by_model(300, 30)))
    assert (one.input_tokens, one.cost) == (two.input_tokens, two.cost) == (400, 3)


def test_a_killed_invocation_keeps_the_tokens_of_its_messages(read):
    trace = read(INIT, assistant("m", said("a")), INIT, result(100, 20, 1), INIT, assistant("n", said("b")))
    assert (trace.input_tokens, trace.output_tokens) == (120, 30)
    assert "no result record" in trace.notes[0]


def test_a_result_can_fail_under_the_subtype_success(read):
    assert read(result(0, 0, 0, subtype="success", is_error=True, result="Overloaded")).run_errors == ["Overloaded"]


def test_hooks_pair_by_id_in_any_order_and_count_failures(measured, read):
    records = [
        hook("SessionStart", -500),
        hook("UserPromptSubmit", 0, prompt="Go"),
        tool_hook("PreToolUse", "a", 2),
        tool_hook("PostToolUseFailure", "b", 3, command="false", error="Exit code 1"),
        tool_hook("PreToolUse", "b", 4, command="false"),
        tool_hook("PostToolUse", "a", 5, tool_response={"stdout": "x.py"}),
        tool_hook("PostToolUse", "a", 5),
        hook("SubagentStart", 6, agent_id="sub"),
        tool_hook("PreToolUse", "blocked", 6, agent_id="sub"),
        hook("PreCompact", 7),
        hook("Stop", 10),
    ]
    found = measured(*records)
    assert (found.tool_calls, found.errors, found.subagent_spawns, found.compactions) == (3, 1, 1, 1)
    assert (found.seconds, found.planning_time_ratio, found.input_tokens) == (10, 0.2, None)
    assert [(call.failed, call.agent) for call in read(*records).calls] == [(False, ""), (True, ""), (None, "sub")]


def test_hooks_without_stamps_or_ids(measured):
    found = measured(
        *[tool_hook("PreToolUse", None), tool_hook("PostToolUse", None)] * 2, tool_hook("PostToolUse", None)
    )
    assert (found.tool_calls, found.errors, found.seconds, found.planning_time_ratio) == (3, 0, None, None)
