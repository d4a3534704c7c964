"""Which column of a table means what."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.files.names import meant, plain_name
from deepeval_kit.core.files.node import quoted

# The usual names of each role, best first.
_USUAL = {
    "item": ("item", "item_id", "id", "unit", "unit_id", "instance", "instance_id", "example_id", "text_id"),
    "rater": ("rater", "rater_id", "annotator", "annotator_id", "coder", "worker", "worker_id", "reviewer"),
    "value": ("value", "label", "rating", "score", "verdict", "grade", "annotation", "answer"),
    "task": ("task", "task_id", "query_id", "query"),
    "report": ("report", "report_id"),
    "system": ("system", "system_id"),
    "chance": ("chance", "inclusion_probability"),
    "weight": ("sampling_weight", "weight"),
}
_NOT_RATERS = {
    "note", "notes", "comment", "comments", "remark", "remarks", "reason", "text", "question", "criterion", "metric",
    "date", "time", "timestamp", "index", "seed",
}  # fmt: skip


@dataclass(frozen=True)
class Columns:
    """The names of columns that do not go by a usual one. Several `item` columns name an item together.

    `raters` are the columns to read from a wide table. Only rows that have the values in `keep` are read.
    """

    item: Sequence[str] = ()
    rater: str | None = None
    value: str | None = None
    task: str | None = None
    report: str | None = None
    system: str | None = None
    chance: str | None = None
    weight: str | None = None
    raters: Sequence[str] = ()
    keep: Mapping[str, str] = field(default_factory=dict)
    sheet: str | None = None

    def named(self, role: str) -> list[str]:
        names = getattr(self, role) or ()
        return [names] if isinstance(names, str) else list(names)

    @property
    def options(self) -> dict[str, str]:
        """Each column that the user named, with the option that named it."""
        roles = {name: f"--{role}-column" for role in _USUAL for name in self.named(role)}
        return roles | dict.fromkeys(self.named("raters"), "--raters") | dict.fromkeys(self.keep, "--keep")

    @property
    def known(self) -> set[str]:
        return {*map(plain_name, self.options), *(name for names in _USUAL.values() for name in names)}


@dataclass(frozen=True)
class Layout:
    """One file's columns, as it spells them. `values` maps each column of labels to its rater, if it has just one."""

    item: list[str]
    roles: dict[str, str]
    values: dict[str, str]
    keep: dict[str, str]


def find_layout(header: Sequence[str], columns: Columns, file: str, file_rater: str) -> Layout:
    """A table of items and values that names no rater is by `file_rater`."""
    spelt = {plain_name(name): name for name in header}
    taken = set(map(plain_name, columns.options)) - set(map(plain_name, columns.keep))

    def present(names: Sequence[str]) -> list[str]:
        return [spelt[plain_name(name)] for name in names if plain_name(name) in spelt]

    def usual(role: str) -> list[str]:
        return present([name for name in _USUAL[role] if name not in taken])[:1]

    def fault(message: str, remedy: str) -> InputError:
        return InputError(Problem(file, f"{message} among {', '.join(map(quoted, header[:20]))}", remedy))

    found = {role: present(columns.named(role)) or usual(role) for role in _USUAL}
    item = found.pop("item") or [*found["task"], *found["system"], *found["report"]]
    roles = {role: names[0] for role, names in found.items() if names}
    keep = {column: value for name, value in columns.keep.items() for column in present([name])}
    if not item:
        raise fault("there is no item column", "Call it `item`, or name it with --item-column.")
    if raters := present(columns.named("raters")):
        roles = {role: name for role, name in roles.items() if role not in ("rater", "value")}
        return Layout(item, roles, {name: name for name in raters}, keep)
    rest = [
        name for name in header if name not in (*item, *roles.values(), *keep) and plain_name(name) not in _NOT_RATERS
    ]
    if "rater" in roles:
        if "value" not in roles:
            raise fault("there is no value column", "Call it `value`, or name it with --value-column.")
        return Layout(item, roles, {roles["value"]: ""}, keep)
    if "value" in roles and (not rest or present(columns.named("value"))):
        return Layout(item, roles, {roles["value"]: file_rater}, keep)
    if "value" in roles or not rest or any(meant(plain_name(name), ["value"]) for name in rest):
        remedy = "Name it with --rater-column or, if each rater has a column, list those with --raters."
        raise fault("there is no rater column", remedy)
    return Layout(item, roles, {name: name for name in rest}, keep)
