"""Reads snapshots that were exported, or written by a user."""

from datetime import UTC, datetime
from pathlib import Path
from typing import cast, get_args

from deepeval_kit.core.errors import Problems
from deepeval_kit.core.files.names import meant
from deepeval_kit.core.files.node import Node, quoted
from deepeval_kit.core.record_files import read_records
from deepeval_kit.core.source import Origin, Snapshot, SourceStatus
from deepeval_kit.core.urls import page_key

_SHAPE = 'Write each line as {"url": ..., "text": ...}, or use a file from `deepeval-kit sources export`.'
_FIELDS = ("url", "status", "text", "title", "reason", "final_url", "time", "origin", "hash", "characters")


def read_snapshots(path: Path) -> list[Snapshot]:
    problems = Problems()
    snapshots: dict[str, Snapshot] = {}
    for record, fields in read_records(path, _FIELDS, _SHAPE, problems):
        with problems.gathering():
            snapshot = _snapshot(record, fields)
            if snapshots.setdefault(page_key(snapshot.url), snapshot).text != snapshot.text:
                raise record.error("this page was given earlier with another text", "Keep one of the two.")
    problems.raise_any()
    return list(snapshots.values())


def web_address_problem(url: str) -> tuple[str, str] | None:
    if url.lower().startswith(("http://", "https://")):
        return None
    return f"{quoted(url)} is not a web address", "Give the address that the report cites, with its https://."


def _snapshot(record: Node, nodes: dict[str, Node]) -> Snapshot:
    for name in nodes:
        if name not in _FIELDS and (guess := meant(name, _FIELDS)):
            raise record.error(f"the key {quoted(name)} is unknown", f"Did you mean {guess!r}?")
    fields = {name: nodes[name].text(f"`{name}`") if name in nodes else "" for name in _FIELDS}
    if fields["hash"] and fields["text"]:
        # An exported text is kept to the byte, so that it replays exactly.
        fields["text"] = str(nodes["text"].value)
    status, origin = fields["status"].lower() or "ok", fields["origin"].lower() or "user"
    if status != "refused" and (problem := web_address_problem(fields["url"])):
        raise record.error(*problem)
    for name, value, allowed in (("status", status, get_args(SourceStatus)[:-1]), ("origin", origin, get_args(Origin))):
        if value not in allowed:
            raise record.error(f"the {name} {quoted(value)} is unknown", f"Use one of {', '.join(allowed)}.")
    if status == "ok" and not fields["text"]:
        raise record.error("the page has no text", "Give it as `text`, or give a `status` such as dead or blocked.")
    if status != "ok" and fields["text"]:
        raise record.error(f"the page is {status} and has a text", "Remove `status` to use the text.")
    snapshot = Snapshot(
        url=fields["url"],
        status=cast(SourceStatus, status),
        text=fields["text"],
        title=fields["title"],
        reason=fields["reason"],
        final_url=fields["final_url"],
        time=fields["time"] or datetime.now(UTC).isoformat(timespec="seconds"),
        origin=cast(Origin, origin),
    )
    if fields["hash"] not in ("", snapshot.hash):
        raise record.error("the text does not match its hash", "If you edited it on purpose, remove `hash`.")
    return snapshot
