"""Requirements with weights, listed bare or in sections: the `rubric` package's files, and DRACO's answers."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from deepeval_kit.core.files.node import Node
from deepeval_kit.core.inputs import fields
from deepeval_kit.core.inputs.checklists import ItemParts, parts_of
from deepeval_kit.core.inputs.fields import Fields
from deepeval_kit.core.inputs.ids import read_id
from deepeval_kit.core.inputs.peers.rows import BENCHMARK, entries_of, inside, needed, peer_row
from deepeval_kit.core.inputs.query_rows import QueryRow
from deepeval_kit.core.inputs.remarks import Remarks


def read_draco(record: Fields, remarks: Remarks) -> QueryRow | None:
    sections = inside(record, "answer").find(["sections"]) if "problem" in record.rest else None
    if sections is None:
        return None
    del record.rest["answer"]
    return peer_row("DRACO", record, _parts_of_sections(entries_of(sections), remarks), remarks)


def read_bare_rubric(tops: Sequence[Node], query: str | None, remarks: Remarks) -> QueryRow | None:
    """A whole file as the checklist of `query`. None unless the file is a list of requirements with no query."""
    entries = _unwrapped(tops[0]) if len(tops) == 1 else list(tops)
    records = [Fields(entry) for entry in entries]
    if not records or any(record.find(fields.QUERY) for record in records):
        return None
    if all(record.find(["criteria"]) for record in records) and any(map(_lists_requirements, records)):
        parts = _parts_of_sections(entries, remarks)
    elif any(record.find(["requirement"]) for record in records):
        parts = [part for entry in entries for part in parts_of(_as_list(entry), remarks)]
    else:
        return None
    if not query:
        raise tops[0].error("the file lists requirements, but no query", "Give the query that they are for as --query.")
    return QueryRow(tops[0], None, query, None, None, None, False, {BENCHMARK: "rubric"}, tuple(parts))


def _unwrapped(node: Node) -> list[Node]:
    record = Fields(node)
    if record.find(fields.QUERY) is None and (inner := record.find(["rubric", "sections", "criteria"])):
        return _unwrapped(inner)
    return node.entries() or [node]


def _lists_requirements(section: Fields) -> bool:
    return any(Fields(entry).find(["requirement"]) for entry in section.rest["criteria"].entries())


def _as_list(entry: Node) -> Node:
    return Node([entry.value], replace(entry.source, locate=lambda _: entry.line))


def _parts_of_sections(sections: Sequence[Node], remarks: Remarks) -> list[ItemParts]:
    parts = []
    for section in map(Fields, sections):
        title = section.take(["id", "name", "title"])
        category = {"category": title.text("the section's name")} if title else {}
        criteria = parts_of(needed(section, "criteria", "a section"), remarks)
        parts += [replace(part, notes={**category, **part.notes}) for part in criteria]
    # An id need only be unique within its section.
    uses = Counter(read_id(part.id) for part in parts)
    return [
        replace(part, id=replace(part.id, value=f"{part.notes.get('category', '')}/{own}"))
        if part.id and (own := read_id(part.id)) and uses[own] > 1
        else part
        for part in parts
    ]
