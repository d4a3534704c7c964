"""Finds and reads rubrics, by a built-in metric's name or by path."""

from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path

from deepeval_kit.core.errors import InputError, Problem, Problems
from deepeval_kit.core.files import read_model
from deepeval_kit.core.resources import bundled
from deepeval_kit.reports.rubric import Rubric

CITATION_METRIC = "citation_accuracy"
SINGLE_REPORT_METRICS = ("coverage", "depth", "consistency", "presentation", "citation_association", CITATION_METRIC)
BASELINE_METRIC = "depth_win_rate"


def read_rubrics(names: Sequence[str | Path]) -> tuple[Rubric, ...]:
    problems = Problems()
    rubrics: dict[str, Rubric] = {}
    for name in dict.fromkeys(names):
        with problems.gathering():
            rubric = _read(_find(name, "--rubrics", Path()))
            if rubrics.setdefault(rubric.name, rubric) != rubric:
                problems.add(name, f"another rubric in this run is named {rubric.name!r} too", "Change one `name`.")
    problems.raise_any()
    return tuple(rubrics.values())


def _find(name: str | Path, place: str, folder: Path) -> Path:
    built_in = {path.stem: path for path in sorted(bundled("rubrics").glob("*.yaml"))}
    if isinstance(name, str) and name in built_in:
        return built_in[name]
    if (folder / name).is_file():
        return folder / name
    guess = "".join(f"Did you mean {close}? " for close in get_close_matches(str(name), built_in, n=1))
    remedy = f"{guess}Give a rubric file's path, or one of {', '.join(built_in)}."
    raise InputError(Problem(place, f"{str(name)!r} is neither a metric nor a file", remedy))


def _read(path: Path) -> Rubric:
    rubric = read_model(path, Rubric)
    for lender_name, keys in ((rubric.facets_from, ("facets", "scale")), (rubric.prompt_from, ("prompt",))):
        if lender_name is None:
            continue
        lender = read_model(_find(lender_name, str(path), path.parent), Rubric)
        if not getattr(lender, keys[0]):
            raise InputError(Problem(str(path), f"{lender_name!r} has no `{keys[0]}`", "Name a rubric that has."))
        rubric = rubric.model_copy(update={key: getattr(lender, key) for key in keys})
    return rubric
