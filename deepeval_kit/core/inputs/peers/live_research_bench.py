"""LiveResearchBench: a row for each item, worded with date placeholders and without."""

import re
from dataclasses import replace

from deepeval_kit.core.inputs import fields
from deepeval_kit.core.inputs.checklists import ItemParts, is_list, parts_of
from deepeval_kit.core.inputs.fields import Fields
from deepeval_kit.core.inputs.peers.rows import peer_row
from deepeval_kit.core.inputs.query_rows import QueryRow
from deepeval_kit.core.inputs.remarks import Remarks

_THIS_YEAR = "{{current_year}}"


def read_lrb(record: Fields, remarks: Remarks) -> QueryRow | None:
    if record.find(["question_no_placeholder", "checklist_no_placeholder"]) is None:
        return None
    fixed = record.find(["question_no_placeholder"])
    question = record.take(["question", "question_no_placeholder"])
    cell = record.take(["checklist", "checklist_no_placeholder"])
    item_id, weight = record.take(fields.ITEM_ID[:-1]), record.take(fields.WEIGHT)
    for name in ("question", "question_no_placeholder", "checklist", "checklist_no_placeholder"):
        record.take([name])
    if question and fixed and (year := _fixed_year(question.text("the query"), fixed.text("the query"))):
        message = f"dates are filled from --as-of. For reports that answer the fixed wording, give a date in {year}"
        remarks.note(record.node.source.file, message)
    parts = []
    if cell is not None and not cell.is_blank:
        parts = parts_of(cell, remarks) if is_list(cell) else [ItemParts(cell, item_id, weight)]
    added = {"question": question.value} if question else {}
    return replace(peer_row("LiveResearchBench", record, parts, remarks, **added), names_item=True)


def _fixed_year(question: str, fixed: str) -> str | None:
    before, placeholder, _ = question.partition(_THIS_YEAR)
    year = re.match(r"\d{4}", fixed[len(before) :]) if placeholder and fixed.startswith(before) else None
    return year[0] if year else None
