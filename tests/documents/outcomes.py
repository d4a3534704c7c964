"""What a converted report cites, and which presentation rules it fails."""

from deepeval_kit.core.question import UNMET
from deepeval_kit.reports.parsing import parse_report
from deepeval_kit.reports.rules import RULES

A, B = "https://a.org/p", "https://b.org/q"


def claims(text):
    cited = [statement for statement in parse_report(text).statements if statement.citations]
    return {statement.text: [url for citation in statement.citations for url in citation.urls] for statement in cited}


def failed_rules(text):
    return [name for name, rule in RULES.items() if rule(text).answer == UNMET]
