"""What a reader passed over, told once for each kind."""

from collections import Counter

from deepeval_kit.agents.event import Loss

_EXAMPLES = 5


class Notes:
    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._examples: dict[str, list[str]] = {}
        self._losses: dict[str, Loss] = {}

    def add(self, what: str, example: str = "", *, loss: Loss | None = None) -> None:
        if loss:
            self._losses[what] = loss
        self._counts[what] += 1
        examples = self._examples.setdefault(what, [])
        if example and len(examples) <= _EXAMPLES and example[:80] not in examples:
            examples.append(example[:80])

    def __bool__(self) -> bool:
        return bool(self._counts)

    def lines(self) -> list[str]:
        return [self._line(what) for what in self._counts]

    def losses(self) -> dict[str, Loss]:
        return {self._line(what): loss for what, loss in self._losses.items()}

    def _line(self, what: str) -> str:
        return f"{what}: {self._counts[what]:,}{self._listed(what)}"

    def _listed(self, what: str) -> str:
        examples = self._examples[what]
        shown = examples[:_EXAMPLES] + ["..."] * (len(examples) > _EXAMPLES)
        return f" ({', '.join(shown)})" if shown else ""
