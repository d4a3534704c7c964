"""The records of a query file, each sorted into its fields."""

from dataclasses import dataclass

from deepeval_kit.core.errors import InputError
from deepeval_kit.core.files.node import Node, quoted
from deepeval_kit.core.inputs import fields
from deepeval_kit.core.inputs.checklists import ItemParts, looks_like_checklist
from deepeval_kit.core.inputs.fields import Fields, key_of, key_problem
from deepeval_kit.core.inputs.ids import read_id
from deepeval_kit.core.inputs.remarks import Remarks

VERSION = 1
_LISTS = ("queries", "questions", "tasks", "data")


@dataclass(frozen=True)
class QueryRow:
    """A query, or one item of a query. `names_item` is set when the row's own fields show that it is an item.

    `parts` are items that a benchmark's reader has already taken out of the record.
    """

    node: Node
    id: str | None
    query: str
    checklist: Node | None
    item_id: Node | None
    weight: Node | None
    names_item: bool
    attributes: dict[str, str]
    parts: tuple[ItemParts, ...] = ()


def records_of(top: Node, remarks: Remarks) -> list[Node]:
    """The records in a top-level value: a list of them, a native file's `queries`, or the value itself."""
    if isinstance(top.value, list):
        return top.entries()
    record = Fields(top)
    if record.find((*fields.QUERY, "question_no_placeholder")) is not None or top.source.header_line:
        return [top]
    queries = record.take(_LISTS)
    if queries is None and record.find(fields.QUERY_ID) is None:
        queries = record.take_misspelt(["queries"])
    if queries is None:
        _check_version(record.find(["version"]))
        return [top]
    _check_version(record.take(["version"]))
    record.take(["description"])
    record.refuse_misspelt(["version", "description", "queries"])
    remarks.extend(record.problems)
    for name, node in record.rest.items():
        if looks_like_checklist(name, node, has_checklist=True):
            message = f"{key_of(node)} looks like a checklist, but belongs to no query"
            remarks.extend([node.problem(message, "Indent it under its query, as `checklist`.")])
        else:
            remarks.note(top.source.file, f"the key {key_of(node)} is not used")
    if not isinstance(queries.value, list) and not queries.is_blank:
        raise queries.error(f"{key_of(queries)} is {queries.kind}, not a list", "List each query's `id` and `query`.")
    return queries.entries()


def read_row(node: Node, remarks: Remarks) -> QueryRow:
    """Sort a record's fields. Raises if it cannot be told which query the record is about."""
    if type(node.value) is str:
        return QueryRow(node, None, node.text("the query"), None, None, None, False, {})
    if not isinstance(node.value, dict):
        raise node.error(f"{node.kind} stands where a query should", "Give each query an `id` and a `query`.")
    record = Fields(node)
    identifier = record.take(fields.QUERY_ID)
    query = record.take(fields.QUERY) or record.take_misspelt(fields.QUERY[:3]) or record.take(["text"])
    if query is None:
        found = ", ".join(map(quoted, list(node.value)[:8])) or "nothing"
        raise InputError(key_problem(node, f"there is no query among {found}", "Name it `query` or `prompt`."))
    checklist = record.take(fields.CHECKLIST)
    item = record.take(fields.ITEM) if checklist is None else None
    if checklist is None and item is None:
        checklist = record.take_misspelt(["checklist", "rubric", "criteria", "item"])
    weight = record.take(fields.WEIGHT)
    is_flat = (cell := checklist or item) is not None and not isinstance(cell.value, list)
    item_id = record.take(fields.ITEM_ID if item or weight else fields.ITEM_ID[:-1]) if is_flat else None
    if weight is not None and not weight.is_blank and not is_flat:
        remarks.extend([weight.problem("this weight belongs to no item", "Move it to an item of the checklist.")])
        weight = None
    record.refuse_misspelt(["checklist", "weight"])
    remarks.extend(record.problems)
    attributes = _attributes(record, cell is not None and not cell.is_blank, remarks)
    names_item = is_flat and (item or weight or item_id) is not None
    return QueryRow(node, read_id(identifier), query.text("the query"), cell, item_id, weight, names_item, attributes)


def _check_version(version: Node | None) -> None:
    if version is None or version.is_blank or (number := version.number("the version")) == VERSION:
        return
    remedy = "Upgrade deepeval-kit." if number > VERSION else f"Write `version: {VERSION}`."
    raise version.error(f"the file's format is version {number:g}, and this release reads version {VERSION}", remedy)


def _attributes(record: Fields, has_checklist: bool, remarks: Remarks) -> dict[str, str]:
    attributes = {}
    for name, node in record.rest.items():
        values = node.value if isinstance(node.value, list) else [node.value]
        if looks_like_checklist(name, node, has_checklist):
            message = f"{key_of(node)} looks like a checklist, in a form that is not read"
            remedy = "List its items under `checklist`, each as text or with `text` and `weight`; or remove it."
            remarks.extend([key_problem(node, message, remedy)])
        elif node.is_blank:
            continue
        elif all(isinstance(value, str | bool) for value in values):
            attributes[name] = ", ".join(v.strip() if isinstance(v, str) else str(v).lower() for v in values)
        else:
            remarks.note(node.source.file, f"the queries' field {key_of(node)} is not used")
    return attributes
