"""Protocols turn a judge's verdicts into numbers. Judges answer; this code calculates."""

from collections.abc import Callable, Coroutine, Mapping

from deepeval_kit.judges.judge import Judge
from deepeval_kit.reports.protocols.checklist import score_checklist
from deepeval_kit.reports.protocols.claims import score_claims
from deepeval_kit.reports.protocols.issues import score_issues
from deepeval_kit.reports.protocols.marks import Case, Mark
from deepeval_kit.reports.protocols.pairwise import score_pairwise
from deepeval_kit.reports.protocols.scale import score_scale
from deepeval_kit.reports.rubric import ProtocolName, Rubric

# Raise this when the same verdicts would give other numbers. It is part of every signature.
SCORING_VERSION = 1

# Each returns the total first, then the items.
PROTOCOLS: Mapping[ProtocolName, Callable[[Rubric, Case, Judge], Coroutine[None, None, list[Mark]]]] = {
    "checklist": score_checklist,
    "issues": score_issues,
    "scale": score_scale,
    "pairwise": score_pairwise,
    "claims": score_claims,
}
