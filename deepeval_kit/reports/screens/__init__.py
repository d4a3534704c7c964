"""Screens: cheap, fallible answers that need no model. `docs/offline-judge.md` gives their measured accuracy."""

from collections.abc import Callable, Mapping

from deepeval_kit.core.question import Document, Question, Verdict
from deepeval_kit.reports.screens.conflicts import screen_conflicting_figures
from deepeval_kit.reports.screens.coverage import screen_coverage
from deepeval_kit.reports.screens.uncited import screen_uncited_figures

SCREENS: Mapping[str, Callable[[Document, Question], Verdict]] = {
    "coverage": screen_coverage,
    "uncited_figures": screen_uncited_figures,
    "conflicting_figures": screen_conflicting_figures,
}

__all__ = ["SCREENS"]
