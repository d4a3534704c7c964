"""Reads what raters send back: the page's download, or a filled sheet as CSV or XLSX."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from deepeval_kit.core.errors import InputError, Problem, Problems
from deepeval_kit.core.files import Node, read_tree
from deepeval_kit.core.files.node import quoted
from deepeval_kit.core.files.text import shown
from deepeval_kit.core.label_tables.values import folded
from deepeval_kit.core.record_files import read_records
from deepeval_kit.core.sheet import LABELS_FORMAT, LABELS_VERSION
from deepeval_kit.run.labelling.spreadsheet import BETWEEN_QUOTES, COLUMNS, MISSED
from deepeval_kit.run.labelling.tickets import Ticket

UNSURE = "unsure"
_SHAPE = "Import the file that the page's Download button gave, or the CSV sheet with its columns kept."
_YES, _NO = ("yes", "y", "true", "1"), ("no", "n", "false", "0")
_OTHER_WORDS: dict[str, tuple[str, ...]] = {
    "met": _YES,
    "confirm": _YES,
    "complete": _YES,
    "supported": _YES,
    "unmet": _NO,
    "reject": _NO,
}
_OTHER_WORDS |= {"unsupported": _NO, "partial": ("0.5", "0,5"), "first": ("a",), "second": ("b",), UNSURE: ("?",)}


@dataclass
class Return:
    """One rater's work on one unit. `answers` and `notes` are by ask; `added` holds quotes with a reason."""

    ticket: Ticket
    rater: str
    answers: dict[str, str] = field(default_factory=dict)
    notes: dict[str, str] = field(default_factory=dict)
    added: list[tuple[tuple[str, ...], str]] = field(default_factory=list)


class Returns:
    """Gathers files. Where two answer the same ask for the same rater, the later file wins."""

    def __init__(
        self, tickets: Mapping[str, Ticket], rater: str | None, known: Iterable[str], problems: Problems
    ) -> None:
        self._spellings = {folded(name): name for name in known}
        self._names_overridden: set[str] = set()
        self.all: dict[tuple[str, str], Return] = {}
        self._tickets, self._rater, self._problems = tickets, rater, problems

    def read(self, path: Path) -> None:
        with self._problems.gathering():
            if path.suffix.lower() == ".html":
                self._problems.add(shown(path), "this is the page itself, which holds no answers", _SHAPE)
            elif path.suffix.lower() == ".json":
                self._read_download(read_tree(path, self._problems))
            else:
                self._read_sheet(path)

    def _read_download(self, root: Node) -> None:
        top = root.fields()
        if _text(top, "format") != LABELS_FORMAT:
            raise root.error("this is not a file of labels", _SHAPE)
        if _text(top, "version") != str(LABELS_VERSION):
            raise root.error("a newer deepeval-kit made this file", "Upgrade to import it.")
        for section in ("answers", "added"):
            for entry in top[section].entries() if section in top else ():
                with self._problems.gathering():
                    fields = entry.fields()
                    own = self._return(entry, _text(fields, "unit"), _text(top, "rater"))
                    if section == "answers":
                        _answer(own, entry, _text(fields, "ask"), _text(fields, "value"), _text(fields, "note"))
                    else:
                        quotes = (
                            [quote.text("a quote") for quote in fields["quotes"].entries()]
                            if "quotes" in fields
                            else []
                        )
                        _add(own, entry, quotes, _text(fields, "reason"))

    def _read_sheet(self, path: Path) -> None:
        seen: dict[tuple[str, str, str], str] = {}
        for record, fields in read_records(path, COLUMNS, _SHAPE, self._problems):
            if missing := [name for name in ("unit", "ask", "answer") if name not in fields]:
                raise record.error(f"the row has no `{missing[0]}`", _SHAPE)
            ask, value, note = (_text(fields, name) for name in ("ask", "answer", "note"))
            if not value and not note:
                continue
            with self._problems.gathering():
                own = self._return(record, _text(fields, "unit"), _text(fields, "rater"))
                if ask == MISSED and not value:
                    own.notes[list(own.ticket.asks)[-1]] = note
                elif ask == MISSED:
                    _add(own, record, value.split(BETWEEN_QUOTES), note)
                elif seen.setdefault((own.ticket.id, own.rater, ask), value) != value:
                    raise record.error("an earlier row answers this differently", "Keep one of the two.")
                else:
                    _answer(own, record, ask, value, note)

    def _return(self, place: Node, unit: str, rater: str) -> Return:
        if unit not in self._tickets:
            raise place.error(
                f"this database has no unit {quoted(unit)}", "Give the --db that the sample was drawn from."
            )
        if self._rater and rater:
            self._names_overridden.add(folded(rater))
        if len(self._names_overridden) > 1:
            raise InputError(Problem("--rater", "it would merge the labels of different raters", "Leave it out."))
        if not (rater := self._rater or rater):
            raise InputError(
                Problem(place.source.file, "the labels have no rater's name", "Give it with --rater NAME.")
            )
        # "Ann" taken for a second person would agree perfectly with "ann".
        rater = self._spellings.setdefault(folded(rater), rater)
        return self.all.setdefault((unit, rater), Return(self._tickets[unit], rater))


def _text(fields: Mapping[str, Node], name: str) -> str:
    node = fields.get(name)
    return "" if node is None else node.kind if isinstance(node.value, bool) else node.text(f"`{name}`")


def _answer(own: Return, place: Node, ask: str, value: str, note: str) -> None:
    if ask not in own.ticket.asks:
        raise place.error(f"the unit has no ask {quoted(ask)}", "Leave the `unit` and `ask` as they were written.")
    if note:
        own.notes[ask] = note
    if not value:
        return
    options: dict[str, str] = {**own.ticket.asks[ask]["options"], UNSURE: UNSURE}
    typed = folded(value).removesuffix(".0").removesuffix(",0")
    for option, label in options.items():
        if typed in (option, folded(label), *_OTHER_WORDS.get(option, ())):
            own.answers[ask] = option
            return
    raise place.error(f"the answer {quoted(value)} is not an option", f"Write one of {', '.join(options)}.")


def _add(own: Return, place: Node, quotes: Sequence[str], reason: str) -> None:
    kept = tuple(quote.strip() for quote in quotes if quote.strip())
    if "judges" not in own.ticket.about or not kept:
        raise place.error(
            "a missed finding needs a quote, and a unit that lists findings", "Add its words, or remove it."
        )
    if (kept, reason) not in own.added:
        own.added.append((kept, reason))
