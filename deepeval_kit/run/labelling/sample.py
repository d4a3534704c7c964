"""The `label` job: draws a sample from a database and writes it out for raters."""

import random
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from deepeval_kit.core.digest import digest
from deepeval_kit.core.errors import InputError, Problem, Problems
from deepeval_kit.core.sheet import Sheet, Unit
from deepeval_kit.reports.rubric import Rubric
from deepeval_kit.run.labelling.sampling import share_out, stratified_sample
from deepeval_kit.run.labelling.tickets import Ticket, save_tickets
from deepeval_kit.run.labelling.units import build_unit, candidates
from deepeval_kit.run.stored import Stored
from deepeval_kit.store.database import Database
from deepeval_kit.store.labels import judge_names


@dataclass(frozen=True)
class Design:
    """`size` counts units: a report on one metric, or a claim. `overlap` is the share that every rater gets."""

    metrics: Sequence[str]
    size: int
    raters: Sequence[str]
    overlap: float
    seed: int


def draw_sheets(database: Database, design: Design) -> list[Sheet]:
    """One sheet for each rater, or one unnamed sheet. The database records what each unit is."""
    stored = Stored(database)
    rubrics = _checked_rubrics(stored, design)
    population = [candidate for rubric in rubrics for candidate in candidates(stored, rubric)]
    if not population:
        remedy = "Coverage needs checklists, and claims need fetched sources."
        raise InputError(Problem("--metric", "there is nothing to label", remedy))
    chance = random.Random(design.seed)
    chosen = stratified_sample(population, lambda each: each.stratum, design.size, chance)
    sizes = Counter(candidate.stratum for candidate in population)
    units = [build_unit(stored, each, probability, sizes[each.stratum]) for each, probability in chosen]
    save_tickets(database, (ticket for _, ticket in units))
    sample = digest([unit.id for unit, _ in units])[:12]
    shares = share_out(units, design.raters or [""], design.overlap, chance)
    return [Sheet(sample, rater, stored.as_of.isoformat(), _in_order(own, rater)) for rater, own in shares.items()]


def _in_order(units: Sequence[tuple[Unit, Ticket]], rater: str) -> tuple[Unit, ...]:
    """Shuffled anew for each rater, with a report's units together so that it is read once."""
    ordered = sorted(units, key=lambda pair: (digest(rater, pair[1].report, "order"), pair[0].id))
    return tuple(unit for unit, _ in ordered)


def _checked_rubrics(stored: Stored, design: Design) -> list[Rubric]:
    problems = Problems()
    if design.size < 1:
        problems.add("--size", f"{design.size} units cannot be drawn", "Give 1 or more.")
    if not 0 <= design.overlap <= 1:
        problems.add("--overlap", f"{design.overlap:g} is not a share", "Give a number from 0 to 1.")
    if len({file_name(rater) for rater in design.raters}) < len(design.raters) or not all(
        map(file_name, design.raters)
    ):
        problems.add(
            "--rater", "the names are not distinct, or one has no letters", "Give each rater a name of their own."
        )
    for name in set(design.raters) & judge_names(stored.database):
        problems.add("--rater", f"{name!r} is a judge in this database", "Choose another name.")
    # A person's choice between two reports is no match for a score that is a ratio of ratings, or pools games.
    usable = {name: rubric for name, rubric in stored.rubrics.items() if rubric.scoring not in ("relative", "games")}
    for metric in design.metrics:
        if metric not in usable:
            why = "cannot be labelled" if metric in stored.rubrics else "has not been scored"
            problems.add("--metric", f"{metric!r} {why}", f"Name one of {', '.join(usable) or 'the built-in metrics'}.")
    problems.raise_any()
    scored = {
        name for (name,) in stored.database.read("SELECT DISTINCT metric FROM current_scores WHERE status = 'ok'")
    }
    return [usable[name] for name in sorted(set(design.metrics) or scored & usable.keys())]


def file_name(rater: str) -> str:
    return re.sub(r"\W+", "-", rater.casefold()).strip("-")
