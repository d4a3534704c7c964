"""Joins the labels of several files, and checks them as a whole."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from deepeval_kit.core.collector import collector_paused
from deepeval_kit.core.errors import InputError, Problem, Problems
from deepeval_kit.core.files.names import plain_name
from deepeval_kit.core.files.node import quoted
from deepeval_kit.core.label import Label
from deepeval_kit.core.label_tables.columns import Columns
from deepeval_kit.core.label_tables.entries import Context, Entry, read_entries
from deepeval_kit.core.label_tables.values import Scale, Value, folded, unify

_MOST_PROBLEMS = 20


@dataclass(frozen=True)
class LabelTable:
    """`order` is the declared scale, spelt as the labels are. `texts` gives the id of an item that reports share."""

    labels: list[Label]
    order: tuple[Value, ...]
    texts: dict[str, str]
    notes: tuple[str, ...]


@collector_paused()
def read_labels(
    paths: Sequence[Path],
    columns: Columns | None = None,
    scale: Scale | None = None,
    *,
    needs_order: bool = False,
    spellings: Sequence[str] = (),
) -> LabelTable:
    """With `needs_order`, text must be on the scale. Raters' names match in any case, and take these `spellings`."""
    entries = _entries(paths, columns or Columns())
    declared = scale.values if scale else ()
    meanings = unify(dict.fromkeys([*declared, *(entry.value for entry in entries)]))
    order = tuple(meanings[value] for value in declared)
    _raise(_off_scale(entries, meanings, order, scale, needs_order))
    words = _own_words(declared, order)
    meanings = {typed: words.get(meaning, meaning) for typed, meaning in meanings.items()}
    order = tuple(meanings[value] for value in declared)
    raters = {name: name for name in spellings}
    by_case = {folded(name): name for name in spellings}
    for entry in entries:
        entry.value = meanings[entry.value]
        if entry.rater not in raters:
            raters[entry.rater] = by_case.setdefault(folded(entry.rater), entry.rater)
        entry.rater = raters[entry.rater]
    texts = _qualify_items(entries)
    _raise(_conflicts(entries))
    chances = {entry.item: entry.context.chance for entry in entries if entry.context.chance}
    labels = [_label(entry, chances.get(entry.item, 1.0)) for entry in entries]
    return LabelTable(labels, order, texts, () if scale else _notes(entries))


def _own_words(declared: Sequence[Value], order: Sequence[Value]) -> dict[Value, Value]:
    """The scale's own word for each meaning. Words count by their place, so `yes,no` must stay 1 and 0."""
    is_no_then_yes = tuple(order) == (0.0, 1.0) and all(isinstance(word, str) for word in declared)
    pairs = zip(order, declared, strict=True)
    return {meaning: word for meaning, word in pairs if isinstance(meaning, str) or is_no_then_yes}


def _label(entry: Entry, chance: float) -> Label:
    task, system, report, _ = entry.context
    # Reports are often numbered afresh for each task or system.
    report = report and "/".join(filter(None, (system, task, report)))
    return Label(entry.item, entry.rater, entry.value, task, report, system, chance)


def _entries(paths: Sequence[Path], columns: Columns) -> list[Entry]:
    problems, entries, headers = Problems(), [], set[str]()
    for path in paths:
        with problems.gathering():
            own, header = read_entries(path, columns, problems)
            entries += own
            headers.update(header)
    problems.raise_any()
    for name, option in columns.options.items():
        if plain_name(name) not in map(plain_name, headers):
            problems.add(option, f"no table has a column {quoted(name)}", f"Choose among {', '.join(sorted(headers))}.")
    if not entries and not problems.found:
        remedy = "Check the values given to --keep." if columns.keep else "Fill in some values."
        problems.add(paths[0] if paths else "labels", "no row holds a label", remedy)
    problems.raise_any()
    return entries


def _raise(faults: Iterator[Problem]) -> None:
    if shown := list(islice(faults, _MOST_PROBLEMS)):
        more = sum(1 for _ in faults)
        rest = [Problem(shown[-1].place, f"{more:,} more labels have such a fault", "Mend those too.")] if more else []
        raise InputError(*shown, *rest)


def _spelt(value: Value) -> str:
    return quoted(value) if isinstance(value, str) else f"{value:g}"


def _off_scale(
    entries: Sequence[Entry], meanings: dict[Value, Value], order: Sequence[Value], scale: Scale | None, ordered: bool
) -> Iterator[Problem]:
    def is_off(value: Value) -> bool:
        if order:
            return value not in order
        if isinstance(value, str):
            return ordered or scale is not None
        return bool(scale and scale.bounds and not scale.bounds[0] <= value <= scale.bounds[1])

    off = {typed for typed, meaning in meanings.items() if is_off(meaning)}
    # One stray word makes text of every yes and no, which are not at fault.
    off = off if order else (off - {typed for typed in off if meanings[typed] in ("yes", "no")} or off)
    if scale:
        fault, remedy = f"is off the scale {scale.text}", "Correct it, empty the cell, or change --scale."
    else:
        fault, remedy = "is not a number", "Empty the cell, order the values with --scale, or use --level nominal."
    for entry in entries if off else ():
        if entry.value in off:
            yield entry.problem(f"the value {_spelt(entry.value)} by {quoted(entry.rater)} {fault}", remedy)


def _qualify_items(entries: Sequence[Entry]) -> dict[str, str]:
    """An id that recurs under another task, system or report is another item, so those join its name."""
    seen = {(entry.item, entry.context) for entry in entries}
    roles = []
    for role in ("system", "task", "report"):
        names = {(item, name) for item, context in seen if (name := getattr(context, role))}
        if len(names) > len({item for item, _ in names}):
            roles.append(role)
    if not roles:
        return {}
    _raise(
        entry.problem(f"item ids recur from one {role} to another, and this row has no {role}", "Fill it in.")
        for entry in entries
        for role in roles
        if not getattr(entry.context, role)
    )
    qualified: dict[tuple[str, Context], str] = {
        (item, context): "/".join([*(getattr(context, role) for role in roles), item]) for item, context in seen
    }
    for entry in entries:
        entry.item = qualified[entry.item, entry.context]
    return {name: item for (item, _), name in qualified.items()}


def _conflicts(entries: Sequence[Entry]) -> Iterator[Problem]:
    by_rater: dict[str, dict[str, Entry]] = {}
    for entry in entries:
        first = by_rater.setdefault(entry.rater, {}).setdefault(entry.item, entry)
        if first.value != entry.value:
            values = f"{_spelt(entry.value)} here and {_spelt(first.value)} at {first.file}:{first.line}"
            remedy = "Keep one. If they answer different questions, use --keep COLUMN=VALUE or more --item-column."
            yield entry.problem(f"{quoted(entry.rater)} gives item {quoted(entry.item)} {values}", remedy)


def _notes(entries: Sequence[Entry]) -> tuple[str, ...]:
    """A stray `NA` changes how every label is read, which must not pass unseen."""
    counts = Counter(entry.value for entry in entries)
    words = [value for value in counts if isinstance(value, str) and value not in ("yes", "no")]
    if not words or len(words) == len(counts):
        return ()
    first = next(entry for entry in entries if entry.value == words[0])
    return (
        f"{quoted(words[0])} ({first.file}:{first.line}) is a category of its own, so the labels have no order or "
        "mean. If it marks a gap, empty those cells; otherwise --scale can give the order.",
    )
