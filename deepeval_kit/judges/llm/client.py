"""One request to a model through litellm: no retries, no limits."""

import asyncio
import os
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from deepeval_kit.core.call import Prompt, Usage
from deepeval_kit.judges.llm.catalogue import Model, load_litellm, look_up
from deepeval_kit.judges.llm.failures import CallFailure, Cause, classify
from deepeval_kit.judges.llm.reply import has_thinking, well_formed
from deepeval_kit.judges.llm.schema import Schema
from deepeval_kit.judges.llm.secrets import Secrets
from deepeval_kit.judges.llm.settings import JudgeSettings
from deepeval_kit.judges.llm.tokens import most_tokens, typical_tokens

_OLLAMA = ("ollama", "ollama_chat")
_SMALLEST_OLLAMA_CONTEXT = 8192


@dataclass(frozen=True)
class Reply:
    """`parameters` went with the prompt. `looks_cut` means that the server seems to have dropped part of it."""

    text: str
    usage: Usage
    parameters: dict[str, Any]
    truncated: bool
    refusal: str
    thought: bool
    looks_cut: bool


class Client:
    """Imports litellm on first use, so a run that has nothing to ask never pays for it."""

    def __init__(self, settings: JudgeSettings) -> None:
        self.settings = settings
        self._secrets = Secrets(settings)
        self._ollama_context = _SMALLEST_OLLAMA_CONTEXT

    @cached_property
    def model(self) -> Model:
        return look_up(self.settings)

    async def send(self, prompt: Prompt, schema: Schema | None, max_tokens: int) -> Reply:
        """Raises `CallFailure` if no reply comes."""
        settings = self.settings
        parameters, sent = self._parameters(prompt, schema, max_tokens)
        try:
            # litellm's timeout is per read, so a server that drips bytes would never meet it.
            async with asyncio.timeout(settings.timeout):
                response = await load_litellm().acompletion(
                    model=settings.model,
                    messages=self._messages(prompt),
                    api_base=settings.api_base,
                    api_key=self._key(),
                    timeout=settings.timeout + 1,
                    max_retries=0,
                    **parameters,
                )
        except TimeoutError:
            raise CallFailure(Cause.TIMEOUT, f"{settings.timeout:g} s; --timeout sets it") from None
        except Exception as error:  # litellm's exceptions have no common base
            raise classify(error, self._secrets.hide(well_formed(str(error)))) from None
        return self._read(response, prompt, sent)

    def _parameters(
        self, prompt: Prompt, schema: Schema | None, max_tokens: int
    ) -> tuple[dict[str, Any], dict[str, Any]]:
        """The parameters to send, and the record of them that may be stored."""
        settings = self.settings
        parameters = {**self._context_parameters(prompt, max_tokens), **settings.parameters, "max_tokens": max_tokens}
        if self.model.takes_breakpoints:
            # Otherwise OpenAI also charges for caching each call's questions, which no other call repeats. And at any
            # address but OpenAI's own, litellm would send the markers in Anthropic's form.
            parameters.setdefault("prompt_cache_options", {"mode": "explicit"})
        sent = {"model": settings.model, **self._secrets.hide_in(parameters), "schema": schema is not None}
        if schema is not None:
            named = {"name": "judgement", "strict": True, "schema": schema}
            parameters["response_format"] = {"type": "json_schema", "json_schema": named}
        return parameters, sent

    def _key(self) -> str | None:
        if self.settings.api_key_env:
            return os.environ[self.settings.api_key_env]
        # Local servers need no key, but the OpenAI client will not start without one.
        if self.model.provider == "openai" and self.settings.server and not os.environ.get("OPENAI_API_KEY"):
            return "none"
        return None

    def _messages(self, prompt: Prompt) -> list[dict[str, Any]]:
        if not self.model.needs_cache_marker:
            return [
                {"role": "system", "content": prompt.system},
                {"role": "user", "content": prompt.shared + prompt.question},
            ]
        return [
            {"role": "system", "content": [_cached(prompt.system)]},
            {"role": "user", "content": [_cached(prompt.shared), {"type": "text", "text": prompt.question}]},
        ]

    def _context_parameters(self, prompt: Prompt, max_tokens: int) -> dict[str, Any]:
        """Ollama's default is to cut a prompt to a few thousand tokens and answer as if nothing had happened."""
        if self.model.provider not in _OLLAMA:
            return {}
        # It reloads the model whenever the size changes, so the size only grows, in large steps.
        while self._ollama_context < most_tokens(prompt.text) + max_tokens:
            self._ollama_context *= 2
        size = self.settings.context_tokens or self._ollama_context
        return {"num_ctx": size, "extra_body": {"truncate": False, "shift": False}}

    def _read(self, response: Any, prompt: Prompt, sent: dict[str, Any]) -> Reply:
        choice = response.choices[0] if response.choices else None
        message, finish = getattr(choice, "message", None), getattr(choice, "finish_reason", None)
        text = self._secrets.hide(well_formed(str(getattr(message, "content", None) or "")))
        refusal = (getattr(message, "provider_specific_fields", None) or {}).get("refusal") or ""
        if finish == "content_filter":
            refusal = refusal or "stopped by the content filter"
        usage = self._usage(getattr(response, "usage", None))
        return Reply(
            text=text,
            usage=usage,
            parameters=sent,
            truncated=finish == "length",
            refusal=self._secrets.hide(well_formed(str(refusal))),
            thought=bool(getattr(message, "reasoning_content", None))
            or has_thinking(text)
            or (finish == "length" and not text),
            looks_cut=_looks_cut(prompt, usage.input_tokens),
        )

    def _usage(self, usage: Any) -> Usage:
        input_tokens, output_tokens = _count(usage, "prompt_tokens"), _count(usage, "completion_tokens")
        details = getattr(usage, "prompt_tokens_details", None)
        cached = min(input_tokens, _count(details, "cached_tokens"))
        written = _count(details, "cache_write_tokens") or _count(details, "cache_creation_tokens")
        # litellm turns absent usage into zeros, which must not read as a free call.
        cost = self.model.cost(input_tokens, output_tokens, cached, min(written, input_tokens - cached))
        if cost is None or not input_tokens:
            return Usage(1, input_tokens, cached, output_tokens, unpriced=1)
        reasoning = min(output_tokens, _count(getattr(usage, "completion_tokens_details", None), "reasoning_tokens"))
        return Usage(1, input_tokens, cached, output_tokens, priced=cost + reasoning * self.model.reasoning_surcharge)


def _cached(text: str) -> dict[str, Any]:
    return {"type": "text", "text": text, "cache_control": {"type": "ephemeral"}}


def _count(record: Any, name: str) -> int:
    return max(0, int(getattr(record, name, 0) or 0))


def _looks_cut(prompt: Prompt, tokens_read: int) -> bool:
    """A server that cuts a prompt reads a window's worth, or half of one, and that is far below our count."""
    share_read = tokens_read / typical_tokens(prompt.text)
    near_a_usual_window = any(abs(tokens_read - 2**power) <= 8 for power in range(11, 21))
    return (near_a_usual_window and share_read < 0.7) or (tokens_read >= 3000 and share_read < 0.4)
