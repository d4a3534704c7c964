"""What every judge offers."""

from collections.abc import Sequence
from typing import Protocol

from deepeval_kit.core.claim import Claim, Support
from deepeval_kit.core.question import Document, Question, Verdict


class Judge(Protocol):
    """Answers questions about a document. It may abstain (`skipped`); a failure is a verdict too (`error`)."""

    @property
    def name(self) -> str:
        """The `rater` of its rows."""

    @property
    def fingerprint(self) -> str:
        """A hash of everything that makes its numbers what they are. It goes into signatures."""

    @property
    def location(self) -> str:
        """Where it runs. One model name at two servers may be two models, so their answers are kept apart."""

    async def answer(self, document: Document, questions: Sequence[Question]) -> list[Verdict]:
        """One verdict for each question, in order."""

    async def verify(
        self, source: str, claims: Sequence[Claim], *, instructions: str, system: str = ""
    ) -> list[Support]:
        """How far a source's text bears out each claim, in order. `system` says whose bill the calls go on."""
