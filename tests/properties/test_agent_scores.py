import pytest
from hypothesis import given
from hypothesis import strategies as st

from deepeval_kit.agents.checks.outcome import Checked, Structure
from deepeval_kit.agents.layers.roll_up import RunResult, roll_up
from tests.layers.samples import call, scored

ACTIONS = [
    ("Read", "a"),
    ("Read", "b"),
    ("Write", "a"),
    ("Edit", "b"),
    ("Bash", "make"),
    ("Bash", "cat a"),
    ("Odd", ""),
]
calls = st.builds(
    lambda action, failed: call(*action, failed), st.sampled_from(ACTIONS), st.sampled_from([False, True, None])
)
traces = st.lists(calls, max_size=14) | st.none()
tasks = st.fixed_dictionaries(
    {
        "tool_calls": st.sampled_from([None, (0, 2), (4, 10)]),
        "planning_ratio": st.sampled_from([None, (0.14, 0.36)]),
        "weights": st.sampled_from([None, (0.4, 0.4, 0.2), (1, 0, 3)]),
        "has_inputs": st.booleans(),
    }
)
percentages = st.integers(0, 100)
checks = st.lists(st.tuples(st.integers(1, 50), st.sampled_from([0, 0.3, 1])), min_size=1, max_size=6)


def l0_of(checks, *more):
    return Structure((*(Checked("1", "python", "", points, share, "") for points, share in checks), *more)).value


@given(checks)
def test_l0_lies_between_its_checks_and_rises_with_each(checks):
    (points, share), *rest = checks
    shares = [100 * share for _, share in checks]
    assert min(shares) - 1e-9 <= l0_of(checks) <= max(shares) + 1e-9
    assert (l0_of([(points, 1), *rest]) > l0_of(checks)) == (share < 1)


@given(checks)
def test_a_gate_can_only_take_away_and_a_fault_leaves_no_score(checks):
    gated = [l0_of(checks, Checked("g", "python", "", 0, share, "", gate=True)) for share in (1, 0.9, None)]
    assert gated == [l0_of(checks), 0, None]


@given(traces, tasks, percentages)
def test_scores_are_bounded_and_conduct_earns_no_more_than_the_result(trace, task, l0):
    layers = scored(trace, l0, **task)
    known = [value for value in (layers.l0, layers.l1, layers.l2) if value is not None]
    assert all(0 <= value <= 100 for value in known)
    assert min(known) - 1e-6 <= layers.composite <= max(known) + 1e-6
    assert 0 <= layers.earned <= l0 + 1e-6


@given(traces, tasks, percentages, percentages)
def test_a_better_result_scores_higher(trace, task, one, other):
    worse, better = (scored(trace, l0, **task) for l0 in (min(one, other), max(one, other)))
    assert (better.earned > worse.earned, better.composite > worse.composite) == (one != other,) * 2


@given(traces, tasks, percentages)
def test_losing_the_trace_or_crashing_gains_nothing(trace, task, l0):
    assert scored(None, l0, **task).earned <= scored(trace, l0, **task).earned
    crashed = scored(trace, l0, crashed="It timed out.", **task)
    assert (crashed.earned, crashed.composite) == (0, 0)


@given(st.dictionaries(st.tuples(st.sampled_from("abc"), st.sampled_from("xyz")), percentages, min_size=1))
def test_repeating_a_task_or_failing_to_run_it_does_not_move_the_roll_up(earned):
    runs = [RunResult(domain + task, "s", 0, domain, "", earned=value) for (domain, task), value in earned.items()]
    more = [runs[0], RunResult("new", "s", 0, runs[0].domain, "", fault="No checks.")]
    assert roll_up(runs + more).earned == pytest.approx(roll_up(runs).earned)
