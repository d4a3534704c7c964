"""The points, limits and weights, from the files in `rubrics/agent`."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from deepeval_kit.core.digest import digest
from deepeval_kit.core.errors import InputError, Problem, Problems
from deepeval_kit.core.files import read_model
from deepeval_kit.core.resources import bundled

PathName = str | PathLike[str]
Points = Annotated[float, Field(ge=0, le=100)]
Count = Annotated[int, Field(ge=0)]
Factor = Annotated[float, Field(ge=1)]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class Steps(_Strict):
    full: Annotated[float, Field(gt=0, le=100)]
    otherwise: Points = 0

    @model_validator(mode="after")
    def _descends(self) -> Self:
        if not self.full >= getattr(self, "near", self.otherwise) >= self.otherwise:
            raise ValueError("a worse run would earn more. Keep `full` the highest and `otherwise` the lowest.")
        return self


class RangeSteps(Steps):
    near: Points


class ErrorSteps(RangeSteps):
    few: Count


class Once(_Strict):
    points: Points

    def total(self, count: float) -> float:
        return self.points if count else 0.0


class Each(Once):
    limit: Points | None

    def total(self, count: float) -> float:
        return self.points * count if self.limit is None else min(self.points * count, self.limit)


class TooMany(Once):
    times: Factor


class Recovery(Each):
    within: Count


class L1Rules(_Strict):
    name: Literal["l1"]
    stretch: Factor
    tool_calls: RangeSteps
    planning_ratio: RangeSteps
    errors: ErrorSteps


class L2Rules(_Strict):
    name: Literal["l2"]
    shell_read: Each
    shell_write: Each
    inputs_unread: Once
    repeated_read: Each
    failed_call: Each
    too_many_calls: TooMany
    blind_write: Once
    recovery: Recovery
    pause_seconds: Annotated[float, Field(gt=0)]


class _Weights(_Strict):
    @model_validator(mode="after")
    def _adds_up(self) -> Self:
        if abs((total := sum(self.model_dump().values())) - 1) > 1e-6:
            raise ValueError(f"the weights add up to {total:g}. Make them add up to 1.")
        return self


class _WithoutL0(_Weights):
    l1: Points
    l2: Points


class _WithoutL1(_Weights):
    l0: Points
    l2: Points


class _WithoutL2(_Weights):
    l0: Points
    l1: Points


class _AllWeights(_WithoutL2):
    l2: Points


class CompositeRules(_Strict):
    name: Literal["composite"]
    weights: _AllWeights
    without_l1: _WithoutL1
    without_l2: _WithoutL2


class CustomRules(_Strict):
    name: Literal["custom"]
    weights: _WithoutL0
    errors: ErrorSteps
    opening_look: Steps
    blind_write: Once
    failed_call: Each
    no_opening_look: Once


class _Named(BaseModel):
    name: Literal["l1", "l2", "composite", "custom"]


_MODELS: dict[str, type[BaseModel]] = {"l1": L1Rules, "l2": L2Rules, "composite": CompositeRules, "custom": CustomRules}


@dataclass(frozen=True)
class Rules:
    l1: L1Rules
    l2: L2Rules
    composite: CompositeRules
    custom: CustomRules

    @cached_property
    def fingerprint(self) -> str:
        """A hash of the numbers, whatever the files' layout and comments."""
        return digest([getattr(self, name).model_dump() for name in _MODELS])


def read_rules(path: PathName | Sequence[PathName] | None = None) -> Rules:
    """The built-in rules. Each file given, or in a folder given, takes the place of the one with the same `name`."""
    problems = Problems()
    own: dict[str, Any] = {}
    for file in _files(path):
        with problems.gathering():
            name = read_model(file, _Named).name
            if name in own:
                problems.add(file, f"another rubric given is named {name!r} too", "Give only one of them.")
            own[name] = read_model(file, _MODELS[name])
    problems.raise_any()
    for kept in _MODELS.keys() - own.keys():
        own[kept] = read_model(bundled("rubrics") / "agent" / f"{kept}.yaml", _MODELS[kept])
    return Rules(**own)


def _files(given: PathName | Sequence[PathName] | None) -> list[Path]:
    if isinstance(given, str) and not Path(given).exists():
        given = [name.strip() for name in given.split(",") if name.strip()]
    files: list[Path] = []
    for path in map(Path, [given] if isinstance(given, str | PathLike) else given or ()):
        inside = sorted(path.glob("[!.]*")) if path.is_dir() else ()
        found = [path] if path.is_file() else [each for each in inside if each.suffix in (".yaml", ".yml", ".json")]
        if not found:
            remedy = f"Copy the files that you want to change from {bundled('rubrics') / 'agent'}."
            raise InputError(Problem("--rubrics", f"there is no rubric file at {path}", remedy))
        files += found
    return list(dict.fromkeys(files))
