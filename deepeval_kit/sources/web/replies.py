"""What a server's status line and headers say about a page."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

import httpx

from deepeval_kit.sources.failure import PageError, TransientError

_REDIRECTS = (301, 302, 303, 307, 308)
# 406, 412, 418 and 999 are what some firewalls, and LinkedIn, answer to programs.
_BLOCKED = (401, 402, 403, 406, 412, 418, 451, 999)
_CHALLENGE_HEADERS = ("cf-mitigated", "x-amzn-waf-action")
_CHALLENGE = re.compile(
    rb"<title>\s*(?:just a moment|attention required|ddos-guard|robot check)|cf-browser-verification|_cf_chl_opt"
    rb"|checking your browser before|captcha-delivery\.com|/errors/validatecaptcha",
    re.IGNORECASE,
)
_MEDIA = ("image/", "audio/", "video/", "font/")


@dataclass(frozen=True)
class Reply:
    url: httpx.URL
    status_code: int
    headers: httpx.Headers
    body: bytes

    @property
    def location(self) -> str | None:
        location: str | None = self.headers.get("location")
        return location if self.status_code in _REDIRECTS else None

    @property
    def content_type(self) -> str:
        return str(self.headers.get("content-type", "")).lower()


def is_media(headers: httpx.Headers) -> bool:
    return str(headers.get("content-type", "")).lower().startswith(_MEDIA)


def error_in(reply: Reply) -> PageError | None:
    """None for a redirect, and for a body that is worth reading."""
    code = reply.status_code
    reason = f"HTTP {code}"
    if reply.location is not None:
        return None
    if any(name in reply.headers for name in _CHALLENGE_HEADERS) or (code >= 400 and _CHALLENGE.search(reply.body)):
        return PageError("blocked", f"a check for bots ({reason})")
    if code < 300:
        media = reply.content_type.partition("/")[0]
        return PageError("unreadable", f"the content is {media}, not text") if is_media(reply.headers) else None
    if code in (404, 410):
        return PageError("dead", reason)
    if code in _BLOCKED:
        return PageError("blocked", reason)
    if code in (408, 425, 429) or (500 <= code < 600 and code not in (501, 505)):
        return TransientError("blocked" if code == 429 else "unreachable", reason, _retry_after(reply.headers))
    return PageError("unreachable", reason)


def _retry_after(headers: httpx.Headers) -> float | None:
    value = headers.get("retry-after", "").strip()
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", value):
        return float(value)
    try:
        when = parsedate_to_datetime(value)
        return max(0.0, (when.replace(tzinfo=when.tzinfo or UTC) - datetime.now(UTC)).total_seconds())
    except (ValueError, OverflowError):
        return None
