"""Presentation checks that need no judge. A rubric's item names one with `rule`."""

from collections.abc import Callable, Mapping
from types import MappingProxyType

from deepeval_kit.core.question import Verdict
from deepeval_kit.reports.rules.cross_references import citations_listed, references_cited
from deepeval_kit.reports.rules.markdown import valid_markdown
from deepeval_kit.reports.rules.numbering import citation_numbering
from deepeval_kit.reports.rules.reference_list import one_reference_list
from deepeval_kit.reports.rules.style import one_citation_style

RULES: Mapping[str, Callable[[str], Verdict]] = MappingProxyType(
    {
        "references_cited": references_cited,
        "citations_listed": citations_listed,
        "one_reference_list": one_reference_list,
        "one_citation_style": one_citation_style,
        "valid_markdown": valid_markdown,
        "citation_numbering": citation_numbering,
    }
)

__all__ = ["RULES"]
