"""L2: penalties and one bonus, each with the events that it is about."""

from collections.abc import Iterable, Iterator, Sequence

from deepeval_kit.agents.layers.conduct import Conduct
from deepeval_kit.agents.layers.l1 import opens_with_look
from deepeval_kit.agents.layers.results import Adjustment
from deepeval_kit.agents.layers.rules import CustomRules, L2Rules, Once

_TITLES = {
    "shell_read": "Read a file with cat, head, tail or less, though it has a tool for reading",
    "shell_write": "Wrote a file with echo or printf, though it has a tool for writing",
    "inputs_unread": "Wrote before looking at the task's input files",
    "repeated_read": "Read again what it had read, with no change in between",
    "failed_call": "A call failed",
    "too_many_calls": "Made far more calls than the task needs",
    "blind_write": "Wrote a file before looking at any",
    "no_opening_look": "Did not open with a look",
    "recovery": "Repeated a failed call with success",
}
# Enough to reach any rule's limit.
_COUNTLESS = 10**9


def task_adjustments(
    rules: L2Rules, conduct: Conduct, *, has_inputs: bool, most_calls: float | None
) -> tuple[Adjustment, ...]:
    """Only the rules that apply to the run, or may."""
    return _applying([*_shell_use(rules, conduct), *_habits(rules, conduct, has_inputs, most_calls)])


def custom_adjustments(rules: CustomRules, conduct: Conduct) -> tuple[Adjustment, ...]:
    opening = [] if opens_with_look(conduct) is not False else conduct.calls[:1]
    lost = rules.no_opening_look.total(opens_with_look(conduct) is False)
    return _applying(
        [
            _penalty("blind_write", rules.blind_write, _listed(conduct.blind_write)),
            _penalty("failed_call", rules.failed_call, conduct.failed),
            Adjustment("no_opening_look", _TITLES["no_opening_look"], -lost, -lost, tuple(opening)),
        ]
    )


def l2_of(points: Iterable[float]) -> float:
    return min(100.0, max(0.0, 100.0 + sum(points)))


def _shell_use(rules: L2Rules, conduct: Conduct) -> Iterator[Adjustment]:
    """Only an agent that used a file tool is known to have had the choice."""
    for name, rule, events, has_tool in (
        ("shell_read", rules.shell_read, conduct.cats, conduct.has_read_tool),
        ("shell_write", rules.shell_write, conduct.echoes, conduct.has_write_tool),
    ):
        unproven = len(conduct.unclear) + (0 if has_tool else len(events))
        may_have_tool = has_tool or conduct.may_have_file_tools
        yield _penalty(name, rule, events if has_tool else [], unproven if may_have_tool else 0)


def _habits(rules: L2Rules, conduct: Conduct, has_inputs: bool, most_calls: float | None) -> Iterator[Adjustment]:
    may_be_blind = len(conduct.unclear_before(conduct.first_look))
    if has_inputs:
        yield _penalty("inputs_unread", rules.inputs_unread, _listed(conduct.blind_write), may_be_blind)
    yield _penalty("blind_write", rules.blind_write, _listed(conduct.blind_creation), may_be_blind)
    hidden_repeats = _COUNTLESS if conduct.unclear or conduct.may_hide_repeats else 0
    yield _penalty("repeated_read", rules.repeated_read, conduct.repeats, hidden_repeats)
    yield _penalty("failed_call", rules.failed_call, conduct.failed, len(conduct.unsettled))
    if most_calls is not None:
        allowed = int(most_calls * rules.too_many_calls.times)
        yield _penalty("too_many_calls", rules.too_many_calls, conduct.calls[allowed : allowed + 1])
    bonus = rules.recovery.total(len(conduct.recoveries))
    events = tuple(sorted({position for pair in conduct.recoveries for position in pair}))
    yield Adjustment("recovery", _TITLES["recovery"], bonus, bonus, events)


def _penalty(name: str, rule: Once, events: Sequence[int], unproven: int = 0) -> Adjustment:
    """`unproven` is how many more times the rule may have been broken, for all that the trace says."""
    known, worst = rule.total(len(events)), rule.total(len(events) + unproven)
    reason = f"`earned` takes off {min(worst, 100):g}, which the trace cannot rule out" if worst > known else ""
    return Adjustment(name, _TITLES[name], 0.0 - known, 0.0 - worst, tuple(events), reason)


def _applying(adjustments: Iterable[Adjustment]) -> tuple[Adjustment, ...]:
    return tuple(each for each in adjustments if each.proven)


def _listed(position: int | None) -> list[int]:
    return [] if position is None else [position]
