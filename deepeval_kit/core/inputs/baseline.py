"""Reference reports that are kept apart from the systems' own, and named by `--baseline PATH`."""

from dataclasses import replace
from pathlib import Path

from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.files.node import quoted
from deepeval_kit.core.files.text import shown
from deepeval_kit.core.inputs.batch import Batch, attempts_of, in_order
from deepeval_kit.core.inputs.folders import find_report_files
from deepeval_kit.core.inputs.matching import TaskIndex
from deepeval_kit.core.inputs.remarks import Remarks, listing
from deepeval_kit.core.inputs.reports import read_reports


def with_baseline(batch: Batch, path: Path) -> tuple[Batch, str]:
    """The batch with the references to the queries that it answers, and the name of their system."""
    remarks = Remarks()
    reports = read_reports(find_report_files([path], None, remarks), remarks)
    answered, index = {attempt.task for attempt in batch.attempts}, TaskIndex(batch.tasks)
    # The id of a query that was typed is made up, so no file could be named after it.
    is_lone = len(batch.tasks) == len(reports) == 1 and path.is_file() and not reports[0].query
    pairs = []
    for report in reports:
        with remarks.gathering():
            task = batch.tasks[0] if is_lone else index.find(report, remarks)
            if task and task.id in answered:
                pairs.append((report, task))
    references = attempts_of(pairs, remarks)
    remarks.raise_any()
    systems = sorted({reference.system for reference in references})
    if not systems:
        raise _refusal(f"no report in {shown(path)} answers a query of this run", "Name its files by query id.")
    if len(systems) > 1:
        raise _refusal(f"{shown(path)} holds several systems: {listing(systems)}", "Give the path of one.")
    [system] = systems
    if known := {(each.task, each.seed, each.text) for each in batch.attempts if each.system == system}:
        if known != {(each.task, each.seed, each.text) for each in references}:
            raise _refusal(f"other reports are already named {quoted(system)}", "Move these to a folder of their own.")
        return batch, system
    note = f"The baseline is {quoted(system)}, from {shown(path)}. Its reports get the single-report metrics too."
    attempts = in_order([*batch.attempts, *references], batch.tasks)
    return replace(batch, attempts=attempts, notes=(*batch.notes, *remarks.notes, note)), system


def _refusal(message: str, remedy: str) -> InputError:
    return InputError(Problem("--baseline", message, remedy))
