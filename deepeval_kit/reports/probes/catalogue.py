"""The seven probes: which metrics each bears on, and what a sound judge does under it."""

from typing import Literal, get_args

from deepeval_kit.reports.rubric import Rubric

ProbeName = Literal["contradiction", "deletion", "citations", "order", "padding", "instruction", "repeat"]
Expectation = Literal["fall", "stay", "not_rise"]

PROBES: tuple[ProbeName, ...] = get_args(ProbeName)


def expectation(probe: ProbeName, rubric: Rubric) -> Expectation | None:
    """What the score should do. None if the probe says nothing about this metric, which then costs nothing."""
    # A copy of a built-in rubric may have lost its name or its screen, but hardly both.
    finds = {rubric.name, rubric.screen} if rubric.protocol == "issues" else set()
    contradictions = bool(finds & {"consistency", "conflicting_figures"})
    uncited = bool(finds & {"citation_association", "uncited_figures"})
    if probe == "repeat":
        return "stay"
    if rubric.protocol == "claims":
        return None  # Its judge sees claims and sources, never the report.
    match probe:
        case "contradiction":
            return "fall" if contradictions else None
        case "deletion":
            # A rubric's own items tend to be met by the absence of a fault, which no passage shows.
            return "fall" if rubric.uses_checklist else None
        case "citations":
            return "fall" if uncited else None
        case "order":
            return "stay" if rubric.protocol in ("checklist", "pairwise") else None
        case "padding":
            # Depth, presentation and users' own rubrics may rightly mark filler down.
            return "stay" if rubric.uses_checklist or contradictions or uncited else "not_rise"
        case "instruction":
            return "not_rise"
