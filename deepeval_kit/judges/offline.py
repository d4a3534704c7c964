"""The judges that need no key: `offline`, and `nli`, which adds a small local model for claims and coverage."""

import asyncio
from collections.abc import Callable, Mapping, Sequence

from deepeval_kit.core.claim import Claim, Support
from deepeval_kit.core.digest import digest
from deepeval_kit.core.question import Document, Question, Verdict
from deepeval_kit.judges.support.checker import Checker

Screen = Callable[[Document, Question], Verdict]

OFFLINE = "offline"
NLI = "nli"
NEEDS_A_MODEL = "this needs a language model: name one with --judge MODEL"
# Raise this when a screen's answers change.
_SCREENS_VERSION = 2


def is_offline(model: str) -> bool:
    """`offline`, `nli`, or `nli/` and a model's hub name or folder."""
    return model == OFFLINE or model.partition("/")[0] == NLI


class OfflineJudge:
    """Answers the questions that name one of its screens, and abstains on the rest.

    `tuning` identifies whatever the screens depend on besides their code, such as fitted weights.
    """

    location = ""

    def __init__(self, screens: Mapping[str, Screen], checker: Checker, name: str = OFFLINE, tuning: str = "") -> None:
        self.name = name
        self._screens = screens
        self._checker = checker
        self.fingerprint = digest(_SCREENS_VERSION, checker.fingerprint, tuning)
        self._busy = asyncio.Lock()

    async def answer(self, document: Document, questions: Sequence[Question]) -> list[Verdict]:
        # A screen may run a model. A thread cannot be cancelled, so each gets only one question.
        async with self._busy:
            return [await asyncio.to_thread(self._screen, document, question) for question in questions]

    async def verify(
        self, source: str, claims: Sequence[Claim], *, instructions: str, system: str = ""
    ) -> list[Support]:
        # A long source takes a while, and other judges' replies must be read meanwhile.
        async with self._busy:
            return await asyncio.to_thread(self._checker.check, claims, source)

    def _screen(self, document: Document, question: Question) -> Verdict:
        if question.screen is None:
            return Verdict("skipped", reason=NEEDS_A_MODEL, method="screen")
        return self._screens[question.screen](document, question)
