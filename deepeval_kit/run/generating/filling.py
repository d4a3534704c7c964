"""Gives tasks their checklists, each with a record of what made it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date

from deepeval_kit.core.digest import digest
from deepeval_kit.core.inputs.ids import query_key
from deepeval_kit.core.native import native_item
from deepeval_kit.core.task import Task
from deepeval_kit.judges.judge import Judge
from deepeval_kit.judges.offline import OfflineJudge
from deepeval_kit.reports.checklists.grounding import MADE_FROM, Reference, reference_mark
from deepeval_kit.reports.checklists.rule_draft import draft_by_rule
from deepeval_kit.reports.checklists.writing import Written, write_checklist
from deepeval_kit.run.scorer import for_each

MADE_BY, MADE_HASH = "made_by", "made_hash"
RECORD_KEYS = (MADE_BY, MADE_FROM, MADE_HASH)
BY_RULE = "rules, with no model: a draft to edit"


@dataclass(frozen=True)
class Filled:
    """`tasks` got a checklist. `failures` gives the reason for each id that did not."""

    tasks: list[Task]
    failures: dict[str, str]


def writers_among(judges: Sequence[Judge]) -> list[Judge]:
    return [judge for judge in judges if not isinstance(judge, OfflineJudge)]


def is_untouched(task: Task) -> bool:
    """Whether we generated the checklist, and nobody has edited it since."""
    return task.attributes.get(MADE_HASH, "").partition("-")[0] == _hash(task).partition("-")[0]


def is_outdated(task: Task) -> bool:
    """Whether the query, but not the checklist, has been edited since we generated it."""
    return is_untouched(task) and task.attributes[MADE_HASH] != _hash(task)


async def fill(
    tasks: Sequence[Task],
    references: Mapping[str, Sequence[Reference]],
    as_of: date,
    writers: Sequence[Judge],
    concurrency: int,
    advance: Callable[[int, int], None],
) -> Filled:
    """With no writers, the checklists are drafted by rule."""
    written: dict[str, Written] = {}

    async def write(task: Task) -> None:
        if writers:
            written[task.id] = await write_checklist(task.query, references.get(task.id, ()), as_of, writers)
        else:
            written[task.id] = Written(draft_by_rule(task.query))
        advance(len(written), len(tasks))

    await for_each(tasks, write, concurrency)
    maker = f"{', '.join(writer.name for writer in writers)}, as of {as_of}" if writers else BY_RULE
    done = []
    for task in tasks:
        if items := written[task.id].items:
            made = replace(task, checklist=items)
            used = reference_mark(references.get(task.id, ())) if writers else ""
            record = {MADE_BY: maker, **({MADE_FROM: used} if used else {}), MADE_HASH: _hash(made)}
            others = {name: value for name, value in task.attributes.items() if name not in RECORD_KEYS}
            done.append(replace(made, attributes=others | record))
    return Filled(done, {task.id: written[task.id].problem for task in tasks if written[task.id].problem})


def _hash(task: Task) -> str:
    # White space is left out, since reading a file may tidy it.
    items = [
        {name: "".join(str(value).split()) for name, value in native_item(item).items()} for item in task.checklist
    ]
    return f"sha:{digest(items)[:10]}-{digest(query_key(task.query))[:6]}"
