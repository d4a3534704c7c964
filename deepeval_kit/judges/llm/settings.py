"""How to reach a model, and what to send it."""

import os
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, field_validator

from deepeval_kit.core.digest import digest

_SET_HERE = ("model", "messages", "api_base", "base_url", "max_tokens", "max_completion_tokens", "timeout")
_NOT_ALLOWED = ("response_format", "stream", "n", "num_retries", "max_retries", "fallbacks", "drop_params")


def _web_address(address: str) -> str:
    try:
        parts = urlsplit(address)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return address.rstrip("/")
    except ValueError:
        pass
    raise ValueError("the server's address is not a web address. Write it like http://127.0.0.1:8080/v1.")


WebAddress = Annotated[str, AfterValidator(_web_address)]


class Prices(BaseModel):
    """US dollars per million tokens. Without `cached_input`, cached tokens cost as much as any.

    Without `cache_write`, tokens that a provider reports as written to its cache cost 1.25 times `input`.
    """

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    input: float = Field(ge=0)
    output: float = Field(ge=0)
    cached_input: float | None = Field(default=None, ge=0)
    cache_write: float | None = Field(default=None, ge=0)


class Example(BaseModel):
    """A case that people decided, shown to the judge with the instructions of its `metric`."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    metric: str
    question: str
    excerpt: str
    answer: str
    reason: str = ""


class JudgeSettings(BaseModel):
    """One judge. `model` is a litellm model name, or `offline`; `parameters` go to the model as they are."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    model: str = Field(min_length=1)
    name: str | None = Field(default=None, min_length=1)
    api_base: WebAddress | None = None
    api_key_env: str | None = None
    parameters: dict[str, Any] = {}
    prices: Prices | None = None
    max_tokens: int | None = Field(default=None, ge=1)
    context_tokens: int | None = Field(default=None, ge=1)
    questions_per_call: int = Field(default=20, ge=1)
    timeout: float = Field(default=300, gt=0)
    retries: int = Field(default=7, ge=0, le=20)
    retry_wait: float = Field(default=0.5, ge=0)
    examples: tuple[Example, ...] = ()

    @field_validator("parameters")
    @classmethod
    def _holds_only_model_parameters(cls, parameters: dict[str, Any]) -> dict[str, Any]:
        for key in parameters:
            if key == "api_key":
                raise ValueError("a key does not belong in a file. Name its environment variable in `api_key_env`.")
            if key in _SET_HERE:
                raise ValueError(f"`{key}` is not a model parameter. Use the judge's own setting, beside `model`.")
            if key in _NOT_ALLOWED:
                raise ValueError(f"`{key}` is managed by deepeval-kit. Remove it.")
        return parameters

    @property
    def label(self) -> str:
        return self.name or self.model

    @property
    def fingerprint(self) -> str:
        """Covers what can change an answer. Prices, deadlines and retries cannot."""
        return digest(self.model, self.parameters)

    @property
    def server(self) -> str:
        """The address that overrides the provider's own, if any, without credentials."""
        provider = self.model.partition("/")[0] if "/" in self.model else self._implied_provider()
        prefix = provider.removesuffix("_chat").upper()
        address = self.api_base or os.environ.get(f"{prefix}_BASE_URL") or os.environ.get(f"{prefix}_API_BASE")
        if not address:
            return ""
        parts = urlsplit(address)
        return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path.rstrip('/')}"

    def _implied_provider(self) -> str:
        return "anthropic" if self.model.startswith("claude") else "openai"
