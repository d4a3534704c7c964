"""One request of a batch job, with all that is needed to use its reply when the run's inputs are gone."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from datetime import date
from typing import Any, Self

from deepeval_kit.core.call import Call, Prompt, Usage
from deepeval_kit.core.question import Document, Question
from deepeval_kit.judges.llm.client import Reply
from deepeval_kit.judges.llm.failures import FATAL_REMEDIES, REMEDIES, TRANSIENT, CallFailure, Cause
from deepeval_kit.judges.llm.inquiry import Inquiry, give_up, put_off, take_answers
from deepeval_kit.judges.llm.judge import MOST_REASKS
from deepeval_kit.judges.llm.reply import Answer

_NOT_TRIES = ("key", "document", "question", "answer")


@dataclass
class BatchInquiry(Inquiry):
    """`failures` counts its lines that brought no reply. The flags mend what the server refused."""

    failures: int = 0
    without_schema: bool = False
    shorter_reply: bool = False

    @property
    def tries(self) -> dict[str, Any]:
        """What a later run must know to carry on asking."""
        return {name: value for name, value in vars(self).items() if name not in _NOT_TRIES}


@dataclass(frozen=True)
class Line:
    judge: str
    group: list[BatchInquiry]
    prompt: Prompt
    parameters: dict[str, Any]
    narrow: bool

    def settle(self, outcome: Reply | CallFailure) -> tuple[Call, dict[str, Answer]]:
        """Apply the outcome to the questions. Returns the call and the answers to store."""
        call = Call(self.judge, self.group[0].document.system, self.prompt, "", Usage(), self.parameters)
        if isinstance(outcome, CallFailure):
            return replace(call, problem=str(outcome)), self._fail(outcome)
        answers, problem = take_answers(self.group, outcome)
        for inquiry in self.group:
            if inquiry.answer is None and not inquiry.given_up and inquiry.unusable > MOST_REASKS:
                put_off([inquiry], f"{inquiry.problem}, after {MOST_REASKS + 1} tries")
        return replace(call, reply=outcome.text, usage=outcome.usage, problem=problem), answers

    def _fail(self, failure: CallFailure) -> dict[str, Answer]:
        if failure.cause in FATAL_REMEDIES:
            # The run stops, and the questions are asked afresh once the user has mended the cause.
            return {}
        if failure.cause in TRANSIENT:
            for inquiry in self.group:
                inquiry.failures += 1
                if inquiry.failures > MOST_REASKS:
                    put_off([inquiry], f"{failure}, in {inquiry.failures} batch jobs")
        elif failure.cause is Cause.NO_ROOM and not any(inquiry.shorter_reply for inquiry in self.group):
            for inquiry in self.group:
                inquiry.shorter_reply = True
        elif failure.cause is Cause.REJECTED and self.parameters["schema"]:
            for inquiry in self.group:
                inquiry.without_schema = True
        else:
            return give_up(self.group, f"{failure}. {REMEDIES.get(failure.cause, '')}".rstrip(". "))
        return {}

    def encode(self, keep: Callable[[str], str]) -> str:
        """`keep` stores a long text once, and returns its name."""
        document, first = self.group[0].document, self.group[0].question
        texts = {"text": keep(document.text), "rival": None if document.rival is None else keep(document.rival)}
        instructions = keep(first.instructions)
        group = [
            [each.key, {**asdict(each.question), "instructions": instructions}, each.answer, each.tries]
            for each in self.group
        ]
        fields = {
            **vars(self),
            "document": {**vars(document), **texts},
            "prompt": [keep(part) for part in vars(self.prompt).values()],
            "group": group,
        }
        return json.dumps(fields, default=str)

    @classmethod
    def decode(cls, encoded: str, text_named: Callable[[str], str]) -> Self:
        fields = json.loads(encoded)
        stored = fields["document"]
        stored |= {name: stored[name] and text_named(stored[name]) for name in ("text", "rival")}
        document = Document(**{**stored, "as_of": stored["as_of"] and date.fromisoformat(stored["as_of"])})
        instructions = text_named(fields["group"][0][1]["instructions"])
        group = []
        for key, asked, answer, tries in fields["group"]:
            asked |= {"instructions": instructions, "options": tuple(asked["options"]), "scale": tuple(asked["scale"])}
            group.append(BatchInquiry(key, document, Question(**asked), answer, **tries))
        prompt = Prompt(*map(text_named, fields["prompt"]))
        return cls(fields["judge"], group, prompt, fields["parameters"], fields["narrow"])
