"""Asks a judge what people were asked in a public set, in the way that scoring would."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from deepeval_kit.core.claim import Claim
from deepeval_kit.core.digest import digest
from deepeval_kit.core.label import Label
from deepeval_kit.core.public_sets.descriptor import PublicSet
from deepeval_kit.core.public_sets.examples import Example, LabelledClaim, LabelledSummary
from deepeval_kit.core.question import Status
from deepeval_kit.core.source import Sources
from deepeval_kit.core.task import Attempt, Item, Task
from deepeval_kit.core.together import together
from deepeval_kit.judges.judge import Judge
from deepeval_kit.reports.protocols.checklist import score_checklist
from deepeval_kit.reports.protocols.marks import Case
from deepeval_kit.reports.rubric_files import CITATION_METRIC, read_rubrics
from deepeval_kit.run.progress import Progress
from deepeval_kit.run.scorer import for_each

HUMAN = "human"
# Fixed, so that stored judgements hold and everyone's judge sees the same prompt.
_AS_OF = date(2025, 1, 1)
_QUERY = "Summarise the news article."


@dataclass(frozen=True)
class Answer:
    """A judge's answer for one item. `value` is 1 for yes and 0 for no, and None unless `status` is `ok`."""

    item: str
    judge: str
    status: Status
    value: float | None
    reason: str


def human_labels(public: PublicSet, example: Example) -> list[Label]:
    """Votes come without their voters, so they are named by their position."""
    if isinstance(example, LabelledClaim):
        group = digest(example.claim if public.group_by == "claim" else example.source)[:12]
        return [Label(example.id, HUMAN, float(example.supported), task=group)]
    return [
        Label(item, f"{HUMAN}-{position}", float(vote), example.task, example.id, example.system)
        for item, fact in zip(example.texts, example.facts, strict=True)
        for position, vote in enumerate(fact.votes, 1)
    ]


class Examiner:
    def __init__(self, judges: Sequence[Judge], sources: Sources) -> None:
        self._judges = judges
        self._sources = sources
        self._coverage, self._accuracy = read_rubrics(["coverage", CITATION_METRIC])

    async def answers(self, examples: Sequence[Example], concurrency: int, progress: Progress) -> list[Answer]:
        """Claims about one source share a call, as a report's do."""
        batches: defaultdict[str, list[Example]] = defaultdict(list)
        for example in examples:
            batches[example.source if isinstance(example, LabelledClaim) else example.id].append(example)
        answered: dict[str, list[Answer]] = {}
        done = 0

        async def ask(key: str) -> None:
            nonlocal done
            by_judge = await together(self._ask(judge, batches[key]) for judge in self._judges)
            answered[key] = [answer for answers in by_judge for answer in answers]
            done += len(batches[key])
            progress.advance(done, len(examples))

        await for_each(batches, ask, concurrency)
        return [answer for key in batches for answer in answered[key]]

    async def _ask(self, judge: Judge, batch: Sequence[Example]) -> list[Answer]:
        if isinstance(batch[0], LabelledSummary):
            return await self._cover(judge, batch[0])
        return await self._verify(judge, [example for example in batch if isinstance(example, LabelledClaim)])

    async def _verify(self, judge: Judge, claims: Sequence[LabelledClaim]) -> list[Answer]:
        instructions = self._accuracy.instructions("", _AS_OF)
        supports = await judge.verify(claims[0].source, [Claim(c.claim) for c in claims], instructions=instructions)
        answers = []
        for claim, support in zip(claims, supports, strict=True):
            status: Status = (
                "error" if support.verdict is None else "skipped" if support.verdict == "uncertain" else "ok"
            )
            value = float(support.verdict == "supported") if status == "ok" else None
            answers.append(Answer(claim.id, judge.name, status, value, support.reason))
        return answers

    async def _cover(self, judge: Judge, summary: LabelledSummary) -> list[Answer]:
        items = tuple(Item(item, text) for item, text in summary.texts.items())
        attempt = Attempt(summary.task, summary.system, summary.text)
        case = Case(Task(summary.task, _QUERY, items), attempt, _AS_OF, self._sources, "", None)
        _, *marks = await score_checklist(self._coverage, case, judge)
        return [Answer(mark.item, judge.name, mark.status, mark.value, mark.detail["reason"]) for mark in marks]
