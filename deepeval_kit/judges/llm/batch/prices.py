"""What a request costs in a batch job."""

from dataclasses import dataclass

from deepeval_kit.judges.llm.catalogue import Model, load_litellm


@dataclass(frozen=True)
class BatchModel(Model):
    """litellm's batch prices. Where it lists none, and for a judge's own `prices`, half the live price."""

    def cost(self, input_tokens: int, output_tokens: int, cached: int = 0, cache_written: int = 0) -> float | None:
        if self.own_prices or self.entry is None:
            live = super().cost(input_tokens, output_tokens, cached, cache_written)
            return None if live is None else live / 2
        litellm = load_litellm()
        from litellm.cost_calculator import batch_cost_calculator

        usage = litellm.Usage(
            prompt_tokens=input_tokens,
            completion_tokens=output_tokens,
            total_tokens=input_tokens + output_tokens,
            prompt_tokens_details={"cached_tokens": cached, "cache_creation_tokens": cache_written},
        )
        return float(sum(batch_cost_calculator(usage, self.entry, self.provider, litellm.model_cost[self.entry])))
