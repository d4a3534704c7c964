"""Third-party traces. The expected figures were worked out from the files, not from the readers."""

import pytest

from deepeval_kit.agents.metrics import measure
from deepeval_kit.agents.traces import read_trace
from tests.real_data import real_data

_ = None
# Calls, errors, tokens in, tokens out, cost, seconds, subagents, compactions. The folder names the format.
EXPECTED = {
    "atif/harbor_terminus2_invalid_json.json": (3, _, 682 + 785 + 850 + 100, 200, 0.0080425, _, 0, _),
    "atif/openhands_hello-world.trajectory.json": (2, _, 220, 80, 0.00135, _, 0, _),
    "atif/parallel_tools_mixed_results.json": (3, _, 1200, 105, 0.005, 5, 0, _),
    "atif/v17_embedded_subagents.json": (1, _, 42 + 25, 12 + 9, _, 3, 1, 1),
    "claude-code-session/agent-atest01.jsonl": (1, 0, 80 + 120, 20 + 40, _, 3, 0, 0),
    "claude-code-session/agent_session.jsonl": (2, 0, 300 + 200, 80 + 60, _, 7, 1, 0),
    "claude-code-session/compaction_session.jsonl": (0, 0, 180, 40, _, 1803, 0, 1),
    "claude-code-session/edge_cases.jsonl": (3, 1, 35 + 200 + 85 + 168, 145 + 25 + 180 + 85, _, 210, 0, 0),
    "claude-code-session/tool_call_conversation.jsonl": (1, 0, 200 + 100 + 50 + 250, 90, _, 3, 0, 0),
    "claude-code-stream/claude_stream_json_session.jsonl": (2, 0, 130 + 40, 76 + 12, 0.013345, 3.65, 0, 0),
    "claude-code-stream/sample-turns.json": (3, 0, 150 + 300 + 225 + 270, 75 + 50 + 80 + 60, 0.0347, 18.75, 0, 0),
    "codex-exec/codex_exec_json_all_formats.jsonl": (7, 3, 1840, 732, _, _, 0, _),
    "codex-exec/codex_exec_json_phase_and_unknown.jsonl": (1, 0, 10, 5, _, _, 1, _),
    "codex-exec/json_session.jsonl": (1, 0, 50787, 354, _, _, 0, _),
    "mini-swe-agent/github_issue.traj.json": (10, 2, _, _, _, _, _, _),
    "mini-swe-agent/v2_scripted.traj.json": (4, 1, 400, 40, _, 0.198, _, _),
    "openai-chat/tau_airline_0.json": (8, _, _, _, _, _, _, _),
    "openai-chat/tau_airline_2.json": (7, _, _, _, _, _, _, _),
    "openai-responses/openai-code-interpreter-tool.1.json": (3, 0, 2283, 1928, _, _, _, _),
    "openai-responses/openai-web-search-tool.1.json": (3, 0, 19681, 3773, _, _, _, _),
    "opencode/opencode_stream_error.jsonl": (0, 0, _, _, _, 1, 0, _),
    "opencode/opencode_stream_success.jsonl": (1, 0, 21772 + 671 + 21415, 118, 0.001, 4.935, 0, _),
    "otel/OPENAI_trace.json": (2, 0, 269 + 359 + 392, 16 + 14 + 46, 0.0001248, 1.227, 0, _),
    "otel/otel_genai_client_span_tool_calls.json": (1, _, 97, 52, _, _, _, _),
    "otel/otel_genai_tool_execution_span.json": (1, _, _, _, _, _, _, _),
    "otel/tempo_export_with_batches.json": (1, 0, 4648, 129, _, 4.661, 0, _),
    "swe-agent/6e44b9__sweagenttestrepo-1c2844.traj": (5, _, 7141, 243, 0.01952, _, _, _),
    "swe-agent/function_calling_simple.traj": (5, _, _, _, _, _, _, _),
}


@pytest.mark.parametrize("texts", [True, False])
@pytest.mark.parametrize("name", EXPECTED)
def test_the_figures(name, texts):
    m = measure(read_trace(real_data("traces", name), texts=texts))
    assert m.format == name.partition("/")[0]
    found = (
        m.tool_calls,
        m.errors,
        m.input_tokens,
        m.output_tokens,
        m.cost,
        m.seconds,
        m.subagent_spawns,
        m.compactions,
    )
    assert found == pytest.approx(EXPECTED[name])


def test_no_sample_is_left_out():
    folder = real_data("traces")
    assert {path.relative_to(folder).as_posix() for path in folder.glob("[a-z]*/*")} == set(EXPECTED)


def test_repeated_ids_get_their_own_results():
    calls = read_trace(real_data("traces/openai-chat/tau_airline_0.json")).calls
    assert [call.text for call in calls if call.tool == "calculate"] == ["255.0", "55.0"]
