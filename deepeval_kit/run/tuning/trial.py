"""Has a judge with new settings answer the labelled items."""

from collections.abc import Sequence

from deepeval_kit.core.errors import JudgeError
from deepeval_kit.judges.judge import Judge
from deepeval_kit.reports.protocols import PROTOCOLS
from deepeval_kit.run.scorer import for_each
from deepeval_kit.run.stored import ReportKey, Stored
from deepeval_kit.run.tuning.labelled import Key, Values, share


async def try_judge(stored: Stored, judge: Judge, keys: Sequence[Key], concurrency: int) -> Values:
    """Whole reports are judged, as `score` would, so it finds the judgements stored. No rows are written."""
    values: Values = {}
    failures: list[str] = []

    async def judge_one(job: tuple[ReportKey, str]) -> None:
        report, rubric = job[0], stored.rubrics[job[1]]
        for mark in await PROTOCOLS[rubric.protocol](rubric, stored.case(report), judge):
            if mark.value is not None:
                values[Key(report, rubric.name, mark.item)] = share(mark.value, mark.item, rubric)
            elif mark.status == "error":
                failures.append(mark.detail["reason"])

    await for_each(dict.fromkeys((key.report, key.metric) for key in keys), judge_one, concurrency)
    if failures:
        raise JudgeError(
            f"Judge {judge.name} failed, so nothing was chosen: {failures[0]}. Its answers so far are saved."
        )
    return values
