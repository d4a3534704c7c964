"""Joins the layers into `composite`, the published score, and `earned`, which only results can raise."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from deepeval_kit.agents.checks.outcome import Structure
from deepeval_kit.agents.event import Trace
from deepeval_kit.agents.layers.conduct import Conduct, observe
from deepeval_kit.agents.layers.l1 import custom_parts, l1_of, proven_l1, task_parts
from deepeval_kit.agents.layers.l2 import custom_adjustments, l2_of, task_adjustments
from deepeval_kit.agents.layers.results import Layers
from deepeval_kit.agents.layers.rules import CompositeRules, Rules

if TYPE_CHECKING:
    from deepeval_kit.agents.suite import AgentTask

# Raise it when the same run and rules would get another score.
SCORING_VERSION = 1
METRICS = ("earned", "composite", "l0", "l1", "l2")

_NO_TRACE = "there is no trace"
_UNREADABLE = "the trace does not say what its calls did"
_NO_RANGES = "the task gives no ranges"
_NO_CHECKS = "a custom prompt has no checks"


def score_layers(
    rules: Rules, task: "AgentTask | None", structure: Structure | None, trace: Trace | None, *, crashed: str = ""
) -> Layers:
    """With no task, or no validators, it is a custom prompt. `crashed` says how the agent failed, which scores 0."""
    conduct = observe(trace, within=rules.l2.recovery.within, pause_seconds=rules.l2.pause_seconds) if trace else None
    l0 = 0.0 if crashed else structure.value if structure else None
    if task is None or task.is_custom_prompt:
        layers = _of_custom_prompt(rules, conduct)
    elif l0 is None:
        layers = Layers(fault=(structure and structure.fault) or "the task's checks were not made")
    else:
        layers = _of_task(rules, task, l0, conduct, is_blank=not (trace and trace.events))
    if crashed:
        zeros = {name: 0.0 for name in METRICS if getattr(layers, name) is not None or name == "composite"}
        layers = replace(layers, **zeros, parts=(), penalties=(), notes=(), fault="", crashed=crashed)  # type: ignore[arg-type]
    elif conduct and conduct.pauses:
        where = ", ".join(map(str, conduct.pauses[:10])) + ", ..." * (len(conduct.pauses) > 10)
        note = f"Over {rules.l2.pause_seconds:g} s passed before event {where}. Pauses cost nothing."
        layers = replace(layers, notes=(*layers.notes, note))
    return replace(layers, rules=rules.fingerprint)


def _of_task(rules: Rules, task: "AgentTask", l0: float, conduct: Conduct | None, *, is_blank: bool) -> Layers:
    has_ranges = bool(task.tool_calls or task.planning_ratio)
    # These depend on the task alone, so that losing a layer cannot hand its weight to L0.
    fixed = _weights(rules.composite, task, has_l1=has_ranges, has_l2=True)
    if conduct is None:
        note = "There is no trace, so L1 and L2 add nothing to `earned`."
        skipped = (("l1", _NO_TRACE), ("l2", _NO_TRACE))
        return Layers(
            l0, None, None, l0, _sum(fixed, {"l0": l0}), weights=(("l0", 1.0),), skipped=skipped, notes=(note,)
        )
    parts = task_parts(rules.l1, conduct, task.tool_calls, task.planning_ratio)
    most_calls = task.tool_calls[1] if task.tool_calls else None
    penalties = task_adjustments(rules.l2, conduct, has_inputs=task.has_inputs, most_calls=most_calls)
    l1, l2 = l1_of(parts), l2_of(each.points for each in penalties) if conduct.is_readable else None
    weights = _weights(rules.composite, task, has_l1=l1 is not None, has_l2=l2 is not None)
    proven = {"l1": proven_l1(parts), "l2": l2_of(each.proven for each in penalties) if conduct.is_readable else 0.0}
    notes: tuple[str, ...] = ()
    if is_blank or (not conduct.calls and task.tool_calls and task.tool_calls[0]):
        proven, notes = {}, ("The trace shows no work, so L1 and L2 add nothing to `earned`.",)
    elif round(proven["l1"] - (l1 or 0), 6) or proven["l2"] != l2:
        notes = (
            f"The trace leaves things out, so `earned` counts L1 as {proven['l1']:.4g} and L2 as {proven['l2']:.4g}.",
        )
    reasons = (("l1", l1, _UNREADABLE if has_ranges else _NO_RANGES), ("l2", l2, _UNREADABLE))
    return Layers(
        l0,
        l1,
        l2,
        composite=_sum(weights, {"l0": l0, "l1": l1, "l2": l2}),
        earned=_sum(fixed, {"l0": l0} | {name: value * l0 / 100 for name, value in proven.items()}),
        parts=parts,
        penalties=penalties if l2 is not None else (),
        weights=tuple(weights.items()),
        skipped=tuple((name, reason) for name, value, reason in reasons if value is None),
        notes=notes,
    )


def _of_custom_prompt(rules: Rules, conduct: Conduct | None) -> Layers:
    skipped = (("l0", _NO_CHECKS), ("earned", _NO_CHECKS))
    if conduct is None or not conduct.is_readable:
        return Layers(skipped=skipped, fault=_UNREADABLE if conduct else _NO_TRACE)
    parts, penalties = custom_parts(rules.custom, conduct), custom_adjustments(rules.custom, conduct)
    l1, l2 = l1_of(parts), l2_of(each.points for each in penalties)
    if l1 is None:
        return Layers(skipped=skipped, fault=_UNREADABLE)
    weights = rules.custom.weights.model_dump()
    composite = _sum(weights, {"l1": l1, "l2": l2})
    return Layers(None, l1, l2, composite, None, parts, penalties, tuple(weights.items()), skipped)


def _weights(rules: CompositeRules, task: "AgentTask", *, has_l1: bool, has_l2: bool) -> dict[str, float]:
    if has_l1 and has_l2 and task.weights:
        return {name: own / sum(task.weights) for name, own in zip(("l0", "l1", "l2"), task.weights, strict=True)}
    if has_l1 or has_l2:
        return (rules.weights if has_l1 and has_l2 else rules.without_l2 if has_l1 else rules.without_l1).model_dump()
    return {"l0": 1.0}


def _sum(weights: Mapping[str, float], values: Mapping[str, float | None]) -> float:
    return round(sum(weight * (values.get(name) or 0) for name, weight in weights.items()), 9)
