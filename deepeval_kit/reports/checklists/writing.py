"""Has models write a checklist: each drafts, criticises and revises; the first merges."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cache
from pathlib import Path

import yaml

from deepeval_kit.core.dates import fill_dates
from deepeval_kit.core.question import Document, Question
from deepeval_kit.core.task import Item, Task
from deepeval_kit.core.together import together
from deepeval_kit.judges.judge import Judge
from deepeval_kit.reports.checklists.grounding import Reference, grounded, with_placeholders
from deepeval_kit.reports.checklists.lint import lint_task
from deepeval_kit.reports.checklists.rule_draft import draft_by_rule

_Items = tuple[Item, ...]


@dataclass(frozen=True)
class Written:
    """A checklist, or the `problem` that left none. A step that fails never passes off an earlier draft."""

    items: _Items = ()
    problem: str = ""


async def write_checklist(
    query: str, references: Sequence[Reference], as_of: date, writers: Sequence[Judge]
) -> Written:
    """`query` has its placeholders unfilled, and so has the result."""
    filled = fill_dates(query, as_of)
    texts = [f"Reference {number}:\n\n{reference.text}" for number, reference in enumerate(references, 1)]
    document = Document("\n\n".join(texts), filled, as_of, kind="query")

    async def step(writer: Judge, name: str, context: object = None) -> Written:
        shown = "" if context is None else json.dumps(context, ensure_ascii=False)
        [verdict] = await writer.answer(
            document, [Question("items", _steps()[name], "Write the checklist.", context=shown)]
        )
        if verdict.status == "skipped":
            # A dry run has no answers, but the later steps must be counted too.
            return Written(draft_by_rule(filled))
        if items := grounded(verdict.items, filled, references):
            return Written(items)
        reason = verdict.reason if verdict.status == "error" else "none of its items earns credit or has a true quote"
        return Written(problem=f"{writer.name} could not {name} it: {reason}")

    async def draft_and_revise(writer: Judge) -> Written:
        if (draft := await step(writer, "draft")).problem:
            return draft
        complaints = [f"{each.item} {each.message}".strip() for each in lint_task(Task("", filled, draft.items))]
        return await step(writer, "revise", {"draft": _shown(draft.items), "program_found": complaints})

    drafts = await together(map(draft_and_revise, writers))
    result = next((draft for draft in drafts if draft.problem), drafts[0])
    if len(drafts) > 1 and not result.problem:
        result = await step(writers[0], "merge", [_shown(draft.items) for draft in drafts])
    return replace(result, items=tuple(with_placeholders(item, query, as_of) for item in result.items))


def _shown(items: _Items) -> list[dict[str, object]]:
    return [{"id": i.id, "text": i.text, "kind": i.kind, "quote": i.quote, "weight": int(abs(i.weight))} for i in items]


@cache
def _steps() -> dict[str, str]:
    return dict(yaml.safe_load(Path(__file__).with_name("steps.yaml").read_text(encoding="utf-8")))
