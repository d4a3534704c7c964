"""The settings of a scoring run: arguments first, then the project's config file, then defaults."""

from collections.abc import Mapping
from datetime import date
from os import PathLike
from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator

from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.files import read_model
from deepeval_kit.core.resources import bundled
from deepeval_kit.judges.llm.settings import JudgeSettings, WebAddress
from deepeval_kit.judges.offline import OFFLINE
from deepeval_kit.run.defaults import CONFIG_FILE, DEFAULT_DB
from deepeval_kit.run.progress import Progress
from deepeval_kit.run.workplace import scheduler_address

PathName = str | PathLike[str]

EVERY_METRIC = "*"
_TEXT_PARAMETERS = ("stop", "user", "extra_headers", "headers", "metadata", "api_version", "vertex_project")
_OPTIONS = {"judges": "--judge", "allow_hosts": "--allow-host"}


class Settings(BaseModel):
    """The keys of the config file. Each has a command-line option of the same name."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    version: int = Field(default=1, ge=1, le=1)
    queries: Path | None = None
    judges: tuple[JudgeSettings, ...] = Field(default=(JudgeSettings(model=OFFLINE),), min_length=1)
    api_base: WebAddress | None = None
    repeats: int = Field(default=1, ge=1, le=100)
    timeout: float | None = Field(default=None, gt=0)
    rubrics: tuple[str | Path, ...] | None = Field(default=None, min_length=1)
    baseline: str | None = None
    db: Path = DEFAULT_DB
    concurrency: int = Field(default=8, ge=1, le=4096)
    as_of: date | None = None
    max_cost: float | None = Field(default=None, ge=0)
    fail_under: dict[str, float] = {}
    fetch: bool = True
    allow_hosts: tuple[str, ...] = ()
    wayback: bool = False
    generate_checklists: bool = False
    batch: bool = False
    wait: bool = False
    scheduler: str | None = None

    @field_validator("judges", mode="before")
    @classmethod
    def _names_are_judges(cls, judges: Any) -> Any:
        if isinstance(judges, str | Mapping | JudgeSettings):
            judges = [judges]
        if not isinstance(judges, list | tuple):
            return judges
        return [_judge_fields(judge) for judge in judges]

    @field_validator("rubrics", mode="before")
    @classmethod
    def _commas_part_rubrics(cls, rubrics: Any) -> Any:
        if isinstance(rubrics, str):
            return [name.strip() for name in rubrics.split(",") if name.strip()]
        return [rubrics] if isinstance(rubrics, Path) else rubrics

    @field_validator("fail_under", mode="before")
    @classmethod
    def _one_number_covers_every_metric(cls, floors: Any) -> Any:
        return {EVERY_METRIC: floors} if isinstance(floors, str | int | float) else floors

    @field_validator("as_of", mode="before")
    @classmethod
    def _is_an_iso_date(cls, value: Any) -> Any:
        try:
            return date.fromisoformat(value) if isinstance(value, str) else value
        except ValueError:
            raise ValueError(f"{value!r} is not a date. Write it as YYYY-MM-DD.") from None

    @field_validator("scheduler")
    @classmethod
    def _is_an_address(cls, scheduler: str | None) -> str | None:
        return scheduler_address(scheduler)

    @model_validator(mode="after")
    def _names_are_distinct(self) -> Self:
        named: dict[str, JudgeSettings] = {}
        for judge in self.judges:
            if named.setdefault(judge.label, judge) != judge:
                raise ValueError(f"two different judges are both called {judge.label!r}. Give each its own `name`.")
        return self

    @property
    def panel(self) -> list[JudgeSettings]:
        """The judges, with the run's address and deadline where they have none of their own."""
        shared = {"api_base": self.api_base, "timeout": self.timeout}
        return [
            judge.model_copy(
                update={k: v for k, v in shared.items() if v is not None and k not in judge.model_fields_set}
            )
            for judge in self.judges
        ]


def read_settings(config: PathName | None, arguments: Mapping[str, Any], progress: Progress) -> Settings:
    """An argument of None is not given."""
    if config is None and CONFIG_FILE.is_file():
        config = CONFIG_FILE
    from_file = {} if config is None else _read_config(Path(config))
    if config is not None:
        progress.note(f"Using the settings in {config}.")
    given = {name: value for name, value in arguments.items() if value is not None}
    if "judges" in given:
        named = {judge.label: judge for judge in from_file.get("judges", ())}
        judges = given["judges"] if isinstance(given["judges"], list | tuple) else [given["judges"]]
        given["judges"] = [each for judge in judges for each in _judges_meant(judge, named)]
    if "query" in given:
        del given["query"]
        from_file.pop("queries", None)
    try:
        return Settings.model_validate({**from_file, **given})
    except ValidationError as error:
        raise InputError(*(_problem(fault) for fault in error.errors())) from None


def _judges_meant(judge: Any, named: Mapping[str, JudgeSettings]) -> list[Any]:
    """A judge of the config file, all the judges of another YAML file, or a model's name."""
    if isinstance(judge, PathLike) or (isinstance(judge, str) and judge.endswith((".yaml", ".yml"))):
        if judges := _read_config(Path(judge)).get("judges"):
            return list(judges)
        raise InputError(Problem(str(judge), "the file lists no `judges`", "Give one that `calibrate --tune` wrote."))
    return [named.get(judge, judge) if isinstance(judge, str) else judge]


def database_path(db: PathName | None) -> Path:
    """The one named, or else the one that `score` would use."""
    return read_settings(None, {}, Progress()).db if db is None else Path(db)


def _read_config(path: Path) -> dict[str, Any]:
    """The keys that the file sets, with its paths taken from its own folder."""
    settings = read_model(path, Settings)
    fields = {name: getattr(settings, name) for name in settings.model_fields_set}
    for name in ("queries", "db"):
        if fields.get(name):
            fields[name] = _beside(path, fields[name])
    if settings.baseline and (path.parent / settings.baseline).exists():
        fields["baseline"] = str(path.parent / settings.baseline)
    if settings.rubrics:
        fields["rubrics"] = [
            path.parent / name if (path.parent / name).is_file() else name for name in settings.rubrics
        ]
    return fields


def _beside(config: Path, name: Path) -> Path:
    """A bare name that is not there stays as it is, since it may be a bundled set of queries."""
    path = config.parent / name.expanduser()
    return name if not path.exists() and (bundled("queries") / f"{name}.yaml").is_file() else path


def _judge_fields(judge: Any) -> Any:
    if isinstance(judge, str):
        return {"model": judge}
    if isinstance(judge, Mapping) and "parameters" in judge:
        return {**judge, "parameters": _typed(judge["parameters"])}
    return judge


def _typed(value: Any) -> Any:
    """A file's scalars are read as text, and a model's parameters have no declared types to convert them by."""
    if isinstance(value, Mapping):
        return {key: inner if key in _TEXT_PARAMETERS else _typed(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [_typed(inner) for inner in value]
    if not isinstance(value, str):
        return value
    for convert in (int, float):
        try:
            return convert(value)
        except ValueError:
            pass
    return {"true": True, "false": False}.get(value.lower(), value)


def _problem(fault: Any) -> Problem:
    name = str(fault["loc"][0]) if fault["loc"] else "judges"
    option = _OPTIONS.get(name, f"--{name.replace('_', '-')}")
    if fault["type"] == "value_error":
        message, _, remedy = str(fault["ctx"]["error"]).partition(". ")
        return Problem(option, message, remedy)
    return Problem(option, f"{fault['input']!r} is not valid", f"{fault['msg'].replace('Input should', 'It should')}.")
