import json

import pytest
import yaml

from deepeval_kit.core.inputs import queries, read_batch, read_queries
from deepeval_kit.core.native import native_file
from deepeval_kit.core.task import Item, Task

TASK = Task(
    "007",
    "Why do bees swarm?",
    (Item("why", "Names a cause", 2, "analysis", "explicit", "Why", "notes.md"), Item("q2", "Blames the moon", -0.125)),
    {"made_by": "rules", "made_hash": "12e45678"},
)


@pytest.mark.parametrize(("name", "dump"), [("q.json", json.dumps), ("q.yaml", yaml.safe_dump)])
def test_a_native_file_round_trips(tmp_path, name, dump):
    (tmp_path / name).write_text(dump(native_file([TASK])))
    assert read_queries(tmp_path / name) == (TASK,)


def test_a_category_column_is_the_items_if_it_varies_within_a_query(tmp_path):
    path = tmp_path / "q.csv"
    path.write_text("id,query,item,category\n1,Why?,A,facts\n1,Why?,B,style\n2,How?,C,facts\n")
    assert [[item.category for item in task.checklist] for task in read_queries(path)] == [
        ["facts", "style"],
        ["facts"],
    ]
    path.write_text("id,query,item,category\n1,Why?,A,law\n1,Why?,B,law\n")
    [task] = read_queries(path)
    assert (task.attributes, task.checklist[0].category) == ({"category": "law"}, "")


def test_a_bundled_set_is_found_by_name_unless_a_file_has_it(tmp_path, monkeypatch):
    (tmp_path / "bees.yaml").write_text(yaml.safe_dump(native_file([TASK])))
    monkeypatch.setattr(queries, "bundled", lambda _: tmp_path)
    (tmp_path / "7.md").write_text("Crowding.")
    assert read_queries(tmp_path / "bees") == read_batch([tmp_path / "7.md"], tmp_path / "bees").tasks == (TASK,)
    (tmp_path / "bees").write_text('[{"id": 1, "query": "Mine"}]')
    assert read_queries(tmp_path / "bees")[0].query == "Mine"
