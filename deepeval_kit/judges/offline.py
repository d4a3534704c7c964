"""The judge that needs no key and no download."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from deepeval_kit.core.question import Document, Question, Verdict

Screen = Callable[[Document, Question], Verdict]

OFFLINE = "offline"
NEEDS_A_MODEL = "this needs a language model: name one with --judge MODEL"


@dataclass(frozen=True)
class OfflineJudge:
    """Answers the questions that name one of its screens, and abstains on the rest."""

    screens: Mapping[str, Screen]
    name: str = OFFLINE
    fingerprint: str = "screens1"
    location: str = ""

    async def answer(self, document: Document, questions: Sequence[Question]) -> list[Verdict]:
        return [self._screen(document, question) for question in questions]

    def _screen(self, document: Document, question: Question) -> Verdict:
        if question.screen is None:
            return Verdict("skipped", reason=NEEDS_A_MODEL, method="screen")
        return self.screens[question.screen](document, question)
