from datetime import date

from deepeval_kit.core.question import Document, Question
from deepeval_kit.reports.screens import SCREENS


def ask(screen, report, item="", query=""):
    """Run a screen, and check what holds for every verdict."""
    question = Question("choice" if screen == "coverage" else "findings", "", item, screen=screen)
    verdict = SCREENS[screen](Document(report, query, date(2026, 1, 1)), question)
    assert verdict.method == "screen"
    assert all(report[quote.start : quote.end] == quote.text for quote in verdict.all_quotes)
    return verdict
