"""Valid answers that depend only on the document and the question, however questions are grouped."""

import json
import random
import re
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

from deepeval_kit.core.digest import digest

REASON = "Stand-in answer: nothing was judged."

_FENCE = re.compile(r"<(?P<tag>[a-z-]+)-(?P<code>[0-9a-f]{16})>\n(?P<text>.*?)\n</(?P=tag)-(?P=code)>", re.DOTALL)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|[\n。！？]")


@dataclass
class Request:
    """One request to the stand-in. Times are from `time.monotonic`; `finished` is None until it is answered."""

    number: int
    body: dict[str, Any]
    started: float
    finished: float | None = None
    headers: dict[str, str] = field(default_factory=dict)

    @cached_property
    def prompt(self) -> str:
        """The text of all messages, in order."""
        contents = [message["content"] for message in self.body["messages"]]
        return "".join(c if isinstance(c, str) else "".join(part["text"] for part in c) for c in contents)

    @cached_property
    def texts(self) -> dict[str, str]:
        """The fenced texts by tag, such as `report` and `query`."""
        return {fence["tag"]: fence["text"] for fence in _FENCE.finditer(self.prompt)}

    @cached_property
    def questions(self) -> list[dict[str, Any]]:
        """Each with its `id` and `question`, and how it is to be answered."""
        form, *questions = map(json.loads, self.prompt.rpartition("\n# Questions\n\n")[2].split("\n"))
        return [{**form, **question} for question in questions]

    def answers(self) -> dict[str, list[dict[str, Any]]]:
        """The stand-in's reply, as a fresh object that a test may alter."""
        reply: dict[str, list[dict[str, Any]]] = {"verdicts": [], "ratings": [], "findings": []}
        for question in self.questions:
            reply.setdefault(question["answer_in"], []).append({"id": question["id"], **self._answer(question)})
        return reply

    def _answer(self, question: dict[str, Any]) -> dict[str, Any]:
        chance = random.Random(digest(self._texts_hash, question["question"]))
        source = self.texts.get(question.get("quote_from", "")) or next(iter(self.texts.values()))
        passages = _passages(source)

        def evidence(quotes: int) -> dict[str, Any]:
            return {"quotes": [chance.choice(passages) for _ in range(quotes)], "reason": REASON}

        if question["answer_in"] == "checklists":
            return {"reason": REASON, "items": [self._item(number, chance) for number in range(1, 9)]}
        if "options" in question:
            options = question["options"]
            return {**evidence(1), "verdict": chance.choice([options[0]] * 2 + options)}
        if "scale" in question:
            return {**evidence(1), "rating": chance.randint(*question["scale"])}
        return {"found": [evidence(question["quotes_each"]) for _ in range(chance.randint(0, 6))]}

    def _item(self, number: int, chance: random.Random) -> dict[str, Any]:
        kind = ("explicit", "implied", "fact" if "references" in self.texts else "implied")[number % 3]
        source = self.texts["references" if kind == "fact" else "query"]
        quote = "" if kind == "implied" else chance.choice(_passages(source))
        text = f"Stand-in item {number}, number {chance.randint(100, 999)}, which means nothing."
        return {"text": text, "kind": kind, "quote": quote, "weight": chance.randint(1, 3)}

    @cached_property
    def _texts_hash(self) -> str:
        return digest(self.texts)


@lru_cache(maxsize=512)
def _passages(text: str) -> list[str]:
    """Whole sentences to quote, of a handy length if the text has any."""
    sentences = [sentence.strip() for sentence in _SENTENCE_END.split(text) if any(map(str.isalnum, sentence))]
    return [sentence for sentence in sentences if 20 <= len(sentence) <= 300] or sentences or [text.strip()]
