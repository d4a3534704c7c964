"""What the exclusions come to."""

from collections import Counter, defaultdict

from deepeval_kit.core.result_tables.results import Results
from deepeval_kit.stats.comparison.results import Ledger

_LEAST_GAP = 3


def summarise_ledger(results: Results, excluded_runs: int) -> Ledger:
    by_reason: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for entry in results.exclusions:
        by_reason[entry.reason][entry.system] += 1
    groups = dict(sorted(by_reason.items()))
    if len(groups) > 1:
        groups["any reason"] = Counter(entry.system for entry in results.exclusions)
    warnings = []
    for reason, counts in groups.items():
        most, least = (pick(results.system.names, key=counts.__getitem__) for pick in (max, min))
        if counts[most] - counts[least] >= _LEAST_GAP and counts[most] >= 2 * counts[least]:
            warnings.append(
                f"Exclusions for {reason} are lopsided: {counts[most]:,} in {most}, {counts[least]:,} in {least}."
            )
    by_system = {reason: dict(counts) for reason, counts in sorted(by_reason.items())}
    return Ledger(results.exclusions, by_system, excluded_runs, tuple(warnings))
