"""The benchmarks' own files, against a count made without our readers."""

import json

import pytest

from deepeval_kit.core.inputs import read_queries
from deepeval_kit.run.convert import convert_checklists
from deepeval_kit.run.export_peers import RaceFiles
from tests.real_data import real_data

ITEMS = {
    "deep-research-bench/criteria.jsonl": lambda row: [
        (each["explanation"], row["dimension_weight"][name] * each["weight"] / sum(c["weight"] for c in criteria))
        for name, criteria in row["criterions"].items()
        for each in criteria
    ],
    "researcherbench/rubric.json": lambda row: [(each["point"], each["weight"]) for each in row["rubric"]],
    "rubric-formats/deepresearch-bench-ii.jsonl": lambda row: [
        (text, 1) for texts in row["content"]["rubric"].values() for text in texts
    ],
    "rubric-formats/scholarqabench.json": lambda row: [
        (each["criterion"], each["weight"]) for each in row["metric_config"]["config"]["other_properties"]
    ],
}


def records(path):
    text = path.read_text(encoding="utf-8")
    return json.loads(text) if path.suffix == ".json" else [json.loads(line) for line in text.splitlines()]


@pytest.mark.parametrize("name", ITEMS)
def test_no_item_or_weight_is_lost(tmp_path, name):
    tasks = convert_checklists(real_data(name), output=tmp_path / "native.yaml").tasks
    assert read_queries(tmp_path / "native.yaml") == tasks
    for task, row in zip(tasks, records(real_data(name)), strict=True):
        for item, (text, weight) in zip(task.checklist, ITEMS[name](row), strict=True):
            assert " ".join(text.split()) in " ".join(item.text.split())
            assert item.weight == pytest.approx(weight)


def test_races_published_summary_follows_from_its_published_lines():
    folder = real_data("deep-research-bench", "race", "claude-3-7-sonnet-latest")
    files = RaceFiles(tuple(records(folder / "raw_results.jsonl")))
    assert files.race_result == (folder / "race_result.txt").read_text()
