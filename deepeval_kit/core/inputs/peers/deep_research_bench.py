"""DeepResearch Bench's weighted dimensions, and the lists and blocked source of its second edition."""

from dataclasses import replace
from math import fsum

from deepeval_kit.core.files.node import Node, Numeral, quoted
from deepeval_kit.core.inputs import fields
from deepeval_kit.core.inputs.checklists import ItemParts, parts_of
from deepeval_kit.core.inputs.fields import Fields
from deepeval_kit.core.inputs.peers.rows import entries_of, inside, needed, peer_row, unpacked
from deepeval_kit.core.inputs.query_rows import QueryRow
from deepeval_kit.core.inputs.remarks import Remarks


def read_drb(record: Fields, remarks: Remarks) -> QueryRow | None:
    """An item's weight is its dimension's times its share of that dimension, which is all that RACE needs."""
    dimensions = inside(record, "criterions").rest
    if not dimensions:
        return None
    weights = inside(record, "dimension_weight")
    if empty := [name for name in weights.rest if name not in dimensions or dimensions[name].is_blank]:
        message = f"the dimension {quoted(empty[0])} has a weight but no criteria"
        raise record.node.error(message, "List them under `criterions`, or remove the weight.")
    parts = []
    for name, listed in dimensions.items():
        if (weight := weights.find([name])) is None:
            raise listed.error(f"the dimension {quoted(name)} has no weight", "Give it one in `dimension_weight`.")
        parts += _dimension(name, weight.number("the dimension's weight"), listed)
    del record.rest["criterions"], record.rest["dimension_weight"]
    return peer_row("DeepResearch Bench", record, parts, remarks)


def _dimension(name: str, weight: float, listed: Node) -> list[ItemParts]:
    criteria = [Fields(entry) for entry in entries_of(listed)]
    shares = [needed(criterion, "weight", "a criterion").number("the weight") for criterion in criteria]
    if (whole := fsum(shares)) <= 0:
        raise listed.error(f"the criteria of {quoted(name)} have no weight", "Give them weights that add up to 1.")
    parts = []
    for number, (criterion, share) in enumerate(zip(criteria, shares, strict=True), 1):
        title, explanation = needed(criterion, "criterion", "a criterion"), criterion.find(["explanation"])
        text = ": ".join(node.text("a criterion") for node in (title, explanation) if node and not node.is_blank)
        own_weight = replace(title, value=Numeral(f"{weight * share / whole:.12g}"))
        parts.append(
            ItemParts(
                replace(title, value=text), replace(title, value=f"{name}-{number}"), own_weight, {"category": name}
            )
        )
    return parts


def read_drb2(record: Fields, remarks: Remarks) -> QueryRow | None:
    """The query is `prompt`, which is the task with the ban on the blocked source, as agents get it."""
    content = inside(record, "content")
    categories = inside(content, "rubric").rest
    if not categories:
        return None
    parts = [
        replace(part, id=part.id or replace(part.text, value=f"{name}-{number}"), notes={"category": name})
        for name, listed in categories.items()
        for number, part in enumerate(parts_of(listed, remarks), 1)
    ]
    added: dict[str, object] = {}
    for name, node in inside(content, "blocked").rest.items():
        values = [entry.text(f"the blocked source's {name}") for entry in unpacked(node).entries()]
        added[f"blocked_{name}"] = (" " if name == "urls" else "; ").join(values) or node.value
    if record.find(fields.QUERY) is None:
        added["prompt"] = needed(content, "task", "`content`").value
    if record.find(fields.QUERY_ID) is None and (idx := record.find(["idx"])):
        added["id"] = idx.value
    del record.rest["content"]
    return peer_row("DeepResearch Bench II", record, parts, remarks, **added)
