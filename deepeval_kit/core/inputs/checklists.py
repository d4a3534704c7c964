"""A query's checklist: a list of items, or a cell that holds them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from deepeval_kit.core.errors import InputError, Problems
from deepeval_kit.core.files import limits
from deepeval_kit.core.files.formats import parse_inline
from deepeval_kit.core.files.node import Node, Source, quoted
from deepeval_kit.core.inputs import fields
from deepeval_kit.core.inputs.fields import Fields, key_of
from deepeval_kit.core.inputs.ids import id_key, read_id
from deepeval_kit.core.inputs.remarks import Remarks
from deepeval_kit.core.task import Item

_BULLET = re.compile(r"^\s*(?:[-*•]|\d{1,3}[.)])\s+(?:\[[ xX]?\]\s+)?")
_WRITTEN_LIST = re.compile(r"""\s*\[\s*(["'{]|\]\s*$)""")
_CHECKLIST_NAME = re.compile(r"(\w+_)?(check_?lists?|rubrics?|criteri(a|ons?)|key_?points|nuggets|items?)(_?\d+)?")
_WEIGHT_KEY = re.compile(r"""["'](weight|points|criterion|requirement|rubrics?|checklist|criteria)["']: ?""")


@dataclass(frozen=True, slots=True)
class ItemParts:
    """An item's fields, wherever the file kept them."""

    text: Node
    id: Node | None = None
    weight: Node | None = None
    notes: Mapping[str, str] = field(default_factory=dict)


def parts_of(checklist: Node, remarks: Remarks) -> list[ItemParts]:
    """The items of a list, or of a cell."""
    if checklist.is_blank:
        return []
    if not isinstance(checklist.value, list) and type(checklist.value) is not str:
        message = f"{key_of(checklist)} is {checklist.kind}, not a list of items"
        raise checklist.error(message, "Write a list in which each item is text, or has `text` and `weight`.")
    entries = checklist.entries() if isinstance(checklist.value, list) else _split_cell(checklist, remarks)
    parts = []
    for entry in entries:
        with remarks.gathering():
            parts.append(_parts_of_entry(entry, remarks) if isinstance(entry.value, dict) else ItemParts(entry))
    return parts


def build_checklist(parts: Sequence[ItemParts], remarks: Remarks) -> tuple[Item, ...]:
    """The valid items. Those with no id are named after their position."""
    items: dict[str, Item] = {}
    for position, part in enumerate(parts, 1):
        identifier, weight = f"q{position}", 1.0
        try:
            identifier = read_id(part.id) or identifier
            if not (text := part.text.text("an item")):
                raise part.text.error("an item has no text", "Write it, or remove the item.")
        except InputError as error:
            remarks.extend(error.problems)
            text = ""
        if part.weight is not None and not part.weight.is_blank:
            with remarks.gathering():
                weight = _read_weight(part.weight)
        if id_key(identifier) in items:
            message = f"the item id {quoted(identifier)} is used twice in this checklist"
            remarks.extend([(part.id or part.text).problem(message, "Give every item an id of its own.")])
        items[id_key(identifier)] = Item(identifier, text, weight, **part.notes)
    if len(items) == len(parts) > 0 and not any(item.weight for item in items.values()):
        message = "every weight in this checklist is zero"
        remarks.extend([(parts[0].weight or parts[0].text).problem(message, "Give at least one item a weight.")])
    return tuple(items.values())


def is_list(cell: Node) -> bool:
    """Whether a value is a list, or one written out as text."""
    return isinstance(cell.value, list) or (isinstance(cell.value, str) and bool(_WRITTEN_LIST.match(cell.value)))


def holds_several(cell: Node) -> bool:
    """Whether a value seems to be a whole checklist rather than one item."""
    return is_list(cell) or (isinstance(cell.value, str) and any(mark in cell.value.strip() for mark in "\n|"))


def looks_like_checklist(name: str, node: Node, has_checklist: bool) -> bool:
    """Whether a field that is not understood may hold items, which must not vanish in silence."""
    if node.is_blank:
        return False
    if isinstance(node.value, str):
        is_written_out = node.value.lstrip().startswith(("{", "[")) and _WEIGHT_KEY.search(node.value)
        is_prose = len(node.value.split()) > 1 or not node.value.isascii()
        return bool(is_written_out or (_CHECKLIST_NAME.fullmatch(name) and is_prose))
    if isinstance(node.value, bool):
        return False
    if _CHECKLIST_NAME.fullmatch(name) or _WEIGHT_KEY.search(repr(node.value)):
        return True
    return not has_checklist and any(_is_item_like(entry) for entry in node.entries())


def _is_item_like(entry: Node) -> bool:
    if isinstance(entry.value, str):
        return len(entry.value.split()) > 2 or len(re.findall("[\u3040-\u9fff]", entry.value)) > 6
    return Fields(entry).find(fields.ITEM) is not None


def _parts_of_entry(entry: Node, remarks: Remarks) -> ItemParts:
    record = Fields(entry)
    text = record.take((*fields.ITEM, "criteria", "question", "description")) or record.take_misspelt(["text"])
    identifier = record.take(fields.ITEM_ID) or record.take_misspelt(["id"])
    weight = record.take(fields.WEIGHT)
    notes = _take_notes(record)
    record.refuse_misspelt(["weight", "category"])
    remarks.extend(record.problems)
    if text is None:
        raise entry.error("an item has no `text`", "Add it. In YAML, put quotes around an item that holds ': '.")
    for name, node in record.rest.items():
        if looks_like_checklist(name, node, has_checklist=True):
            message = f"an item holds {key_of(node)}, which looks like a checklist of its own"
            remarks.extend([node.problem(message, "List all the items at one level.")])
        else:
            remarks.note(entry.source.file, f"the items' field {key_of(node)} is not used")
    return ItemParts(text, identifier, weight, notes)


def _take_notes(record: Fields) -> dict[str, str]:
    notes = {}
    for note, names in fields.ITEM_NOTES.items():
        as_text = [name for name in names if name in record.rest and isinstance(record.rest[name].value, str | None)]
        if node := record.take(as_text):
            notes[note] = node.text(f"the {note}")
    return notes


def _split_cell(cell: Node, remarks: Remarks) -> list[Node]:
    text = cell.text("the checklist")
    source = Source.on_line(cell.source.file, cell.line)
    if _WRITTEN_LIST.match(text):
        faults = Problems()
        value = parse_inline(text, faults)
        if faults.found or not isinstance(value, list):
            raise cell.error("the checklist starts like a JSON list but is not one", "Check its quotes and brackets.")
        return Node(value, source).entries()
    separator = next((mark for mark in "\n|;；" if mark in text), "\n")
    if separator in ";；":
        remarks.note(source.file, "checklist cells were split into items at their semicolons")
    return [Node(_BULLET.sub("", piece), source) for piece in text.split(separator) if piece.strip()]


def _read_weight(node: Node) -> float:
    weight = node.number("the weight")
    if abs(weight) > limits.WEIGHT:
        raise node.error(f"the weight {weight:g} is past the limit of {limits.WEIGHT:g}", "Scale the weights down.")
    return weight
