"""From a grid to results: which rows count, and what each column is."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.files.names import plain_name
from deepeval_kit.core.inputs.ids import id_key
from deepeval_kit.core.result_tables import roles
from deepeval_kit.core.result_tables.grid import Grid, Mask, Names, find_name, one_of
from deepeval_kit.core.result_tables.long_form import pivot, stack_systems, totals_of_one_rater
from deepeval_kit.core.result_tables.numbers import numbers_in, parse_column, parse_number
from deepeval_kit.core.result_tables.results import Exclusion, Results, excluded_rows
from deepeval_kit.core.result_tables.roles import Layout

ONLY_SYSTEM = "system"
_SUMMARIES = ("total", "totals", "grand_total", "sum", "average", "mean", "overall")
Attributes = Mapping[str, Mapping[str, str]]


def arrange(
    grid: Grid,
    layout: Layout,
    metrics: Sequence[str] = (),
    rater: str | None = None,
    attributes: Attributes | None = None,
    ledger: Sequence[Exclusion] = (),
) -> Results:
    grid = stack_systems(grid, layout.systems) if layout.systems else grid
    keys = _key_columns(grid, layout)
    metric, value = grid.find(roles.METRIC), grid.find(roles.VALUE)
    chosen_rater = None
    if metric and value:
        grid, chosen_rater = totals_of_one_rater(grid, rater, keys)
    if rater and not chosen_rater:
        raise InputError(Problem("--rater", "the table has no raters' score rows", "Use --keep COLUMN=VALUE."))
    task, system = grid.names(keys[0]), grid.names(keys[1], ONLY_SYSTEM)
    ledger, attributes = _respelt(ledger, attributes or {}, task)
    notes = _likely_slips(ledger, task, system, attributes)
    grid = grid.where(_kept(grid, layout, task, excluded_rows(task, system, tuple(ledger)), attributes))
    task, system, seed = grid.names(keys[0]), grid.names(keys[1], ONLY_SYSTEM), _seeds(grid, keys[2])
    for names, column in zip((task, system), keys, strict=False):
        if "" in names.names:
            raise grid.fault(int(names.among([""]).argmax()), f"the {column} is empty", "Fill it in or remove the row.")
    others = [column for column in grid.columns if column not in keys]
    if metric and value:
        results = pivot(grid, task, system, seed, metric, value)
        others = [column for column in others if column not in (metric, value, "detail", "signature", "item")]
    else:
        results = _wide(grid, task, system, seed, others, metrics)
    own = {column: by_task for column in others if (by_task := _by_task(grid, column, task))}
    present = set(zip(task.texts(), system.texts(), strict=True)) if ledger else set()
    return replace(
        _with_roles(results, layout, metrics),
        attributes=own | {name: dict(by_task) for name, by_task in attributes.items()},
        exclusions=tuple({(e.task, e.system): e for e in ledger if (e.task, e.system) in present}.values()),
        rater=chosen_rater,
        notes=notes,
    )


def _key_columns(grid: Grid, layout: Layout) -> tuple[str, str | None, str | None]:
    task = grid.named(layout.task, "--task-column") if layout.task else grid.find(roles.TASK)
    if task is None:
        raise InputError(Problem(grid.file, "no column names the tasks", f"Give --task-column {one_of(grid.columns)}."))
    system = grid.named(layout.system, "--system-column") if layout.system else grid.find(roles.SYSTEM)
    seed = grid.named(layout.seed, "--seed-column") if layout.seed else grid.find(roles.SEED)
    seed = None if seed in (task, system) else seed
    if system is None and len(set(zip(grid.names(task).index, grid.names(seed).index, strict=True))) < len(grid):
        raise InputError(
            Problem(grid.file, "no column names the systems", f"Give --system-column {one_of(grid.columns)}.")
        )
    return task, system, seed


def _respelt(ledger: Sequence[Exclusion], attributes: Attributes, task: Names) -> tuple[list[Exclusion], Attributes]:
    """Side tables with their ids as the results spell them: a spreadsheet makes 7 of 007, and pandas 7.0."""
    spellings: dict[str, list[str]] = {}
    for name in task.names if ledger or attributes else ():
        spellings.setdefault(id_key(name), []).append(name)

    def spelt(name: str) -> str:
        alike = spellings.get(id_key(name), [])
        return alike[0] if len(alike) == 1 else name

    return [replace(entry, task=spelt(entry.task)) for entry in ledger], {
        name: {spelt(id_): value for id_, value in by_task.items()} for name, by_task in attributes.items()
    }


def _seeds(grid: Grid, column: str | None) -> Names:
    """A seed that a data frame wrote as 1.0 is seed 1."""
    typed = grid.names(column, "0")
    plain = Names.of(name.removesuffix(".0") for name in typed.names)
    return Names(plain.names, plain.index[typed.index])


def _kept(grid: Grid, layout: Layout, task: Names, excluded: Mask, attributes: Attributes) -> Mask:
    kept = np.ones(len(grid), dtype=bool)
    for name, given in layout.keep.items():
        if not grid.find([name]) and (attribute := find_name(attributes, [name])):
            cells = Names.of(attributes[attribute].get(each) for each in task.texts())
        else:
            cells = grid.names(grid.named(name, "--keep"))
        wanted = [given] if isinstance(given, str) else given
        matches = cells.among(text for text in cells.names if any(_same(text, str(each)) for each in wanted))
        if not (kept & matches).any():
            message = f"no row is left with {name}={' or '.join(map(str, wanted))}"
            raise InputError(Problem("--keep", message, f"In {grid.file} it is {one_of(cells.names, 10)}."))
        # A flag that only repeats the ledger must not hide those rows from the ledger's counts.
        if not excluded[~matches].all():
            kept &= matches
    return kept


def _same(cell: str, wanted: str) -> bool:
    number = parse_number(wanted)
    return cell.casefold() == wanted.casefold() or (number is not None and number == parse_number(cell))


def _wide(grid: Grid, task: Names, system: Names, seed: Names, columns: list[str], metrics: Sequence[str]) -> Results:
    asked = {grid.named(name, "--metrics") for name in metrics}
    values = {}
    for column in columns:
        numbers, unreadable = parse_column(grid, column)
        if unreadable.any() and column not in asked:
            is_mostly_numbers = np.isfinite(numbers).sum() > unreadable.sum()
            is_attribute = plain_name(column) not in roles.KNOWN and _by_task(grid, column, task)
            is_measure = roles.is_spent(column) or not (asked or is_attribute)
            if not (is_mostly_numbers and is_measure):
                continue
        if column in asked or not np.isnan(numbers).all():
            values[column] = numbers_in(grid, column) if unreadable.any() else numbers
    signature = grid.find(["signature"])
    signatures = dict.fromkeys(values, grid.names(signature).texts()) if signature else {}
    return Results(grid.file, task, system, seed, values, signatures=signatures)


def _by_task(grid: Grid, column: str, task: Names) -> dict[str, str] | None:
    """The column's value for each task, if it never varies within one."""
    cells, row = grid.columns[column], np.zeros(len(task), dtype=np.intp)
    row[task.index] = np.arange(len(grid))
    if (cells[row][task.index] != cells).any():
        return None
    return dict(zip(task.names, Names.of(cells[row]).texts(), strict=True))


def _with_roles(results: Results, layout: Layout, metrics: Sequence[str]) -> Results:
    def named(name: str, option: str) -> str:
        if found := (name if name in results.values else find_name(results.values, [name])):
            return found
        raise InputError(
            Problem(results.source, f"there are no numbers for {name!r}", f"Give {option} {one_of(results.values)}.")
        )

    idle = {*roles.BOOKKEEPING, *map(plain_name, layout.keep)}
    usable = [name for name, own in results.values.items() if plain_name(name) not in idle and np.isfinite(own).any()]
    usable = ["score"] if layout.systems and "score" in usable else usable
    chosen = tuple(dict.fromkeys(named(name, "--metrics") for name in metrics)) or tuple(usable)
    if not chosen:
        raise InputError(Problem(results.source, "there are no numbers to compare", "Add a column of scores."))
    cost = named(layout.cost, "--cost-column") if layout.cost else find_name(results.values, roles.COST)
    solved = named(layout.solved, "--solved-column") if layout.solved else find_name(results.values, roles.SOLVED)
    if solved and not metrics and solved in chosen:
        chosen = tuple(dict.fromkeys((solved, *chosen)))
    return replace(results, metrics=chosen, cost=cost, solved=solved)


def _likely_slips(ledger: Sequence[Exclusion], task: Names, system: Names, attributes: Attributes) -> tuple[str, ...]:
    tasks, notes = set(task.names), []
    if stray := [f"{e.system}:{e.task}" for e in ledger if e.task not in tasks or e.system not in system.names]:
        notes.append(f"Exclusions that match no row: {len(stray):,}, such as {stray[0]}.")
    if attributes and not any(tasks & by_task.keys() for by_task in attributes.values()):
        notes.append("The task attributes match none of the tasks.")
    if task.names and plain_name(last := task.names[-1]) in _SUMMARIES:
        notes.append(f"{last!r} is counted as a task. If its rows sum up the others, remove them.")
    spellings: dict[str, str] = {}
    for name in system.names:
        if (first := spellings.setdefault(name.casefold().rstrip("."), name)) != name:
            notes.append(f"{first!r} and {name!r} are counted as two systems.")
    if system.names == (ONLY_SYSTEM,):
        notes.append("No column names the systems. Give --system-column, or --systems if each has a column of its own.")
    return tuple(notes)
