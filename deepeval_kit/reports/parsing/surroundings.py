"""What a reader needs beside a statement to understand it: its section and its context."""

import re

from deepeval_kit.reports.parsing.records import Block

_LONGEST_CONTEXT = 500
_REFERS_BACK = re.compile(r"(?:This|These|That|Those|It|Its|They|Their|Such)\b|[这這该該其此它]")
_COLONS = (":", "：")


class Surroundings:
    """What a reader has just read, as the statements go by."""

    def __init__(self) -> None:
        self.section = ""
        self._block: Block | None = None
        self._opening = self._previous = ""
        self._header: list[str] = []
        self._labels: list[str] = []
        # What introduces each depth of list: depth 0 holds the sentence before the list.
        self._lead_ins: dict[float, str] = {}
        self._label: Block | None = None

    def enter(self, block: Block, words: str) -> str:
        """Move on to a statement, and give its context. A row's `words` include its empty cells."""
        words, previous = words[:_LONGEST_CONTEXT], self._previous
        opens = self._block is None or block.group != self._block.group
        follows_item = self._block is not None and self._block.kind == "item"
        self._block, self._previous = block, words
        self._opening = words if opens else self._opening
        if block.kind in ("heading", "bold_line"):
            self.section, self._lead_ins = words, {}
            return ""
        if block.kind in ("header", "row"):
            return self._enter_row(block, words.split(" | "))
        if block.kind != "item":
            before, self._lead_ins, self._label = self._lead_ins.get(0, ""), {0: words}, None
            return previous if follows_item and not block.depth and _REFERS_BACK.match(words) else before
        lead_ins = self._enter_item(block, words, opens)
        if opens:
            return _join(*lead_ins, previous if follows_item and _REFERS_BACK.match(words) else "")
        # An item's first sentence holds its label, which names the subject of the rest.
        return _join(*lead_ins, self._opening, previous)

    def _enter_item(self, block: Block, words: str, opens: bool) -> list[str]:
        depth: float = block.depth
        # Some exporters leave the bullets under "1. Healthcare:" unindented.
        if self._label and block.depth >= self._label.depth and not block.marker.isdigit():
            depth += 0.5 * (block.group != self._label.group)
        elif block.marker:
            self._label = block if block.marker.isdigit() and words.endswith(_COLONS) else None
        above = {outer: lead_in for outer, lead_in in self._lead_ins.items() if outer < depth}
        self._lead_ins = {**above, depth: words if opens else _join(self._opening, words)[:_LONGEST_CONTEXT]}
        return list(above.values())[-2:]

    def _enter_row(self, block: Block, cells: list[str]) -> str:
        if block.kind == "header" or not any(self._header):
            self._header, self._labels = cells, []
            return self._lead_ins.get(0, "")
        # Empty cells at the start of a row mean "as above". The rest of the header stays in step with the row's text.
        empty = next((index for index, cell in enumerate(cells) if cell), 0)
        self._labels = self._labels[:empty] + cells[empty:]
        inherited = [f"{name}: {label}; " for name, label in zip(self._header[:empty], self._labels, strict=False)]
        return ("".join(inherited) + " | ".join(self._header[empty:])).rstrip(" |")


def _join(*parts: str) -> str:
    return " ".join(dict.fromkeys(filter(None, parts)))
