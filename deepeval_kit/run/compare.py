"""The `compare` job: whether one system is really better than another."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from deepeval_kit.core.errors import InputError, Problem, Problems
from deepeval_kit.core.result_tables.arranging import arrange
from deepeval_kit.core.result_tables.grid import find_name, one_of
from deepeval_kit.core.result_tables.reading import read_grid, sqlite_owner
from deepeval_kit.core.result_tables.results import Results
from deepeval_kit.core.result_tables.roles import Layout
from deepeval_kit.core.result_tables.side_tables import read_attributes, read_ledger
from deepeval_kit.core.score import RULES
from deepeval_kit.run.compare_agents import (
    DOMAIN,
    as_agent_results,
    attributes_for,
    has_domains,
    one_kind,
    with_agent_notes,
)
from deepeval_kit.run.compare_database import read_database, with_database_facts
from deepeval_kit.run.compare_runs import check_signatures, join_runs, regression_gate
from deepeval_kit.run.settings import PathName, database_path
from deepeval_kit.stats.comparison.analysis import analyse
from deepeval_kit.stats.comparison.results import Comparison
from deepeval_kit.stats.comparison.rules import Family, Rules
from deepeval_kit.store.schema import APPLICATION_ID

_MOST_STRATA = 200
_MOST_SYSTEMS_IN_ALL_PAIRS = 200

Listed = str | Sequence[str] | None


def compare(
    table: PathName | None = None,
    *,
    db: PathName | None = None,
    metrics: Listed = None,
    rater: str | None = None,
    layout: Layout | None = None,
    attributes: PathName | None = None,
    exclusions: PathName | None = None,
    by: Listed = None,
    baseline: str | None = None,
    against: PathName | None = None,
    fail_on_regression: bool = False,
    lower_is_better: Listed = None,
    higher_is_better: Listed = None,
    detect: Mapping[str, float] | None = None,
    ranges: Mapping[str, tuple[float, float]] | None = None,
    alpha: float = Rules.alpha,
    family: Family = Rules.family,
    raw_floats: bool = False,
    mix_signatures: bool = False,
    resamples: int = Rules.resamples,
    seed: int = Rules.seed,
) -> Comparison:
    """Compare the systems of a table or, with none, of the database.

    Every pair is tested, or each system against `baseline`, or each against itself in the earlier run `against`.
    `attributes` and `exclusions` are side tables. `detect` gives, by metric, a difference to plan a study for,
    and `ranges` the lowest and highest values that the integrity checks allow.
    """
    rules = Rules(
        detect=detect or {}, alpha=alpha, family=family, raw_floats=raw_floats, resamples=resamples, seed=seed
    )
    _check_options(table is not None and db is not None, baseline, against, fail_on_regression, rules)
    layout = layout or Layout()
    described = read_attributes(Path(attributes), layout) if attributes else {}
    ledger = read_ledger(Path(exclusions), layout) if exclusions else ()

    def load(path: Path, is_ours: bool) -> Results:
        grid, stored, excluded = read_database(path) if is_ours else (read_grid(path, layout.sheet), {}, [])
        grid, notes = one_kind(grid, rater, _listed(metrics)) if is_ours else (grid, ())
        stored = attributes_for(grid, stored) if is_ours else stored
        results = arrange(grid, layout, _listed(metrics), rater, stored | described, [*excluded, *ledger])
        if is_ours and results.rater == RULES:
            return as_agent_results(results, metrics_were_chosen=bool(metrics), solved_was_chosen=bool(layout.solved))
        return replace(results, notes=results.notes + notes)

    path = database_path(db) if table is None else Path(table)
    is_ours = table is None or sqlite_owner(path) == APPLICATION_ID
    results = latest = load(path, is_ours)
    if against is not None:
        results, pairs = join_runs(latest, load(Path(against), sqlite_owner(Path(against)) == APPLICATION_ID))
        rules = replace(rules, pairs=pairs)
    elif baseline is not None:
        base = _chosen(baseline, results.system.names, "--baseline")
        rules = replace(rules, pairs=[(name, base) for name in results.system.names if name != base])
    elif len(results.system) > _MOST_SYSTEMS_IN_ALL_PAIRS:
        message = f"{len(results.system):,} systems make too many pairs"
        raise InputError(Problem(results.source, message, "Check --system-column, or name a --baseline."))
    lower = {_chosen(name, results.metrics, "--lower-is-better"): True for name in _listed(lower_is_better)}
    higher = {_chosen(name, results.metrics, "--higher-is-better"): False for name in _listed(higher_is_better)}
    rules = replace(
        rules,
        by=[_attribute(results, name) for name in _listed(by) or [DOMAIN] * has_domains(results)],
        lower_is_better=lower | higher,
        detect={_chosen(name, results.metrics, "--detect"): size for name, size in rules.detect.items()},
        ranges={_chosen(name, list(results.values), "--range"): ends for name, ends in (ranges or {}).items()},
    )
    comparison = analyse(check_signatures(results, mix_signatures), rules)
    if is_ours:
        comparison = with_database_facts(comparison, latest, path)
    if is_ours and results.rater == RULES:
        comparison = with_agent_notes(comparison, results)
    if not fail_on_regression:
        return comparison
    return replace(comparison, gate=regression_gate(comparison, results.system.names[len(latest.system) :]))


def _check_options(has_two_inputs: bool, baseline: object, against: object, has_gate: bool, rules: Rules) -> None:
    problems = Problems()
    if has_two_inputs:
        problems.add("--db", "a table was given too", "Give one, and name an earlier run with --against.")
    if baseline and against:
        problems.add("--baseline", "--against was given too", "Compare with either a system or an earlier run.")
    if has_gate and not (baseline or against):
        problems.add("--fail-on-regression", "there is nothing to regress from", "Add --baseline or --against.")
    if not 1e-6 <= rules.alpha <= 0.5:
        problems.add("--alpha", f"{rules.alpha:g} is not a level of significance", "Give one such as 0.05.")
    if rules.family not in ("all", "metric"):
        problems.add("--family", f"{rules.family!r} is unknown", "Give all or metric.")
    if not 100 <= rules.resamples <= 20_000:
        problems.add("--resamples", f"{rules.resamples:,} is out of range", "Give 100 to 20,000.")
    if rules.seed < 0:
        problems.add("--seed", "it is negative", "Give 0 or more.")
    if not all(0 < size < float("inf") for size in rules.detect.values()):
        problems.add("--detect", "a difference is not above zero", "Write it like resolved=0.05.")
    problems.raise_any()


def _listed(names: Listed) -> list[str]:
    return [name.strip() for name in names.split(",") if name.strip()] if isinstance(names, str) else list(names or ())


def _chosen(name: str, known: Sequence[str], option: str) -> str:
    if found := (name if name in known else find_name(known, [name])):
        return found
    remedy = f"Give {one_of(known)}." if known else "Name a table of task attributes with --attributes."
    raise InputError(Problem(option, f"there is no {name!r}", remedy))


def _attribute(results: Results, name: str) -> str:
    attribute = _chosen(name, list(results.attributes), "--by")
    if (strata := len(set(results.attributes[attribute].values()))) > _MOST_STRATA:
        raise InputError(
            Problem("--by", f"{attribute} has {strata:,} values", f"Group them into {_MOST_STRATA} or fewer.")
        )
    return attribute
