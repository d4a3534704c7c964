"""`score --generate-checklists`."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from deepeval_kit.judges.judge import Judge
from deepeval_kit.run.job import Job
from deepeval_kit.run.progress import Progress


async def with_checklists(
    job: Job, as_of: date, judges: Sequence[Judge], progress: Progress
) -> tuple[Job, dict[str, str]]:
    """The job with its missing checklists written, and the reason for each that could not be. No file is changed."""
    answered = {attempt.task for attempt in job.batch.attempts}
    missing = [task for task in job.batch.tasks if not task.checklist and task.id in answered]
    if not (
        missing and job.settings.generate_checklists and any(rubric.depends_on_checklist for rubric in job.rubrics)
    ):
        return job, {}
    # The lint and the drafting rules take a moment to load, and most runs need neither.
    from deepeval_kit.run.generating.filling import fill, writers_among

    writers = writers_among(judges)
    filled = await fill(missing, {}, as_of, writers, job.settings.concurrency, progress.checklists)
    if filled.tasks:
        progress.note(
            f"Checklists {'generated' if writers else 'drafted by rule'}: {len(filled.tasks)}. "
            "Nobody has reviewed them. "
            "`deepeval-kit checklist generate`, with the same judges and database, writes them to a file at no cost."
        )
    new = {task.id: task for task in filled.tasks}
    tasks = tuple(new.get(task.id, task) for task in job.batch.tasks)
    return replace(job, batch=replace(job.batch, tasks=tasks)), filled.failures
