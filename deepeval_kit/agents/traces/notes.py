"""What a reader passed over, told once for each kind."""

from collections import Counter

_EXAMPLES = 5


class Notes:
    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._examples: dict[str, list[str]] = {}

    def add(self, what: str, example: str = "") -> None:
        self._counts[what] += 1
        examples = self._examples.setdefault(what, [])
        if example and len(examples) <= _EXAMPLES and example[:80] not in examples:
            examples.append(example[:80])

    def __bool__(self) -> bool:
        return bool(self._counts)

    def lines(self) -> list[str]:
        return [f"{what}: {count:,}{self._listed(what)}" for what, count in self._counts.items()]

    def _listed(self, what: str) -> str:
        examples = self._examples[what]
        shown = examples[:_EXAMPLES] + ["..."] * (len(examples) > _EXAMPLES)
        return f" ({', '.join(shown)})" if shown else ""
