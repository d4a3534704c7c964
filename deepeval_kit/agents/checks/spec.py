"""A validator as task.yaml states it."""

from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator


class Kind(NamedTuple):
    """A validator type's usual points and its keys. One that `reads_file` needs a `pattern`, its own or above it."""

    points: float
    required: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()
    reads_file: bool = False


_COMPARING = ("ordered", "tolerance")
KINDS = {
    "file-exists": Kind(30, reads_file=True),
    "content-contains": Kind(40, ("sections",), reads_file=True),
    "content-not-contains": Kind(30, ("sections",), reads_file=True),
    "word-count-range": Kind(30, (), ("min", "max"), reads_file=True),
    "file-unchanged": Kind(30, reads_file=True),
    "filename-matches": Kind(30, ("pattern",)),
    "directory-structure": Kind(30, ("paths",)),
    "link-consistency": Kind(30, (), ("files",)),
    "git-log-contains": Kind(30, (), ("contains", "min_commits")),
    "command-output-contains": Kind(30, ("command",), ("contains",)),
    "response-contains": Kind(30, ("values",), ("match",)),
    "no-crash": Kind(30),
    "json-equals": Kind(30, ("equals",), ("at", *_COMPARING), reads_file=True),
    "csv-equals": Kind(30, ("equals",), _COMPARING, reads_file=True),
    "sql-equals": Kind(30, ("database", "equals"), _COMPARING, reads_file=True),
    "pytest-passes": Kind(30, (), ("paths", "min_passed")),
    "python": Kind(30, ("function",)),
}
_COMMON = {"type", "title", "description", "points", "gate"}
# Task files in circulation spell these keys another way, and a file's `pattern` as `in`.
_OTHER_SPELLINGS = {"command-output-contains": ("sections", "contains"), "directory-structure": ("expected", "paths")}

Words = Annotated[tuple[str, ...], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class Validator(Strict):
    type: str
    title: str = ""
    description: str = ""
    points: float | None = Field(default=None, gt=0)
    gate: bool = False
    sections: Words = ()
    contains: Words = ()
    values: Words = ()
    paths: Words = ()
    files: Words = ()
    match: Literal["any", "all"] = "all"
    min: int = Field(default=0, ge=0)
    max: int | None = Field(default=None, ge=0)
    min_commits: int = Field(default=0, ge=0)
    min_passed: int = Field(default=1, ge=1)
    pattern: str = ""
    command: str = ""
    database: str = ""
    function: str = ""
    equals: Any = None
    at: str = ""
    ordered: bool = True
    tolerance: float = Field(default=0, ge=0)

    @model_validator(mode="before")
    @classmethod
    def _respell(cls, keys: Any) -> Any:
        if not isinstance(keys, dict):
            return keys
        other, usual = _OTHER_SPELLINGS.get(str(keys.get("type")), ("in", "pattern"))
        if other == "in" and not KINDS.get(str(keys.get("type")), Kind(0)).reads_file:
            return keys
        return {usual if key == other and usual not in keys else key: value for key, value in keys.items()}

    @model_validator(mode="after")
    def _has_its_own_keys(self) -> Self:
        if self.type not in KINDS:
            raise ValueError(f"{self.type!r} is no validator. Use one of {', '.join(KINDS)}")
        kind = KINDS[self.type]
        if missing := [key for key in kind.required if getattr(self, key) in ((), "", None)]:
            raise ValueError(f"{self.type} needs `{missing[0]}`")
        own = (*kind.required, *kind.optional, *["pattern"] * kind.reads_file)
        if unused := self.model_fields_set - _COMMON - set(own):
            takes = ", ".join(own) or "no keys of its own"
            raise ValueError(f"`{sorted(unused)[0]}` means nothing to {self.type}, which takes {takes}")
        if self.max is not None and self.max < self.min:
            raise ValueError("`max` is below `min`")
        return self

    @property
    def own_files(self) -> str:
        """The pattern of the files that it checks, if it names them itself."""
        return self.pattern if KINDS[self.type].reads_file else ""

    @property
    def worth(self) -> float:
        return 0 if self.gate else self.points or KINDS[self.type].points
