"""Scores reports on every rubric with every judge, and stores the rows."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from deepeval_kit.core.score import PANEL, Score
from deepeval_kit.core.together import together
from deepeval_kit.judges.judge import Judge
from deepeval_kit.judges.llm.inquiry import PENDING
from deepeval_kit.reports.protocols import PROTOCOLS
from deepeval_kit.reports.protocols.marks import TOTAL, Case, Mark
from deepeval_kit.reports.protocols.panel import combine
from deepeval_kit.reports.rubric import Rubric
from deepeval_kit.run.parsing_ahead import ParsingAhead
from deepeval_kit.run.row_saver import RowSaver
from deepeval_kit.run.signatures import basis, signatures
from deepeval_kit.store.database import Database
from deepeval_kit.store.scores import stored_totals

T = TypeVar("T")


@dataclass(frozen=True)
class Scorer:
    """With no `saver`, nothing is stored. `unwritten` says, by task, why a checklist could not be generated."""

    database: Database
    rubrics: Sequence[Rubric]
    judges: Sequence[Judge]
    saver: RowSaver | None
    unwritten: Mapping[str, str] = field(default_factory=dict)
    _parsing: ParsingAhead = field(default_factory=ParsingAhead)

    @property
    def raters(self) -> list[str]:
        names = [judge.name for judge in self.judges]
        return [*names, PANEL] if len(names) > 1 else names

    async def score(self, case: Case) -> list[Score]:
        """The report's totals. Rows that an earlier run finished from the same inputs are kept as they are."""
        stored = stored_totals(self.database, case.attempt)
        bases = {rubric.name: basis(rubric, case, self.judges) for rubric in self.rubrics}
        kept, due = [], []
        for rubric in self.rubrics:
            totals = [stored.get((bases[rubric.name].recipe, rater)) for rater in self.raters]
            finished = [total for total in totals if total and total.status != "error"]
            if len(finished) == len(totals) and case.task.id not in self.unwritten:
                kept += finished
            else:
                due.append(rubric)
        with self._parsing.of(case.attempt.text, due):
            rows = [row for rows in await together(self._rows(rubric, case) for rubric in due) for row in rows]
        if rows and self.saver:
            self.saver.save(case.task, case.attempt, rows, bases)
        in_order = list(bases)
        return sorted(kept + [row for row in rows if row.item == TOTAL], key=lambda row: in_order.index(row.metric))

    async def _rows(self, rubric: Rubric, case: Case) -> list[Score]:
        protocol = PROTOCOLS[rubric.protocol]
        by_judge = await together(protocol(rubric, case, judge) for judge in self.judges)
        if rubric.depends_on_checklist and (reason := self.unwritten.get(case.task.id)):
            by_judge = [[Mark(TOTAL, None, "error", {"reason": f"no checklist: {reason}"})] for _ in self.judges]
        marks = dict(zip(self.raters, by_judge, strict=False))
        if len(self.judges) > 1:
            marks[PANEL] = combine(marks)
        signed, attempt = signatures(rubric, case, self.judges), case.attempt
        key = (attempt.task, attempt.system, attempt.seed, rubric.name)
        return [
            Score(*key, mark.item, rater, mark.value, mark.status, _detail(mark), signed[rater], mark.judgements)
            for rater, own_marks in marks.items()
            for mark in own_marks
        ]


def _detail(mark: Mark) -> Mapping[str, object]:
    """A row that waits for a batch job has no value, like any error, but nothing has gone wrong with it."""
    is_pending = mark.status == "error" and str(mark.detail.get("reason")).endswith(PENDING)
    return {**mark.detail, "pending": True} if is_pending else mark.detail


async def for_each(cases: Iterable[T], work: Callable[[T], Awaitable[None]], concurrency: int) -> None:
    """Work on a few more reports than there are calls in flight.

    That keeps the pipe full while first calls warm the cache, yet finishes each report before its cache expires.
    """
    remaining = iter(cases)

    async def worker() -> None:
        for case in remaining:
            await work(case)
            # Stored rows need no waiting, and Ctrl-C is only heard at a wait.
            await asyncio.sleep(0)

    await together(worker() for _ in range(concurrency + concurrency // 2 + 1))
