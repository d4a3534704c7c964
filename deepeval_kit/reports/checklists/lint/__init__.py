"""Faults of a checklist, found by rule in its wording and in the results that it gave."""

from deepeval_kit.reports.checklists.lint.complaint import Complaint, ComplaintKind
from deepeval_kit.reports.checklists.lint.task import lint_task

__all__ = ["Complaint", "ComplaintKind", "lint_task"]
