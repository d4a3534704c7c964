"""Writes the lines of a batch job's input, and reads those of its output."""

import json
import os
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from deepeval_kit.core.call import Prompt
from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.judges.llm.batch.prices import BatchModel
from deepeval_kit.judges.llm.catalogue import Model, load_litellm, look_up
from deepeval_kit.judges.llm.client import Client, Reply
from deepeval_kit.judges.llm.failures import CallFailure, Cause, classify
from deepeval_kit.judges.llm.reply import well_formed
from deepeval_kit.judges.llm.schema import Schema
from deepeval_kit.judges.llm.settings import JudgeSettings

ENDPOINT = "/v1/chat/completions"
PROVIDERS = ("openai", "azure")
_BLANK = Prompt("<<system>>", "<<shared>>", "<<question>>")
_CONNECTION_PARAMETERS = ("api_version", "organization", "extra_headers")
_NOT_IN_THE_BODY = ("extra_headers", "extra_query", "timeout")


class _Refused(Exception):
    """A line's error, in the shape that `classify` reads."""

    def __init__(self, status_code: object, body: object) -> None:
        self.status_code = status_code if isinstance(status_code, int) else None
        self.body = body


class BatchClient(Client):
    """Shapes requests and reads replies as the live client does, and prices them as batch work."""

    def __init__(self, settings: JudgeSettings) -> None:
        super().__init__(settings)
        self._forms: dict[str, str] = {}

    @cached_property
    def model(self) -> Model:
        live = look_up(self.settings)
        return BatchModel(**{**vars(live), "reasoning_surcharge": live.reasoning_surcharge / 2})

    @property
    def connection(self) -> dict[str, Any]:
        """Arguments for litellm's file and batch functions. Left to themselves, they would retry."""
        settings = self.settings
        if settings.api_key_env and not os.environ.get(settings.api_key_env):
            raise CallFailure(Cause.KEY, "the variable that `api_key_env` names is not set on this machine")
        return {
            **{name: settings.parameters[name] for name in _CONNECTION_PARAMETERS if name in settings.parameters},
            "custom_llm_provider": self.model.provider,
            "api_base": settings.api_base,
            "api_key": self._key(),
            "timeout": settings.timeout,
            "max_retries": 0,
        }

    def check(self) -> None:
        """Raises `InputError` unless this judge can work in batches. Contacts nobody."""
        provider = self.model.provider
        if provider == "anthropic":
            raise self._unfit("litellm can read Anthropic's batch jobs, but cannot create one")
        if provider not in PROVIDERS:
            raise self._unfit(f"batch jobs work with openai/ and azure/ models, not with {provider}")
        self._form(None, 1000)

    def line(self, id_: str, prompt: Prompt, schema: Schema | None, max_tokens: int) -> tuple[bytes, dict[str, Any]]:
        """A line of the input file, and the record of its parameters that may be stored."""
        rest, parts = self._form(schema, max_tokens), []
        for name, blank in vars(_BLANK).items():
            before, _, rest = rest.partition(blank)
            parts += [before, json.dumps(getattr(prompt, name), ensure_ascii=False)[1:-1]]
        line = f'{{"custom_id": "{id_}", "method": "POST", "url": "{ENDPOINT}", "body": {"".join(parts)}{rest}}}\n'
        # Readers that split at every Unicode line break would cut the line at these.
        for line_break in "\x85\u2028\u2029":
            line = line.replace(line_break, f"\\u{ord(line_break):04x}")
        return line.encode(), {**self._parameters(prompt, schema, max_tokens)[1], "batch": id_}

    def outcome(self, result: Mapping[str, Any], prompt: Prompt, sent: dict[str, Any]) -> Reply | CallFailure:
        """What a line of the output file or of the error file says."""
        response = result.get("response")
        status, body = (response.get("status_code"), response.get("body")) if isinstance(response, dict) else (0, None)
        error = result.get("error") or (body.get("error") if isinstance(body, dict) else None)
        if error or status != 200:
            message = error.get("message") if isinstance(error, dict) else error
            return self.failure(_Refused(status, error), str(message or f"status {status}"))
        litellm = load_litellm()
        try:
            parsed = litellm.utils.convert_to_model_response_object(body, litellm.ModelResponse())
        except Exception:  # litellm's exceptions have no common base
            return CallFailure(Cause.SERVER, "the batch job's result is not a chat completion")
        return self._read(parsed, prompt, sent)

    def failure(self, error: Exception, message: str) -> CallFailure:
        return classify(error, self.without_secrets(message))

    def without_secrets(self, text: str) -> str:
        return self._secrets.hide(well_formed(text))

    def _form(self, schema: Schema | None, max_tokens: int) -> str:
        """The body that litellm would send live, with blanks for the prompt. Having it write one takes 10 ms."""
        key = json.dumps([schema, max_tokens])
        if key not in self._forms:
            litellm = load_litellm()
            arguments = {
                "model": self.settings.model,
                "messages": self._messages(_BLANK),
                "api_base": self.settings.api_base,
                **self._parameters(_BLANK, schema, max_tokens)[0],
            }
            caught = litellm.utils.return_raw_request(litellm.types.utils.CallTypes.completion, arguments)
            if caught.get("error"):
                raise self._unfit(self.without_secrets(caught["error"]), "Check the judge's `parameters` and address.")
            body = {name: value for name, value in caught["raw_request_body"].items() if name not in _NOT_IN_THE_BODY}
            if "messages" not in body:
                raise self._unfit("litellm reaches this model through the Responses API, and jobs hold chat requests")
            extra = body.pop("extra_body", None) or {}
            self._forms[key] = json.dumps({**body, **extra}, ensure_ascii=False)
        return self._forms[key]

    def _unfit(self, reason: str, remedy: str = "Score with this judge in a run without --batch.") -> InputError:
        return InputError(Problem("--batch", f"judge {self.settings.label}: {reason}", remedy))
