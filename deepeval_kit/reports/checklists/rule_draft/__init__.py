"""A checklist drafted from the query's own words, with no language model."""

from deepeval_kit.reports.checklists.rule_draft.draft import draft_by_rule

__all__ = ["draft_by_rule"]
