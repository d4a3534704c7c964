"""Parses reports while their calls are in flight, so that a reply does not hold up the others for it."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from deepeval_kit.reports.parsing import parse_report
from deepeval_kit.reports.rubric import Rubric

_SECONDS_LEFT_TO_CALLS = 0.003


class ParsingAhead:
    def __init__(self) -> None:
        self._one_at_a_time = asyncio.Lock()

    @contextmanager
    def of(self, report: str, rubrics: Sequence[Rubric]) -> Iterator[None]:
        """Nothing waits for this: a protocol that comes first parses the report itself."""
        task = asyncio.create_task(self._parse(report)) if any(map(_parses_after_asking, rubrics)) else None
        try:
            yield
        finally:
            if task:
                task.cancel()

    async def _parse(self, report: str) -> None:
        async with self._one_at_a_time:
            await asyncio.sleep(_SECONDS_LEFT_TO_CALLS)
            parse_report(report)


def _parses_after_asking(rubric: Rubric) -> bool:
    return rubric.protocol == "issues" or any(item.rule for item in rubric.items or ())
