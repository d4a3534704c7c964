"""Stamps the result of a visit with the time."""

from datetime import UTC, datetime

from deepeval_kit.core.source import Origin, Snapshot
from deepeval_kit.sources.failure import PageError
from deepeval_kit.sources.reading.document import Document, printable

_MAX_REASON = 300


def snapshot_of_text(url: str, document: Document, final_url: str, origin: Origin = "web") -> Snapshot:
    return Snapshot(
        url,
        "ok",
        document.text,
        document.title,
        reason=document.reason,
        final_url=final_url,
        time=_now(),
        origin=origin,
    )


def snapshot_of_error(url: str, error: PageError) -> Snapshot:
    # A reason may quote a server.
    reason = " ".join(printable(error.reason[:_MAX_REASON]).split())
    return Snapshot(url, error.status, reason=reason, final_url=error.url, time=_now())


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")
