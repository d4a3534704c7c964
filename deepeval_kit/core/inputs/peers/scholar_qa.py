"""ScholarQABench: ingredients with their evidence, inside a metric's configuration."""

import re
from dataclasses import replace

from deepeval_kit.core.inputs import fields
from deepeval_kit.core.inputs.checklists import ItemParts
from deepeval_kit.core.inputs.fields import Fields
from deepeval_kit.core.inputs.peers.rows import entries_of, inside, needed, peer_row, plain_values
from deepeval_kit.core.inputs.query_rows import QueryRow
from deepeval_kit.core.inputs.remarks import Remarks

_NUMBERED_NAME = re.compile(r"(.+)_item_\d+")


def read_scholar_qa(record: Fields, remarks: Remarks) -> QueryRow | None:
    """The weights of length, expertise, citations and excerpts belong to no ingredient, and become attributes."""
    config = inside(inside(record, "metric_config"), "config")
    ingredients = config.take(["other_properties", "ingredients"])
    if ingredients is None:
        return None
    parts = [_ingredient(Fields(entry)) for entry in entries_of(ingredients)]
    del record.rest["metric_config"]
    if record.find(fields.QUERY) is not None:
        config.take(["question"])
    message = "the weights of length, expertise, citations and excerpts are kept as attributes, and are not scored"
    remarks.note(record.node.source.file, message)
    return peer_row("ScholarQABench", record, parts, remarks, **plain_values(config.rest))


def _ingredient(record: Fields) -> ItemParts:
    name, evidence = record.find(["name"]), record.find(["evidence"])
    passages = [] if evidence is None or evidence.is_blank else [e.text("the evidence") for e in entries_of(evidence)]
    text = record.find(["criterion"]) or replace(record.node, value="")
    if text.is_blank and passages:
        text = replace(text, value="Gives the substance of these passages: " + " | ".join(passages))
    tier = _NUMBERED_NAME.fullmatch(name.text("the name")) if name else None
    notes = {"category": tier[1] if tier else "", "quote": "\n".join(filter(None, passages))}
    return ItemParts(text, name, needed(record, "weight", "an ingredient"), notes)
