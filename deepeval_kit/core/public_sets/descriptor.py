"""A public set's descriptor, from `calibration/`. The data itself is never shipped."""

from difflib import get_close_matches
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.files import read_model
from deepeval_kit.core.resources import bundled


class PublicSet(BaseModel):
    """`files` are the publisher's paths, each found under `download_from`. `plain_file` holds the same rows as
    JSON Lines. `labels` says which of the publisher's labels mean yes; `left_out` names those that mean neither.
    Claims that share their `group_by` are not independent, and are resampled together.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)

    name: str
    description: str
    publisher: str
    licence: str
    credit: str
    format: Literal["wice", "factcheck", "expertqa", "realsumm"]
    download_from: str
    files: tuple[str, ...] = Field(min_length=1)
    most_megabytes: float = Field(gt=0)
    plain_file: str
    labels: dict[str, bool]
    left_out: tuple[str, ...] = ()
    group_by: Literal["claim", "source"] = "source"
    offline_caveat: str


def public_set_names() -> list[str]:
    return [path.stem for path in sorted(bundled("calibration").glob("*.yaml"))]


def public_set(name: str) -> PublicSet:
    names = public_set_names()
    if name.lower() not in names:
        guess = "".join(f"Did you mean {close}? " for close in get_close_matches(name.lower(), names, n=1))
        remedy = f"{guess}Choose among {', '.join(names)}."
        raise InputError(Problem("--benchmark", f"there is no public set {name!r}", remedy))
    return read_model(bundled("calibration") / f"{name.lower()}.yaml", PublicSet)
