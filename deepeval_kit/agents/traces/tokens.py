"""Token counts, with each provider's way of counting the cache made the same."""

from typing import NamedTuple

from deepeval_kit.agents.traces.values import Record, count, first, mapping


class Tokens(NamedTuple):
    """`input` includes `cached`, the tokens read from the cache. `output` includes reasoning."""

    input: int | None = None
    cached: int | None = None
    output: int | None = None

    def plus(self, other: "Tokens") -> "Tokens":
        return Tokens(*[a if b is None else b if a is None else a + b for a, b in zip(self, other, strict=True)])

    def minus(self, other: "Tokens") -> "Tokens":
        return Tokens(*(None if a is None else a - (b or 0) for a, b in zip(self, other, strict=True)))

    def at_least(self, other: "Tokens") -> "Tokens":
        return Tokens(*(b if a is None else max(a, b or 0) for a, b in zip(self, other, strict=True)))


def openai_tokens(usage: Record) -> Tokens:
    if "cache_read_input_tokens" in usage and "prompt_tokens" not in usage:
        return anthropic_tokens(usage)
    details = mapping(first(usage, "prompt_tokens_details", "input_tokens_details"))
    return Tokens(
        count(first(usage, "prompt_tokens", "input_tokens")),
        count(details.get("cached_tokens", first(usage, "cached_input_tokens", "cached_tokens"))),
        count(first(usage, "completion_tokens", "output_tokens")),
    )


def anthropic_tokens(usage: Record) -> Tokens:
    fresh, cached = count(usage.get("input_tokens")), count(usage.get("cache_read_input_tokens"))
    if fresh is not None:
        fresh += (cached or 0) + (count(usage.get("cache_creation_input_tokens")) or 0)
    return Tokens(fresh, cached, count(usage.get("output_tokens")))
