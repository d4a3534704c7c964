"""What litellm knows about a model: its provider, limits and prices."""

import logging
import os
import warnings
from dataclasses import dataclass
from functools import cache
from typing import Any

from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.judges.llm.settings import JudgeSettings, Prices

# What Anthropic and OpenAI charge for writing to the cache, against plain input.
_CACHE_WRITE_RATE = 1.25


@cache
def load_litellm() -> Any:
    """Import litellm, which takes seconds, without its downloads and without reading a `.env` file."""
    os.environ.setdefault("LITELLM_OFFLINE_MODE", "true")
    os.environ.setdefault("LITELLM_LOCAL_MODEL_COST_MAP", "True")
    os.environ.setdefault("LITELLM_MODE", "PRODUCTION")
    warnings.filterwarnings("ignore", message=".*`ReadOnly` qualifier")
    # Ctrl-C can land between litellm making a coroutine and awaiting it.
    warnings.filterwarnings("ignore", message=r"coroutine '\w+\.\w*(completion|handler)\w*' was never awaited")
    import litellm

    litellm.suppress_debug_info = True
    # Its log lines can hold keys, and we report every failure ourselves.
    logging.getLogger("LiteLLM").setLevel(logging.CRITICAL)
    return litellm


@dataclass(frozen=True)
class Model:
    """Limits are in tokens, and None where unknown. `entry` is the model's key in litellm's price list.

    `reasoning_surcharge` is what a reasoning token costs beyond any other output token, in US dollars.
    """

    provider: str
    entry: str | None
    context_tokens: int | None
    most_output_tokens: int | None
    thinks: bool
    needs_cache_marker: bool
    own_prices: Prices | None
    takes_breakpoints: bool = False
    service_tier: str | None = None
    reasoning_surcharge: float = 0.0

    @property
    def priced(self) -> bool:
        return self.own_prices is not None or self.entry is not None

    def cost(self, input_tokens: int, output_tokens: int, cached: int = 0, cache_written: int = 0) -> float | None:
        """US dollars, or None if the price is unknown. `cached` and `cache_written` are parts of the input."""
        if prices := self.own_prices:
            cached_price = prices.input if prices.cached_input is None else prices.cached_input
            write_price = prices.input * _CACHE_WRITE_RATE if prices.cache_write is None else prices.cache_write
            plain = (input_tokens - cached - cache_written) * prices.input
            return (plain + cached * cached_price + cache_written * write_price + output_tokens * prices.output) / 1e6
        if self.entry is None:
            return None
        litellm = load_litellm()
        usage = litellm.Usage(
            prompt_tokens=input_tokens,
            completion_tokens=output_tokens,
            total_tokens=input_tokens + output_tokens,
            prompt_tokens_details={"cached_tokens": cached, "cache_creation_tokens": cache_written},
        )
        costs = litellm.cost_per_token(
            self.entry, custom_llm_provider=self.provider, usage_object=usage, service_tier=self.service_tier
        )
        return float(sum(costs))

    def most_cost(self, input_tokens: int, output_tokens: int) -> float | None:
        """The cost if the cache is of no help."""
        cost = self.cost(input_tokens, output_tokens, cache_written=input_tokens if self.needs_cache_marker else 0)
        return None if cost is None else cost + output_tokens * max(0.0, self.reasoning_surcharge)


def look_up(settings: JudgeSettings) -> Model:
    litellm = load_litellm()
    try:
        bare_name, provider = litellm.get_llm_provider(settings.model)[:2]
    except litellm.BadRequestError:
        remedy = "Write it as provider/model, such as openai/gpt-5; for a local server, openai/NAME with --api-base."
        raise InputError(Problem("--judge", f"the provider of {settings.model!r} is not known", remedy)) from None
    # The list is read directly: litellm's own look-up contacts servers, and prices unknown models at zero.
    names = [f"{provider}/{bare_name}"]
    if litellm.model_cost.get(bare_name, {}).get("litellm_provider", "").startswith(provider):
        names.append(bare_name)
    entry = next((name for name in names if litellm.model_cost.get(name, {}).get("input_cost_per_token")), None)
    facts = litellm.model_cost.get(entry, {})
    output_price = facts.get("output_cost_per_token") or 0.0
    surcharge = (facts.get("output_cost_per_reasoning_token") or output_price) - output_price
    return Model(
        provider=provider,
        entry=entry,
        context_tokens=settings.context_tokens or facts.get("max_input_tokens"),
        most_output_tokens=facts.get("max_output_tokens"),
        thinks=bool(facts.get("supports_reasoning")),
        # Gemini caches unasked; a marker there would buy an explicit cache, at two more requests.
        needs_cache_marker=provider == "anthropic"
        or (
            "claude" in bare_name.lower()
            and provider in ("bedrock", "vertex_ai", "openrouter", "azure_ai", "litellm_proxy")
        )
        or bool(facts.get("supports_prompt_cache_breakpoint")),
        own_prices=settings.prices,
        takes_breakpoints=provider == "openai" and bool(facts.get("supports_prompt_cache_breakpoint")),
        service_tier=settings.parameters.get("service_tier"),
        reasoning_surcharge=0.0 if settings.prices else surcharge,
    )
