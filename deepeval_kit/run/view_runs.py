"""Reads what the results page shows of agents' runs."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from deepeval_kit.core.score import RULES
from deepeval_kit.pages.runs import RunEvidence
from deepeval_kit.run.agent_rows import RunResult, roll_up, stored_trace
from deepeval_kit.store.agent_runs import stored_records
from deepeval_kit.store.database import Database
from deepeval_kit.store.scores import current_scores


def run_evidence(database: Database, results: Sequence[RunResult]) -> Iterator[RunEvidence]:
    """One trace at a time, so that they are never all in memory."""
    records = {(each.task, each.system, each.seed): each for each in stored_records(database)}
    for result in results:
        key = (result.id, result.system, result.seed)
        scores = current_scores(database, task=result.id, system=result.system, seed=result.seed, rater=RULES)
        yield RunEvidence(result, scores, records[key].messages, records[key].replies, stored_trace(database, *key))


def roll_ups(results: Sequence[RunResult], comparison: Mapping[str, Any]) -> dict[str, dict[str, Any]]:
    """By system, without the runs that the comparison's ledger excludes."""
    ledger = (comparison.get("exclusions") or {}).get("entries", ())
    excluded = {(entry["task"], entry["system"]) for entry in ledger}
    by_system: defaultdict[str, list[RunResult]] = defaultdict(list)
    for result in results:
        if (result.id, result.system) not in excluded:
            by_system[result.system].append(result)
    return {system: roll_up(own).as_json() for system, own in by_system.items()}
