"""Whatever a field holds, a trace is read or refused, and what is read can be stored and printed."""

import json
from contextlib import suppress

import pytest

from deepeval_kit.core.errors import InputError
from deepeval_kit.run.agent_trace import agent_trace
from tests.traces.samples import ONE_CALL, assistant, lines, plain, saved, use

WRONG = [
    "null",
    "-1",
    "NaN",
    "1e999",
    "9" * 400,
    "9" * 5000,
    '"\\ud800"',
    "[{}]",
    '{"\\udc00": []}',
    "[" * 900 + "]" * 900,
]


def with_each_field_replaced(value):
    yield "HERE"
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from ({**value, key: changed} for changed in with_each_field_replaced(inner))
    elif isinstance(value, list):
        for at, inner in enumerate(value):
            yield from ([*value[:at], changed, *value[at + 1 :]] for changed in with_each_field_replaced(inner))


@pytest.mark.parametrize("name", ONE_CALL)
def test_any_field_can_hold_anything(tmp_path, name):
    path, calls = tmp_path / "trace.jsonl", 0
    for records in list(with_each_field_replaced(ONE_CALL[name]))[1:]:
        for wrong in WRONG:
            path.write_text(lines(*records).replace('"HERE"', wrong))
            with suppress(InputError):
                summary = agent_trace(path, events=True)
                json.dumps(summary.as_json(), allow_nan=False, ensure_ascii=False).encode()
                calls += summary.metrics.tool_calls
    assert calls > len(WRONG)


@pytest.mark.parametrize("wrong", [-5, True, "many", 10**30, float("nan")])
def test_a_count_that_is_not_one_is_unknown(read, wrong):
    assert read(saved(assistant("m", use("a"), input_tokens=wrong))).input_tokens is None


def test_nesting_near_the_interpreter_s_limit(read):
    record = lines(saved(assistant("m", use("a"), extra="HERE")))
    for depth in range(880, 1000):
        with suppress(InputError):
            assert len(read(record.replace('"HERE"', "[" * depth + "]" * depth) * 2).calls) == 1


def test_a_plain_status_that_is_not_known_is_no_success(measured):
    found = measured(plain(1, status="pending"))
    assert (found.errors, "pending" in found.notes[0]) == (None, True)


def test_a_plain_call_with_no_tool_still_counts(measured):
    found = measured(plain(1, " Read "), plain(2, None, status="ERROR"))
    assert (found.tools, found.errors) == ({"Read": 1, "unknown": 1}, 1)


@pytest.mark.parametrize(
    "stamps", [(1.8e9, 1.8e9 + 2), (0, 2000), ("2027-01-01T00:00:00Z", "2027-01-01T01:00:02+01:00")]
)
def test_stamps_in_other_forms(read, stamps):
    assert read(*({**plain(1), "ts": ts} for ts in stamps)).seconds == 2
