"""The form of task.yaml."""

import re
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from deepeval_kit.agents.checks.spec import KINDS, Strict, Validator


def _rising(bounds: tuple[float, float]) -> tuple[float, float]:
    if not 0 <= bounds[0] <= bounds[1]:
        raise ValueError("a range is [low, high], from zero up")
    return bounds


Range = Annotated[tuple[float, float], AfterValidator(_rising)]


def _check_inside(*names: str) -> None:
    if outside := [name for name in names if name.startswith("/") or ".." in name.split("/")]:
        raise ValueError(f"{outside[0]!r} must be a path inside the workspace")


def _usable(validator: Validator) -> Validator:
    _check_inside(
        validator.own_files, *(validator.paths if validator.type == "directory-structure" else validator.files)
    )
    if validator.type == "filename-matches":
        try:
            re.compile(validator.pattern)
        except re.error as error:
            raise ValueError(f"{validator.pattern!r} is no regular expression: {error}") from None
    return validator


Validators = tuple[Annotated[Validator, AfterValidator(_usable)], ...]


class Output(Strict):
    """Validators of the files that `pattern` matches, or else of the workspace and the reply."""

    pattern: str = ""
    description: str = ""
    required: bool = True
    validators: Validators

    @model_validator(mode="after")
    def _can_be_checked(self) -> Self:
        _check_inside(self.pattern)
        for validator in self.validators:
            if KINDS[validator.type].reads_file and not (self.pattern or validator.own_files):
                raise ValueError(f"{validator.type} checks a file, so it belongs under a `pattern`")
        return self


class AgentsFiles(Output):
    """Validators of whatever files the agent made or changed."""

    pattern: str = "**/*"


def _grouped(entries: object) -> object:
    """A validator may stand alone where it needs no pattern."""
    listed = [entries] if isinstance(entries, dict) else entries
    if not isinstance(listed, list):
        return listed
    return [{"validators": [each]} if isinstance(each, dict) and "type" in each else each for each in listed]


Outputs = Annotated[tuple[Output, ...], BeforeValidator(_grouped)]


class Turn(Strict):
    role: Literal["user"] = "user"
    message: str = Field(min_length=1)
    expect: str = ""
    validators: Validators = ()
    expected_outputs: Outputs = ()


class InputFile(Strict):
    name: str
    description: str = ""


class ExpectedMetrics(Strict):
    tool_calls: Range | None = None
    planning_ratio: Range | None = None


class Scoring(Strict):
    layer0_weight: float = Field(gt=0)
    layer1_weight: float = Field(ge=0)
    layer2_weight: float = Field(ge=0)


class Repository(Strict):
    """An existing repository. `path` is relative to the task's folder."""

    path: str
    commit: str


class TaskFile(Strict):
    id: str = Field(default="", pattern=r"^[\w.-]*$")
    name: str = ""
    version: str = ""
    suite: str = "custom"
    difficulty: str = ""
    description: str = ""
    mode: Literal["sandboxed", "real"] = "sandboxed"
    type: Literal["single-turn", "multi-turn"] | None = None
    timeout: float | None = Field(default=None, gt=0)
    repository: Repository | None = None
    input_files: tuple[InputFile, ...] = ()
    user_message: str = ""
    turns: tuple[Turn, ...] = ()
    expected_outputs: Outputs = ()
    expected_behavior: Outputs = ()
    expected_metrics: ExpectedMetrics = ExpectedMetrics()
    scoring: Scoring | None = None

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if bool(self.user_message.strip()) == bool(self.turns):
            raise ValueError("a task has either `user_message` or `turns`")
        return self
