"""A tagged PDF's own account of its paragraphs, headings, list items and table cells."""

import re
from dataclasses import dataclass, replace
from typing import Any

from deepeval_kit.core.documents.pdf.glyphs import entry

_HEADING = re.compile(r"/H([1-6])")
_MOST_ELEMENTS = 500_000


@dataclass(frozen=True)
class Tag:
    """The elements around some text, numbered in reading order from 1. 0 means that there is none."""

    paragraph: int = 0
    level: int = 0
    item: int = 0
    depth: int = 0
    table: int = 0
    row: int = 0
    column: int = 0


def read_tags(catalogue: Any) -> dict[tuple[int, int], Tag]:
    """The tag of each marked stretch, by its page's object number and its mark. Empty for an untagged file."""
    root = entry(catalogue, "/StructTreeRoot")
    roles = entry(root, "/RoleMap")
    tags: dict[tuple[int, int], Tag] = {}
    pending: list[tuple[Any, int, Tag]] = [(entry(root, "/K"), 0, Tag())]
    columns: dict[int, int] = {}
    seen: set[int] = set()
    while pending and len(seen) < _MOST_ELEMENTS:
        node, page, tag = pending.pop()
        node = node.get_object() if hasattr(node, "get_object") else node
        if isinstance(node, int):
            tags[page, node] = tag
        elif isinstance(node, list | dict) and id(node) not in seen:
            seen.add(id(node))
            if isinstance(node, list):
                pending += [(child, page, tag) for child in reversed(node)]
                continue
            role = str(entry(roles, str(entry(node, "/S"))) or entry(node, "/S"))
            if role in ("/TD", "/TH"):
                columns[tag.row] = columns.get(tag.row, 0) + 1
                tag = replace(tag, column=columns[tag.row])
            page = getattr(dict.get(node, "/Pg"), "idnum", page)
            pending.append((entry(node, "/MCID" if "/MCID" in node else "/K"), page, _enter(tag, role, len(seen))))
    return tags


def _enter(outer: Tag, role: str, number: int) -> Tag:
    if heading := _HEADING.fullmatch(role):
        return replace(outer, paragraph=number, level=int(heading[1]))
    if role == "/LI":
        return replace(outer, paragraph=number, item=number, depth=outer.depth + 1)
    if role in ("/P", "/Caption", "/TOCI") and not outer.item:
        return replace(outer, paragraph=number)
    if role == "/Table":
        return replace(outer, table=number, row=0, column=0)
    return replace(outer, row=number) if role == "/TR" else outer
