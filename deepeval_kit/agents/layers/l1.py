"""L1: the run's metrics against what the task expects."""

from collections.abc import Sequence

from deepeval_kit.agents.layers.conduct import Conduct
from deepeval_kit.agents.layers.results import Part
from deepeval_kit.agents.layers.rules import CustomRules, ErrorSteps, L1Rules, RangeSteps

Range = tuple[float, float]


def task_parts(rules: L1Rules, conduct: Conduct, calls: Range | None, ratio: Range | None) -> tuple[Part, ...]:
    """A part with no range does not apply. With neither range, L1 does not."""
    parts = []
    if calls:
        parts.append(_in_range("tool_calls", len(conduct.calls), calls, rules.tool_calls, rules.stretch))
    if ratio and conduct.unclear_before(conduct.first_write):
        steps, reason = rules.planning_ratio, "the trace does not say what every call before the first write did"
        parts.append(Part("planning_ratio", None, None, 0.0, steps.full, reason))
    elif ratio:
        measured = conduct.early_looks / len(conduct.calls) if conduct.calls else 0.0
        parts.append(_in_range("planning_ratio", measured, ratio, rules.planning_ratio, rules.stretch))
    return (*parts, _errors(rules.errors, conduct)) if parts else ()


def custom_parts(rules: CustomRules, conduct: Conduct) -> tuple[Part, ...]:
    steps, looks = rules.opening_look, opens_with_look(conduct)
    points = None if looks is None else steps.full if looks else steps.otherwise
    reason = {
        True: "the first call is a look",
        False: "the run does not open with a look",
        None: "the first call is unclear",
    }
    opening = Part(
        "opening_look", None if looks is None else int(looks), points, points or 0.0, steps.full, reason[looks]
    )
    return _errors(rules.errors, conduct), opening


def opens_with_look(conduct: Conduct) -> bool | None:
    first = conduct.calls[0] if conduct.calls else None
    if first and conduct.first_look == first != conduct.blind_write:
        return True
    return None if first and conduct.unclear_before(first) else False


def l1_of(parts: Sequence[Part]) -> float | None:
    """The share of the points, over the parts that are known."""
    available = sum(part.available for part in parts if part.points is not None)
    return 100 * sum(part.points or 0 for part in parts) / available if available else None


def proven_l1(parts: Sequence[Part]) -> float:
    """Over all the parts, with an unknown one earning nothing."""
    return 100 * sum(part.proven for part in parts) / sum(part.available for part in parts) if parts else 0.0


def _in_range(name: str, measured: float, bounds: Range, steps: RangeSteps, stretch: float) -> Part:
    low, high = bounds
    # Rounded, so that 7 calls of 100 are not below half of 0.14.
    if low <= round(measured, 9) <= high:
        points, place = steps.full, "within"
    elif round(low / stretch, 9) <= round(measured, 9) <= round(high * stretch, 9):
        points, place = steps.near, "near"
    else:
        points, place = steps.otherwise, "far from"
    return Part(name, measured, points, points, steps.full, f"{round(measured, 3):,} is {place} {low:g} to {high:g}")


def _errors(steps: ErrorSteps, conduct: Conduct) -> Part:
    def points(count: int) -> float:
        return steps.full if not count else steps.near if count <= steps.few else steps.otherwise

    if conduct.errors is None:
        return Part("errors", None, None, 0.0, steps.full, "the trace does not say whether calls failed")
    reason = f"{conduct.errors:,} of {len(conduct.calls):,} calls failed"
    if conduct.unsettled:
        reason += f", and {len(conduct.unsettled):,} had no recorded outcome"
    worst = points(conduct.errors + len(conduct.unsettled))
    return Part("errors", conduct.errors, points(conduct.errors), worst, steps.full, reason)
