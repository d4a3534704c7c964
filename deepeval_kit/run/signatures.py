"""Says when two scores are comparable, and when a stored one is still good."""

from collections.abc import Sequence
from functools import cache, lru_cache

from deepeval_kit.core.digest import digest
from deepeval_kit.core.resources import PACKAGE
from deepeval_kit.core.score import PANEL
from deepeval_kit.judges.judge import Judge
from deepeval_kit.reports.protocols import SCORING_VERSION
from deepeval_kit.reports.protocols.marks import Case
from deepeval_kit.reports.rubric import Rubric
from deepeval_kit.store.scores import Basis

_SHORT = 8


def signature(rubric: Rubric, case: Case, judge: str) -> str:
    """What must match for two scores on a task to be comparable."""
    parts = [f"rubric:{rubric.name}@{rubric.fingerprint[:_SHORT]}", f"query:{digest(case.task.query)[:_SHORT]}"]
    if rubric.depends_on_checklist:
        parts.append(f"checklist:{digest([(item.text, item.weight) for item in case.task.checklist])[:_SHORT]}")
    if rubric.protocol == "pairwise" and case.baseline:
        parts.append(f"baseline:{case.baseline.system}")
    return "|".join([*parts, f"judge:{judge}", f"date:{case.as_of}", f"scoring:{SCORING_VERSION}"])


def signatures(rubric: Rubric, case: Case, judges: Sequence[Judge]) -> dict[str, str]:
    """For each rater, the panel included."""
    fingerprints = {judge.name: judge.fingerprint for judge in judges}
    if len(judges) > 1:
        fingerprints[PANEL] = digest(sorted(fingerprints.values()))
    return {name: signature(rubric, case, f"{name}@{value[:_SHORT]}") for name, value in fingerprints.items()}


def basis(rubric: Rubric, case: Case, judges: Sequence[Judge]) -> Basis:
    """Its recipe is a hash of all that a report's rows are made from. While that holds, they need no working out."""
    checklist = case.task.checklist_hash if rubric.depends_on_checklist else None
    baseline = digest(case.baseline.text) if rubric.protocol == "pairwise" and case.baseline else None
    sources = case.sources_state if rubric.protocol == "claims" else None
    method = (code_hash(), signatures(rubric, case, judges), [judge.location for judge in judges])
    # Categories and a blocked source change the arithmetic, though no question.
    labels = (
        ([item.category for item in case.task.checklist], sorted(case.task.attributes.items())) if checklist else None
    )
    return Basis(
        checklist, baseline, digest(method, _report_hash(case.attempt.text), checklist, baseline, sources, labels)
    )


@lru_cache(maxsize=1)
def _report_hash(text: str) -> str:
    # Each rubric asks for it in turn.
    return digest(text)


@cache
def code_hash() -> str:
    # Any change to the code works the rows out afresh, from stored judgements and so at no cost.
    return digest([path.read_text(encoding="utf-8") for path in sorted(PACKAGE.rglob("*.py"))])
