"""Sorts a failed request by what should happen next."""

import math
import re
import time
from email.utils import parsedate_to_datetime
from enum import Enum


class Cause(Enum):
    """The value is how the failure is worded to the user."""

    KEY = "the key is missing or was refused"
    QUOTA = "the account's quota or credit is used up"
    MODEL = "the server does not know this model or address"
    PARAMETER = "the model does not take one of the parameters"
    RATE_LIMIT = "the provider's rate limit did not ease"
    TIMEOUT = "no reply came before the deadline"
    CONNECTION = "the server could not be reached"
    SERVER = "the server failed"
    LOST = "the cluster kept losing the worker that made the call"
    CONTEXT = "the report is too long for the model's context"
    NO_ROOM = "the report is too long for the model's context to hold a reply as well"
    FILTER = "the provider's content filter refused the report"
    REJECTED = "the server rejected the request"


# With these, no other call to the judge can succeed either.
FATAL_REMEDIES = {
    Cause.KEY: "Set the provider's key in the environment (such as OPENAI_API_KEY) and repeat the command.",
    Cause.QUOTA: "Add credit or wait for the quota, then repeat the command to carry on.",
    Cause.MODEL: "Check --judge and --api-base, which for most local servers ends in /v1. "
    "--api-base applies to every judge; to mix servers, give each its `api_base` in the config file.",
    Cause.PARAMETER: "Remove it from the judge's `parameters`.",
}
REMEDIES = {
    Cause.CONTEXT: "A cut report is never judged: use a model, or a server setting, with a longer context",
    Cause.NO_ROOM: "Set a lower `max_tokens` for the judge, or use a model with a longer context",
}
TRANSIENT = {Cause.RATE_LIMIT, Cause.TIMEOUT, Cause.CONNECTION, Cause.SERVER, Cause.LOST}
# The provider may have done the work, and may bill it.
UNANSWERED = {Cause.TIMEOUT, Cause.LOST}

_NO_KEY = re.compile(
    r"missing (\w+ )?(credentials|api key)|api[ _]key (not valid|expired)|api_key_invalid|incorrect api key"
)
# Gemini words its per-minute limit as "exceeded your current quota", so that phrase alone proves nothing.
_NO_QUOTA = re.compile(
    r"insufficient[_ ](quota|balance|credits)|credit balance is too low|billing_hard_limit|perday"
    r"|specified api usage limits"
)
_TOO_LONG = re.compile(
    r"context[ _](length|window|size)|prompt is too long|maximum number of tokens|too many tokens|input is too long"
)
_FILTERED = re.compile(r"content[ _](filter|policy|management)|usage polic|moderation|was flagged")
_NO_MODEL = re.compile(r"not a valid model|invalid model|model_not_found|unknown model")
_BAD_PARAMETER = re.compile(r"unsupported[_ ](value|parameter)")
_REPLY_LIMIT = re.compile(r"max_(completion_)?tokens|in the completion|output tokens")
_UNREACHED = re.compile(r"connection error|cannot connect|connection refused|connect call failed")
_SCHEMA = re.compile(r"response_format|schema|structured output|grammar")
_LONGEST_MESSAGE = 400


class CallFailure(Exception):
    """A request that brought no reply. `retry_after` is the wait that the server asked for, in seconds."""

    def __init__(self, cause: Cause, message: str, retry_after: float | None = None) -> None:
        super().__init__(f"{cause.value} ({message})" if message else cause.value)
        self.cause = cause
        self.retry_after = retry_after


def classify(error: Exception, message: str) -> CallFailure:
    """`message` is the error's text with secrets hidden."""
    message = " ".join(message.partition("Traceback (most recent")[0].split())
    wording = f"{message} {getattr(error, 'body', '')}".lower()
    cause = _cause(type(error).__name__, getattr(error, "status_code", None), wording)
    shown = re.sub(r"^(litellm\.\w+: |\w+Error: )+", "", message)[:_LONGEST_MESSAGE]
    return CallFailure(cause, shown, _retry_after(error))


def _cause(kind: str, status: int | None, wording: str) -> Cause:
    # The status is never read from the wording: "Limit 400000" is not a 400.
    if status == 402 or _NO_QUOTA.search(wording):
        return Cause.QUOTA
    if status == 429:
        return Cause.RATE_LIMIT
    if kind == "ContentPolicyViolationError" or _FILTERED.search(wording):
        return Cause.FILTER
    if status in (401, 403) or _NO_KEY.search(wording):
        return Cause.KEY
    if kind == "ContextWindowExceededError" or status == 413 or _TOO_LONG.search(wording):
        return Cause.NO_ROOM if _REPLY_LIMIT.search(wording) else Cause.CONTEXT
    if _SCHEMA.search(wording):
        return Cause.REJECTED
    if kind == "UnsupportedParamsError" or (status == 400 and _BAD_PARAMETER.search(wording)):
        return Cause.PARAMETER
    if status == 404 or (status == 400 and _NO_MODEL.search(wording)):
        return Cause.MODEL
    if status in (408, 504) or "Timeout" in kind:
        return Cause.TIMEOUT
    if _UNREACHED.search(wording):
        return Cause.CONNECTION
    return Cause.REJECTED if status is not None and 400 <= status < 500 and status != 409 else Cause.SERVER


def _retry_after(error: Exception) -> float | None:
    headers = getattr(error, "litellm_response_headers", None) or getattr(
        getattr(error, "response", None), "headers", {}
    )
    value = {name.lower(): value for name, value in headers.items()}.get("retry-after")
    if value is None:
        # Gemini gives the wait in the body.
        delay = re.search(r"retryDelay\W+([0-9]+(?:\.[0-9]+)?)s", str(error))
        return float(delay[1]) if delay else None
    try:
        seconds = float(value)
    except ValueError:
        try:
            seconds = parsedate_to_datetime(value).timestamp() - time.time()
        except ValueError:
            return None
    return max(0.0, seconds) if math.isfinite(seconds) else None
