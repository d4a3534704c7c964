"""The JSON objects in a file, one at a time: JSON Lines, a list, or whole documents end to end, among other output.

The standard parser reads whatever fits in a window. What does not fit, or is cut off, is walked member by member.
Streaming parsers such as ijson would refuse the NaNs and 128-bit ids that real traces hold, and cannot resume.
"""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic_core import from_json

from deepeval_kit.agents.traces.long_list import LongList
from deepeval_kit.agents.traces.notes import Notes
from deepeval_kit.agents.traces.pieces import read_pieces
from deepeval_kit.agents.traces.values import Record
from deepeval_kit.core.files import limits

WINDOW = 250_000
_LARGEST_VALUE = 100 * limits.MEGABYTE
_DEEPEST_WALK = 12
_APPENDED_TRIES = 10
# The lists in which documents keep their events.
_LISTS = frozenset(
    {"steps", "subagent_trajectories", "messages", "traj", "trajectory", "history", "output"}
    | {"resourceSpans", "batches", "scopeSpans", "instrumentationLibrarySpans", "spans"}
)
# Between records: the marks of files that were joined, a crash's NULs, and a terminal's colours.
_GAP = re.compile(r"(?:[\s\ufeff\0\x1a]+|\x1b\[[0-9;?]*[A-Za-z])*+")
_LINE_END = re.compile(r"\r\n?|\n")
_SPACE = re.compile(r"\s*")
_LIST_OF_OBJECTS = re.compile(r"\[\s*[{\]]")
_decode = json.JSONDecoder(strict=False).raw_decode


class _BrokenError(Exception):
    """The JSON ends early, or is malformed."""


class Scanner:
    def __init__(self, path: Path, notes: Notes) -> None:
        self._pieces = read_pieces(path, WINDOW)
        self._notes = notes
        self._text = ""
        self._at = 0
        self._dropped = 0
        self._counted, self._lines = 0, 1

    def __iter__(self) -> Iterator[Record]:
        while self._next(_GAP):
            text, at = self._text, self._at
            # Nearly all the time goes here, on one object a line. This parser is the quicker, and the stricter.
            with suppress(ValueError, IndexError):
                while text[at] == "{":
                    end = text.index("\n", at)
                    yield from_json(text[at:end], cache_strings="keys")
                    at = end + 1
            if at > self._at:
                self._at = at
            else:
                yield from self._awkward()

    def _awkward(self) -> Iterator[Record]:
        """A list, a document over many lines or a large or broken one, or a line of something else."""
        with suppress(ValueError, RecursionError):
            if self._text[self._at] == "{":
                record, self._at = _decode(self._text, self._at)
                yield record
                return
        start, line = self._dropped + self._at, self._line()
        document: Record = {}
        found = False
        try:
            if _LIST_OF_OBJECTS.match(self._text, self._at):
                for item in self._items(0):
                    if isinstance(item, dict):
                        found = True
                        yield item
                    else:
                        self._notes.add("Skipped list items that are not objects", loss="records")
                return
            if self._text[self._at] == "{":
                self._members(document, 0)
                yield document
                return
        except _BrokenError:
            if found or _has_events(document):
                self._notes.add(
                    "Documents cut off or malformed, and read up to the fault", f"line {self._line()}", loss="calls"
                )
                if document:
                    yield document
                self._skip_rest_of_document()
                return
        self._at = max(start - self._dropped, 0)
        is_json = self._text.startswith("{", self._at)
        what = "Skipped torn or malformed lines" if is_json else "Skipped lines that are not JSON objects"
        self._notes.add(what, f"line {line}", loss="records")
        if is_json:
            yield from _appended(self._text, self._at)
        self._skip_line()

    def _members(self, into: Record, depth: int) -> None:
        for _ in self._entries("}"):
            key = self._whole()
            if not isinstance(key, str) or self._next() != ":":
                raise _BrokenError
            self._at += 1
            if self._next() == "[" and key in _LISTS and depth < _DEEPEST_WALK:
                into[key] = items = LongList()
                for item in self._items(depth + 1):
                    items.append(item)
            else:
                into[key] = self._whole()

    def _items(self, depth: int) -> Iterator[Any]:
        for _ in self._entries("]"):
            if self._next() != "{":
                yield self._whole()
                continue
            try:
                item, self._at = _decode(self._text, self._at)
            except (ValueError, RecursionError):
                item = {}
                try:
                    self._members(item, depth)
                except _BrokenError:
                    # Half a message is dropped, but half a batch of spans still holds whole ones.
                    if _has_events(item):
                        yield item
                    raise
            yield item

    def _entries(self, closer: str) -> Iterator[None]:
        """Pauses at each entry of the object or list that opens here."""
        self._at += 1
        while self._next() != closer:
            yield
            if (after := self._next()) == ",":
                self._at += 1
            elif after != closer:
                raise _BrokenError
        self._at += 1

    def _whole(self) -> Any:
        self._next()
        while True:
            try:
                value, self._at = _decode(self._text, self._at)
            except json.JSONDecodeError as error:
                ahead = len(self._text) - self._at
                wants_more = error.msg.startswith("Unterminated") or error.pos > len(self._text) - 20
                if not (wants_more and ahead < _LARGEST_VALUE and self._fill(min(2 * ahead + 1, _LARGEST_VALUE))):
                    raise _BrokenError from None
            except (ValueError, RecursionError):
                raise _BrokenError from None
            else:
                return value

    def _next(self, gap: re.Pattern[str] = _SPACE) -> str:
        """The first character after any gap, with a window of text behind it; empty at the end of the file."""
        while True:
            if skipped := gap.match(self._text, self._at):
                self._at = skipped.end()
            if len(self._text) - self._at >= WINDOW or not self._fill(2 * WINDOW):
                return self._text[self._at : self._at + 1]

    def _skip_rest_of_document(self) -> None:
        """Its inner objects are not records. The next record begins at the start of a line."""
        if not self._text.endswith("\n", 0, self._at):
            self._skip_line()
        while (self._at < len(self._text) or self._fill(WINDOW)) and self._text[self._at] in " \t\r\n]}":
            self._skip_line()

    def _skip_line(self) -> None:
        while not (end := _LINE_END.search(self._text, self._at)):
            self._at = len(self._text)
            if not self._fill(WINDOW):
                return
        self._at = end.end()

    def _fill(self, wanted: int) -> bool:
        """Drop what was read, and read on until `wanted` characters lie ahead. False if the file has no more."""
        pieces, ahead = [], len(self._text) - self._at
        for piece in self._pieces:
            pieces.append(piece)
            if (ahead := ahead + len(piece)) >= wanted:
                break
        if pieces:
            self._line()
            self._text = "".join([self._text[self._at :], *pieces])
            self._dropped += self._at
            self._at = self._counted = 0
        return bool(pieces)

    def _line(self) -> int:
        self._lines += self._text.count("\n", self._counted, self._at) - self._text.count("\n", self._at, self._counted)
        self._counted = self._at
        return self._lines


def _appended(text: str, start: int) -> Iterator[Record]:
    """The record that was appended to a torn line. It opens with the same key, and ends the line."""
    line_end = _LINE_END.search(text, start)
    line = text[start : line_end.start() if line_end else None]
    opening, at = line.partition(":")[0], 0
    for _ in range(_APPENDED_TRIES):
        if (at := line.find(opening, at + 1)) < 0:
            return
        with suppress(ValueError, RecursionError):
            yield json.loads(line[at:])
            return


def _has_events(document: Record) -> bool:
    return any(isinstance(value, LongList) for value in document.values())
