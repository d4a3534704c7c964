"""A rubric file: one metric, its protocol, its prompt and its arithmetic."""

from collections.abc import Collection
from datetime import date
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Literal, Self

from jinja2 import StrictUndefined, Template, TemplateError, meta
from jinja2.sandbox import ImmutableSandboxedEnvironment
from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

from deepeval_kit.core.dates import fill_dates
from deepeval_kit.core.digest import digest
from deepeval_kit.reports.claims.outcomes import Formula
from deepeval_kit.reports.rules import RULES

ProtocolName = Literal["checklist", "issues", "scale", "pairwise", "claims"]

_TEMPLATES = ImmutableSandboxedEnvironment(undefined=StrictUndefined)
_DATE_VARIABLES = ("date", "current_date", "current_year", "last_year")
_COMMON_KEYS = {"version", "name", "description", "protocol", "prompt", "prompt_from"}
_KEYS: dict[ProtocolName, set[str]] = {
    "checklist": {"items", "partial_credit", "screen", "scoring", "clip", "blocked_source"},
    "issues": {"question", "quotes_each", "bands", "screen"},
    "scale": {"facets", "facets_from", "scale"},
    "pairwise": {"facets", "facets_from", "scale", "tie_margin", "scoring"},
    "claims": {"formula", "partial_credit"},
}
_SCREENS: dict[ProtocolName, tuple[str, ...]] = {
    "checklist": ("coverage",),
    "issues": ("conflicting_figures", "uncited_figures"),
}
# The first of each applies when a rubric names none.
_SCORINGS: dict[ProtocolName, tuple[str, ...]] = {
    "checklist": ("weighted", "pass_rate"),
    "pairwise": ("outcome", "games", "relative"),
}


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True)


class RubricItem(_Strict):
    """A checklist item that applies to every report. With `rule`, code decides it and no judge is asked."""

    id: str = Field(min_length=1)
    text: str = Field(min_length=1)
    weight: float = 1.0
    category: str = ""
    rule: str | None = None

    @field_validator("rule")
    @classmethod
    def _is_a_rule(cls, rule: str | None) -> str | None:
        return _one_of(rule, RULES, "rule")


class Facet(_Strict):
    """Something to rate. `anchors` describes the report that earns each of some ratings."""

    id: str = Field(min_length=1)
    text: str = Field(min_length=1)
    weight: float = Field(default=1.0, ge=0)
    anchors: dict[int, str] = {}

    @property
    def description(self) -> str:
        anchors = [f"{rating} = {text.strip()}" for rating, text in sorted(self.anchors.items())]
        return " ".join([self.text.strip(), *anchors])


class Band(_Strict):
    """The score of a report with `at_least` this many findings, up to the next band."""

    at_least: int = Field(ge=0)
    score: float = Field(ge=0, le=100)


_DEFAULT_BANDS = tuple(
    Band(at_least=count, score=100 - 10 * step) for step, count in enumerate((0, 1, 3, 5, 7, 9, 11, 13, 15, 18))
)


class Rubric(_Strict):
    """A checklist rubric with no `items` uses each query's own checklist."""

    version: int = Field(default=1, ge=1, le=1)
    name: str = Field(pattern=r"^\w[\w.-]*$")
    description: str = ""
    protocol: ProtocolName
    prompt: str = ""
    prompt_from: str | None = None
    screen: str | None = None
    items: tuple[RubricItem, ...] | None = None
    partial_credit: bool = False
    scoring: str | None = None
    clip: Literal["report", "mean", "never"] = "report"
    blocked_source: bool = False
    question: str = "List every such fault in the report."
    quotes_each: int = Field(default=1, ge=1, le=4)
    bands: tuple[Band, ...] = _DEFAULT_BANDS
    facets: tuple[Facet, ...] = ()
    facets_from: str | None = None
    scale: tuple[int, int] = (0, 5)
    tie_margin: float = Field(default=1.0, ge=0)
    formula: Formula = "strict"

    @property
    def uses_checklist(self) -> bool:
        return self.protocol == "checklist" and self.items is None

    @property
    def depends_on_checklist(self) -> bool:
        """Also where the query's items are criteria to rate two reports on, and not met or unmet."""
        return self.uses_checklist or self.scoring == "relative"

    @cached_property
    def fingerprint(self) -> str:
        """Leaves out defaults, so that a key added in a later release changes no signature."""
        return digest(self.model_dump(exclude={"description"}, exclude_defaults=True))

    def __copy__(self) -> Self:
        """`model_copy` goes on to change the copy, which must not keep this rubric's fingerprint."""
        copy = super().__copy__()
        vars(copy).pop("fingerprint", None)
        return copy

    def instructions(self, query: str, as_of: date) -> str:
        return _template(self.prompt).render(query=query, **_dates(as_of))

    @field_validator("prompt")
    @classmethod
    def _renders(cls, prompt: str) -> str:
        try:
            for name in meta.find_undeclared_variables(_TEMPLATES.parse(prompt)):
                _one_of(name, ("query", *_DATE_VARIABLES), "prompt variable")
            _template(prompt).render(query="", **_dates(date(2000, 1, 1)))
        except (TemplateError, TypeError, ArithmeticError) as error:
            raise ValueError(f"the prompt is not a valid Jinja template ({error}). Check its braces.") from None
        return prompt

    @field_validator("items", mode="before")
    @classmethod
    def _items_need_only_text(cls, items: object) -> object:
        if not isinstance(items, list):
            return items
        entries = [{"text": item} if isinstance(item, str) else item for item in items]
        return [{"id": f"q{n}", **entry} if isinstance(entry, dict) else entry for n, entry in enumerate(entries, 1)]

    @field_validator("items", "facets")
    @classmethod
    def _can_be_totalled(cls, entries: tuple[RubricItem | Facet, ...] | None) -> tuple[RubricItem | Facet, ...] | None:
        ids = [entry.id for entry in entries or ()]
        if doubled := sorted({id_ for id_ in ids if ids.count(id_) > 1}):
            raise ValueError(f"the id {', '.join(doubled)} is used twice. Give each entry its own.")
        if entries is not None and not any(entry.weight for entry in entries):
            raise ValueError("the total weight is zero. List at least one entry with a weight other than 0.")
        return entries

    @field_validator("bands")
    @classmethod
    def _cover_every_count(cls, bands: tuple[Band, ...]) -> tuple[Band, ...]:
        counts = [band.at_least for band in bands]
        if counts[:1] != [0] or any(a >= b for a, b in pairwise(counts)):
            raise ValueError("the bands do not cover every count once. Start at `at_least: 0` and go upwards.")
        return bands

    @field_validator("scale")
    @classmethod
    def _rises(cls, scale: tuple[int, int]) -> tuple[int, int]:
        if not 0 < scale[1] - scale[0] <= 100:
            raise ValueError("the scale must rise, by at most 100. Write it like [1, 5].")
        return scale

    @model_validator(mode="after")
    def _fits_its_protocol(self) -> Self:
        if bool(self.prompt.strip()) == bool(self.prompt_from):
            raise ValueError("a rubric needs one prompt. Give either `prompt` or `prompt_from`.")
        own_keys = _KEYS[self.protocol]
        if foreign := sorted(self.model_fields_set - _COMMON_KEYS - own_keys):
            raise ValueError(
                f"the {self.protocol} protocol has no use for {', '.join(foreign)}. "
                f"Its keys are {', '.join(sorted(own_keys))}."
            )
        _one_of(self.screen, _SCREENS.get(self.protocol, ()), f"{self.protocol} screen")
        _one_of(self.scoring, _SCORINGS.get(self.protocol, ()), f"{self.protocol} scoring")
        if "facets" in own_keys and bool(self.facets) == bool(self.facets_from):
            raise ValueError(f"the {self.protocol} protocol needs its facets. Give either `facets` or `facets_from`.")
        if self.facets_from and "scale" in self.model_fields_set:
            raise ValueError("`facets_from` brings its own scale. Remove `scale`.")
        low, high = self.scale
        for facet in self.facets:
            if any(not low <= rating <= high for rating in facet.anchors):
                raise ValueError(f"facet {facet.id} has an anchor outside {low} to {high}. Mend it, or set `scale`.")
        return self


def _one_of(name: str | None, known: Collection[str], kind: str) -> str | None:
    if name is not None and name not in known:
        raise ValueError(f"there is no {kind} {name!r}. Use one of {', '.join(known)}.")
    return name


@lru_cache(maxsize=64)
def _template(prompt: str) -> Template:
    return _TEMPLATES.from_string(prompt)


@lru_cache(maxsize=4)
def _dates(as_of: date) -> dict[str, str]:
    return {name: fill_dates(f"{{{{{name}}}}}", as_of) for name in _DATE_VARIABLES}
