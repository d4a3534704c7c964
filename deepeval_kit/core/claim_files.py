"""Reads claims with their sources' text, for `verify`."""

import re
from dataclasses import dataclass
from pathlib import Path

from deepeval_kit.core.claim import Claim
from deepeval_kit.core.errors import Problems
from deepeval_kit.core.files.node import Node, Numeral, quoted
from deepeval_kit.core.record_files import read_records

_SHAPE = 'Write each line as {"id": ..., "claim": ..., "source": ...}, where the source is its text.'


@dataclass(frozen=True)
class ClaimWithSource:
    id: str | int
    claim: Claim
    source: str


def read_claims(path: Path) -> list[ClaimWithSource]:
    """A missing `id` is the record's position. A `source` may be a list of texts, which are judged together."""
    problems = Problems()
    rows: dict[str, ClaimWithSource] = {}
    for position, (record, fields) in enumerate(read_records(path, ("id", "claim", "source"), _SHAPE, problems), 1):
        with problems.gathering():
            row = _row(record, fields, position)
            if rows.setdefault(str(row.id), row) is not row:
                raise record.error(f"the id {quoted(str(row.id))} is used twice", "Give each claim its own.")
    problems.raise_any()
    return list(rows.values())


def _row(record: Node, fields: dict[str, Node], position: int) -> ClaimWithSource:
    if missing := [name for name in ("claim", "source") if name not in fields]:
        raise record.error(f"the record has no `{missing[0]}`", _SHAPE)
    if not (claim := fields["claim"].text("the claim")):
        raise record.error("the claim is empty", "Write it, or remove the record.")
    texts = fields["source"].entries() if isinstance(fields["source"].value, list) else [fields["source"]]
    source = "\n\n".join(text.text("the source") for text in texts).strip()
    if re.fullmatch(r"https?://\S+", source):
        raise record.error("the source is an address, not a text", "Give the page's text, or use `citations`.")
    context = fields["context"].text("the context") if "context" in fields else ""
    return ClaimWithSource(_id(fields.get("id"), position), Claim(claim, context), source)


def _id(node: Node | None, position: int) -> str | int:
    """As it was given, so that the output joins back to the input."""
    if node is None or node.is_blank:
        return position
    is_integer = isinstance(node.value, Numeral) and re.fullmatch(r"-?\d{1,30}", node.value)
    return int(node.text("the id")) if is_integer else node.text("the id")
