"""Says when two scores are comparable, and when a stored one is still good."""

from collections.abc import Sequence
from functools import cache

from deepeval_kit.core.digest import digest
from deepeval_kit.core.resources import PACKAGE
from deepeval_kit.core.score import PANEL
from deepeval_kit.judges.judge import Judge
from deepeval_kit.reports.protocols import SCORING_VERSION
from deepeval_kit.reports.protocols.marks import Case
from deepeval_kit.reports.rubric import Rubric

_SHORT = 8


def signatures(rubric: Rubric, case: Case, judges: Sequence[Judge]) -> dict[str, str]:
    """For each rater, the panel included: what must match for two of its scores on a task to be comparable."""
    parts = [f"rubric:{rubric.name}@{rubric.fingerprint[:_SHORT]}", f"query:{digest(case.task.query)[:_SHORT]}"]
    if rubric.protocol == "checklist" and rubric.items is None:
        parts.append(f"checklist:{digest([(item.text, item.weight) for item in case.task.checklist])[:_SHORT]}")
    if rubric.protocol == "pairwise" and case.baseline:
        parts.append(f"baseline:{case.baseline.system}")
    fingerprints = {judge.name: judge.fingerprint for judge in judges}
    if len(judges) > 1:
        fingerprints[PANEL] = digest(sorted(fingerprints.values()))
    rest = f"date:{case.as_of}|scoring:{SCORING_VERSION}"
    return {name: "|".join([*parts, f"judge:{name}@{value[:_SHORT]}", rest]) for name, value in fingerprints.items()}


def recipe(rubric: Rubric, case: Case, judges: Sequence[Judge]) -> str:
    """A hash of all that a report's rows for a metric are made from. While it holds, they need no working out."""
    baseline = case.baseline.text if rubric.protocol == "pairwise" and case.baseline else None
    item_ids = [item.id for item in case.task.checklist]
    locations = [judge.location for judge in judges]
    return digest(_code_hash(), signatures(rubric, case, judges), locations, item_ids, case.attempt.text, baseline)


@cache
def _code_hash() -> str:
    # Any change to the code works the rows out afresh, from stored judgements and so at no cost.
    return digest([path.read_text(encoding="utf-8") for path in sorted(PACKAGE.rglob("*.py"))])
