"""Where the LLM judge keeps its answers, and how they are keyed."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from deepeval_kit.core.call import Call
from deepeval_kit.core.digest import digest
from deepeval_kit.core.question import Document, Question
from deepeval_kit.judges.llm.prompt import build_prompt, describe
from deepeval_kit.judges.llm.reply import Answer


class Journal(Protocol):
    def recall(self, keys: Sequence[str]) -> dict[str, Answer]:
        """The stored answers among `keys`."""

    def awaited(self, keys: Sequence[str]) -> set[str]:
        """Those among `keys` that a provider's batch job has been paid to answer."""

    def record(self, call: Call, answers: Mapping[str, Answer]) -> None:
        """Store a call with the answers that it gave, durably and all at once."""


def judgement_keys(judge: str, document: Document, questions: Sequence[Question]) -> list[str]:
    """For questions that share instructions: a hash of the judge and all it is shown, bar the other questions.

    So adding one item to a checklist asks that item alone.
    """
    shown = build_prompt(document, questions[:1]).text.removesuffix(describe("q1", questions[0]))
    setting = digest(judge, shown)
    return [digest(setting, describe("q1", question)) for question in questions]
