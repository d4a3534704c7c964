"""Query files."""

import os
import re
from dataclasses import dataclass, field, replace
from pathlib import Path

from deepeval_kit.core.errors import InputError, Problem, Problems
from deepeval_kit.core.files import read_nodes
from deepeval_kit.core.files.node import Node, quoted
from deepeval_kit.core.files.text import clean_text, shown
from deepeval_kit.core.inputs import fields
from deepeval_kit.core.inputs.checklists import ItemParts, build_checklist, holds_several, is_list, parts_of
from deepeval_kit.core.inputs.ids import id_key, made_id, query_key
from deepeval_kit.core.inputs.peers import read_peer_row
from deepeval_kit.core.inputs.peers.sections import read_bare_rubric
from deepeval_kit.core.inputs.query_rows import QueryRow, read_row, records_of
from deepeval_kit.core.inputs.remarks import Remarks
from deepeval_kit.core.resources import bundled
from deepeval_kit.core.task import Task

_COLUMNS = {*fields.QUERY_ID, *fields.QUERY, *fields.CHECKLIST, *fields.ITEM_ID, *fields.ITEM, *fields.WEIGHT}


@dataclass(frozen=True)
class QuerySet:
    """The queries that could be read. Unless it is `complete`, a report may answer one that could not."""

    tasks: tuple[Task, ...]
    complete: bool


@dataclass
class _Group:
    """The rows of one query."""

    id: str
    rows: list[QueryRow] = field(default_factory=list)


def read_queries(path: Path) -> tuple[Task, ...]:
    """The queries of a YAML, JSON, JSON Lines, CSV or Parquet file, in its order and with placeholders unfilled."""
    remarks = Remarks()
    tasks = read_query_set(path, remarks).tasks
    remarks.raise_any()
    return tasks


def query_file(path: Path) -> Path:
    """The path itself or, if no file is there, the bundled set of that name, such as `research-40`."""
    shipped = bundled("queries") / f"{path.name}.yaml"
    # A config file puts its own folder before the name. A folder of that name holds reports, not queries.
    is_free = os.path.isdir(path) or not os.path.lexists(path)  # noqa: PTH112
    return shipped if is_free and os.path.isfile(shipped) else path  # noqa: PTH113


def read_query_set(path: Path, remarks: Remarks, query: str | None = None) -> QuerySet:
    """Read a query file as far as it can be read. `query` is for a list of requirements, which has none."""
    path = query_file(path)
    start = len(remarks.found)
    unreadable = Problems()
    tops = read_nodes(path, unreadable, _COLUMNS)
    rows = []
    with unreadable.gathering():
        bare = read_bare_rubric(tops, query and clean_text(query).strip(), remarks)
        if query is not None and tops and bare is None:
            message = f"it cannot be combined with {shown(path)}, which has queries of its own"
            raise InputError(Problem("--query", message, "Give one of them."))
        rows = [bare] if bare else _read_rows(tops, unreadable, remarks)
    remarks.extend(unreadable.found)
    complete = not unreadable.found
    if complete and not rows:
        remarks.add(shown(path), "the file holds no queries", "Add one, with an `id` and a `query`.")
    if tops and tops[0].source.header_line and all(re.fullmatch(r"(\d+\.0)?", row.id or "") for row in rows):
        # pandas writes a column of whole numbers this way if it has a gap.
        rows = [replace(row, id=row.id and row.id.removesuffix(".0")) for row in rows]
    itemised = _has_a_row_for_each_item(rows)
    groups = _group(rows, itemised, remarks)
    columns = _item_columns(groups) if itemised else {}
    tasks = tuple(_build(group, itemised, columns, remarks) for group in groups)
    remarks.found[start:] = sorted(remarks.found[start:], key=lambda problem: problem.line or 0)
    return QuerySet(tasks, complete and bool(rows))


def _read_rows(tops: list[Node], unreadable: Problems, remarks: Remarks) -> list[QueryRow]:
    records, rows = [], []
    for top in tops:
        with unreadable.gathering():
            records += records_of(top, remarks)
    for record in records:
        with unreadable.gathering():
            rows.append(read_peer_row(record, remarks) or read_row(record, remarks))
    return rows


def _has_a_row_for_each_item(rows: list[QueryRow]) -> bool:
    if any(row.names_item for row in rows):
        return True
    owners = [row.id or row.query for row in rows if _has_item(row)]
    repeats = owners.count("") + len([owner for owner in owners if owner]) - len(set(owners) - {""})
    return repeats > sum(holds_several(row.checklist) for row in rows if row.checklist)


def _has_item(row: QueryRow) -> bool:
    return row.checklist is not None and isinstance(row.checklist.value, str) and not row.checklist.is_blank


def _group(rows: list[QueryRow], itemised: bool, remarks: Remarks) -> list[_Group]:
    groups: dict[str, _Group] = {}
    ids_by_query = {row.query: row.id for row in reversed(rows) if row.id and itemised}
    last = None
    for row in rows:
        # Merged cells leave the id and the query on a query's first row alone.
        if itemised and last and (row.parts or _has_item(row)) and not row.id and not row.query:
            last.rows.append(row)
            continue
        identifier = row.id or ids_by_query.get(row.query) or made_id(row.query)
        last = groups.setdefault(id_key(identifier), _Group(identifier))
        if not last.rows and not row.query:
            remarks.extend([row.node.problem("the query has no text", "Write it, or remove the entry.")])
        elif last.rows and not (itemised and _continues(last, row)):
            what = f"the id {quoted(row.id)}" if row.id else "this query, which has no id,"
            message = f"{what} was already used on line {last.rows[0].node.line}"
            remarks.extend([row.node.problem(message, "Give every query an id of its own, or remove one.")])
            last = _Group(identifier)
        last.rows.append(row)
    return list(groups.values())


def _continues(group: _Group, row: QueryRow) -> bool:
    first = group.rows[0]
    same_query = row.query in ("", first.query) or query_key(row.query) == query_key(first.query)
    return same_query and (_has_item(row) or row.names_item)


def _item_columns(groups: list[_Group]) -> dict[str, str]:
    """The column for each of an item's notes. One such as `category` is the query's unless it varies within one."""

    def is_about_items(name: str) -> bool:
        values = [{row.attributes[name] for row in group.rows if name in row.attributes} for group in groups]
        return any(len(own) > (name not in ("item_category", "axis", "quote")) for own in values)

    return {note: name for note, names in fields.ITEM_NOTES.items() for name in reversed(names) if is_about_items(name)}


def _build(group: _Group, itemised: bool, columns: dict[str, str], remarks: Remarks) -> Task:
    parts: list[ItemParts] = []
    texts: set[object] = set()
    for row in group.rows:
        notes = {note: row.attributes.get(name, "") for note, name in columns.items()}
        parts += [replace(part, notes={**notes, **part.notes}) for part in row.parts]
        if row.checklist is None:
            continue
        if not itemised or is_list(row.checklist):
            if row.weight and not row.weight.is_blank:
                remarks.extend([row.weight.problem("this weight belongs to no one item", "Give each item its own.")])
            with remarks.gathering():
                parts += parts_of(row.checklist, remarks)
        elif any(node and not node.is_blank for node in (row.checklist, row.item_id, row.weight)):
            if _has_item(row) and row.checklist.value in texts:
                message = f"query {quoted(group.id)} already has this item"
                remarks.extend([row.node.problem(message, "Remove the duplicate row.")])
            texts.add(row.checklist.value)
            parts.append(ItemParts(row.checklist, row.item_id, row.weight, notes))
    first = group.rows[0]
    # A field that changes from row to row describes the items, not the query.
    attributes = {
        name: value
        for name, value in first.attributes.items()
        if name not in columns.values() and all(row.attributes.get(name, value) == value for row in group.rows)
    }
    return Task(group.id, first.query, build_checklist(parts, remarks), attributes)
