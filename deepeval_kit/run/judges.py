"""Turns settings into judges that share one run's limits."""

import asyncio
import os
from collections import Counter
from collections.abc import Callable
from functools import cache

from deepeval_kit.core.errors import Problems
from deepeval_kit.core.score import PANEL
from deepeval_kit.judges.judge import Judge
from deepeval_kit.judges.llm.budget import Budget
from deepeval_kit.judges.llm.caller import Caller, Limits
from deepeval_kit.judges.llm.journal import Journal
from deepeval_kit.judges.llm.judge import LLMJudge
from deepeval_kit.judges.offline import OFFLINE, OfflineJudge, is_offline
from deepeval_kit.judges.support.checker import Checker
from deepeval_kit.judges.support.nli import DEFAULT_MODEL, NliModel
from deepeval_kit.reports.screens import SCREENS
from deepeval_kit.reports.screens.entailment import EntailmentScreen
from deepeval_kit.run.settings import Settings
from deepeval_kit.run.workplace import HERE, Workplace


def check_judges(settings: Settings, problems: Problems) -> None:
    """What can be checked without importing litellm."""
    if settings.api_base and all(is_offline(judge.model) for judge in settings.judges):
        problems.add(
            "--api-base", "no model is named for this server", "Add --judge openai/NAME, with the model's name."
        )
    for judge in settings.judges:
        if judge.label == PANEL:
            problems.add("--judge", f"the name {PANEL!r} is kept for the judges' combined rows", "Choose another.")


def offline_judge(model: str, name: str) -> OfflineJudge:
    """The judge for a model that `is_offline`. Coverage and claim checking share one copy of an NLI model."""
    if model == OFFLINE:
        return OfflineJudge(SCREENS, Checker(), name)
    scorer = NliModel(model.partition("/")[2] or DEFAULT_MODEL)
    coverage = EntailmentScreen(scorer)
    return OfflineJudge({**SCREENS, "coverage": coverage}, Checker(scorer), name, coverage.fingerprint)


class Bench:
    """The judges of one run. A judge that is named twice, or `repeats` times, is sampled that often."""

    def __init__(
        self,
        settings: Settings,
        journal: Journal,
        notify: Callable[[str], None],
        *,
        calls: bool,
        place: Workplace = HERE,
    ) -> None:
        self._settings = settings
        # A batch job is a few requests from this machine, with its keys.
        calls_from = HERE if settings.batch else place
        self._needs_keys = calls and calls_from.is_here
        self._budget = Budget(settings.max_cost)
        places = asyncio.Semaphore(settings.concurrency)
        limits = Limits(settings.concurrency, places, self._budget, cache(self._check_models), notify)
        self._callers: dict[str, Caller] = {}
        self.judges: list[Judge] = []
        by_label = {judge.label: judge for judge in settings.panel}
        for label, times in Counter(judge.label for judge in settings.judges).items():
            if is_offline(by_label[label].model):
                self.judges.append(place.offline(offline_judge(by_label[label].model, label), by_label[label].model))
                continue
            caller = self._callers[label] = Caller(calls_from.client(by_label[label]), limits)
            self.judges += [LLMJudge(caller, journal, repeat + 1) for repeat in range(times * settings.repeats)]

    @property
    def halted(self) -> list[str]:
        """Why calls stopped before the work was done, if they did."""
        return list(filter(None, [self._budget.halted, *(caller.halted for caller in self._callers.values())]))

    def _check_models(self) -> None:
        """Runs before the first call to any judge, so that a fault in the last costs nothing on the first."""
        problems = Problems()
        for label, caller in self._callers.items():
            variable = caller.settings.api_key_env
            if self._needs_keys and variable and not os.environ.get(variable):
                problems.add(f"judge {label}", "the variable that `api_key_env` names is not set", "Set it to the key.")
            with problems.gathering():
                if not caller.client.model.priced and self._settings.max_cost is not None:
                    remedy = "Give the judge its `prices` in the config file, or drop --max-cost."
                    problems.add("--max-cost", f"the price of {label} is unknown, so no limit can be kept", remedy)
        problems.raise_any()
