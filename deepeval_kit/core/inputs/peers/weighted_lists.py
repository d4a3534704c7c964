"""Benchmarks that give each query one list of weighted items: HealthBench, ResearchRubrics and ResearcherBench."""

from deepeval_kit.core.files.node import Node
from deepeval_kit.core.inputs.checklists import ItemParts, parts_of
from deepeval_kit.core.inputs.fields import Fields
from deepeval_kit.core.inputs.peers.rows import entries_of, needed, peer_row, unpacked
from deepeval_kit.core.inputs.query_rows import QueryRow
from deepeval_kit.core.inputs.remarks import Remarks


def read_healthbench(record: Fields, remarks: Remarks) -> QueryRow | None:
    is_its_own = record.find(["prompt_id", "example_tags"]) or _has_entry(record, "prompt", "role")
    if not (is_its_own and _has_entry(record, "rubrics", "criterion", "points")):
        return None
    parts = [_tagged_item(Fields(entry)) for entry in entries_of(record.rest.pop("rubrics"))]
    prompt = _conversation(unpacked(needed(record, "prompt", "the example")))
    # Physicians' model answers are no part of the rubric.
    for name in ("prompt", "ideal_completions_data"):
        record.take([name])
    return peer_row("HealthBench", record, parts, remarks, prompt=prompt)


def read_researchrubrics(record: Fields, remarks: Remarks) -> QueryRow | None:
    if not _has_entry(record, "rubrics", "criterion", "weight", "axis"):
        return None
    return peer_row("ResearchRubrics", record, parts_of(record.rest.pop("rubrics"), remarks), remarks)


def read_researcherbench(record: Fields, remarks: Remarks) -> QueryRow | None:
    if "question" not in record.rest or not _has_entry(record, "rubric", "point", "weight"):
        return None
    return peer_row("ResearcherBench", record, parts_of(record.rest.pop("rubric"), remarks), remarks)


def _has_entry(record: Fields, name: str, *keys: str) -> bool:
    entries = unpacked(record.rest[name]).entries() if name in record.rest else []
    return any(set(keys) <= Fields(entry).rest.keys() for entry in entries)


def _tagged_item(record: Fields) -> ItemParts:
    listed = record.find(["tags"])
    tags = [tag.text("a tag") for tag in listed.entries()] if listed else []
    axis = next((tag.removeprefix("axis:") for tag in tags if tag.startswith("axis:")), "")
    text, points = needed(record, "criterion", "an item"), needed(record, "points", "an item")
    return ItemParts(text, record.find(["id"]), points, {"category": axis})


def _conversation(prompt: Node) -> str:
    """One message as it stands, or several with their speakers."""
    if not isinstance(prompt.value, list):
        return prompt.text("the prompt")
    turns = [
        [needed(Fields(message), name, "a message").text(f"the {name}") for name in ("role", "content")]
        for message in prompt.entries()
    ]
    return turns[0][1] if len(turns) == 1 else "\n\n".join(f"{role}: {content}" for role, content in turns)
