"""The `--fail-under` gate."""

from collections.abc import Iterator, Mapping

from deepeval_kit.run.job import Job
from deepeval_kit.run.results import SystemResult
from deepeval_kit.run.settings import EVERY_METRIC


def gate_failures(job: Job, systems: Mapping[str, SystemResult]) -> Iterator[str]:
    """A gate with no score to look at fails. One number for every metric passes over those that were skipped.

    A metric is not held against its floor while any of its reports waits for a batch job.
    """
    floors = job.settings.fail_under
    pairwise = {rubric.name for rubric in job.rubrics if rubric.protocol == "pairwise"}
    for system, result in systems.items():
        if system == job.reference:
            continue
        metrics = {
            metric: scores
            for metric, scores in result.metrics.items()
            if not (metric in pairwise and system == job.settings.baseline)
        }
        all_skipped = all(scores.mean is None and not scores.pending for scores in metrics.values())
        for metric, scores in metrics.items():
            if (floor := floors.get(metric, floors.get(EVERY_METRIC))) is None or scores.pending:
                continue
            if scores.mean is None:
                if metric in floors or scores.errors or all_skipped:
                    yield f"{system}: {metric} has no score to hold against {floor:g}"
            elif round(scores.mean, 9) < floor:
                yield f"{system}: {metric} is {scores.mean:.2f}, under {floor:g}"
