import csv
import json
import sys
from pathlib import Path

import pytest

from deepeval_kit import InputError
from deepeval_kit.core.inputs import read_batch, read_queries
from deepeval_kit.run.convert import convert_checklists
from tests.inputs.refusals import assert_refused
from tests.peers import shapes
from tests.peers.shapes import QUERY, lines, requirements

CASES = {
    "LiveResearchBench": (shapes.lrb(), "a1", [("q1", 1, ""), ("q2", 1, "")]),
    "DeepResearch Bench": (
        [shapes.drb()],
        "1",
        [("insight-1", 0.6, "insight"), ("insight-2", 0.2, "insight"), ("readability-1", 0.2, "readability")],
    ),
    "DeepResearch Bench II": (
        [shapes.drb2(1)],
        "task7",
        [("info_recall-1", 1, "info_recall"), ("analysis-1", 1, "analysis")],
    ),
    "ResearcherBench": ([shapes.researcherbench()], "1", [("q1", 1, ""), ("q2", 2, ""), ("q3", 3, "")]),
    "ResearchRubrics": (
        [shapes.researchrubrics()],
        "1",
        [("q1", 4, "Explicit"), ("q2", 1, "Explicit"), ("q3", -5, "Style")],
    ),
    "HealthBench": ([shapes.healthbench(points=(5, -2))], "1", [("q1", 5, "accuracy"), ("q2", -2, "accuracy")]),
    "DRACO": (
        [shapes.draco()],
        "1",
        [("accuracy/c1", 10, "accuracy"), ("c2", 6, "accuracy"), ("c3", -20, "accuracy"), ("style/c1", 4, "style")],
    ),
    "ScholarQABench": (
        [shapes.scholarqabench()],
        "1",
        [("most_important_item_0", 0.4, "most_important"), ("nice_to_have_item_0", 0.2, "nice_to_have")],
    ),
}


def save(records, path):
    if path.suffix == ".parquet":
        pyarrow, parquet = pytest.importorskip("pyarrow"), pytest.importorskip("pyarrow.parquet")
        parquet.write_table(pyarrow.Table.from_pylist(records), path)
    elif path.suffix == ".csv":
        with path.open("w", newline="") as stream:
            writer = csv.DictWriter(stream, list(records[0]))
            writer.writeheader()
            writer.writerows(records)
    else:
        path.write_text(lines(*records) if path.suffix == ".jsonl" else json.dumps(records))
    return path


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("suffix", [".jsonl", ".json", ".csv", ".parquet"])
@pytest.mark.parametrize("benchmark", CASES)
def test_every_item_weight_and_category_is_read_and_survives_conversion(benchmark, suffix):
    records, id_, items = CASES[benchmark]
    conversion = convert_checklists(save(records, Path(f"rows{suffix}")), output="native.yaml")
    [task] = conversion.tasks
    assert (task.id, task.attributes["benchmark"]) == (id_, benchmark)
    assert [(item.id, item.weight, item.category) for item in task.checklist] == items
    assert [item.text[-14:] for item in task.checklist] == [shapes.point(n + 1) for n in range(len(items))]
    assert read_queries(Path("native.yaml")) == (task,)


def test_lrb_keeps_its_placeholders_and_says_which_year_the_fixed_wording_has():
    conversion = convert_checklists(save(shapes.lrb(), Path("rows.jsonl")))
    assert conversion.tasks[0].query == "Ports in {{current_year}}?"
    assert "a date in 2025" in conversion.notes[0]


def test_a_category_that_varies_among_lrbs_rows_is_kept_on_the_items():
    first, second = shapes.lrb()
    [task] = read_queries(save([first, {**second, "category": "Law"}], Path("rows.csv")))
    assert [item.category for item in task.checklist] == ["Markets", "Law"]


def test_a_conversation_keeps_its_speakers():
    turns = [
        {"role": role, "content": text} for role, text in (("user", "Hi"), ("assistant", "Yes?"), ("user", "Why?"))
    ]
    [task] = read_queries(save([shapes.healthbench(prompt=turns)], Path("rows.jsonl")))
    assert task.query == "user: Hi\n\nassistant: Yes?\n\nuser: Why?"


@pytest.mark.parametrize(
    "rubric",
    [requirements(10, -3), {"rubric": requirements(10, -3)}, {"sections": [{"criteria": requirements(10, -3)}]}],
)
def test_a_list_of_requirements_takes_its_query_from_the_option(rubric):
    path = save(rubric, Path("rubric.json"))
    [task] = convert_checklists(path, query=QUERY).tasks
    assert (task.query, [item.weight for item in task.checklist]) == (QUERY, [10, -3])
    assert_refused(lambda: read_queries(path), ("rubric.json:1", "--query"))


@pytest.mark.parametrize(
    ("record", "words"),
    [
        ({**shapes.drb(), "dimension_weight": {"insight": 1}}, "'readability' has no weight"),
        ({**shapes.drb(), "criterions": {"insight": [{"criterion": "A", "weight": 1}]}}, "but no criteria"),
        (shapes.healthbench(points=(5, "many")), "not a finite number"),
        ({**shapes.draco(), "answer": '{"sections": [{"id": "style"}]}'}, "has no `criteria`"),
        ({**shapes.draco(), "answer": shapes.draco()["answer"][:-9]}, "looks like a checklist"),
    ],
)
def test_a_damaged_record_is_refused_at_its_line(record, words):
    path = save([shapes.drb(9), record], Path("rows.jsonl"))
    assert_refused(lambda: read_queries(path), ("rows.jsonl:2", words))


def test_parquet_that_cannot_be_read_has_a_remedy(monkeypatch):
    pytest.importorskip("pyarrow")
    Path("rows.parquet").write_text("version https://git-lfs.github.com/spec/v1")
    assert_refused(lambda: read_queries(Path("rows.parquet")), ("rows.parquet", "git lfs pull"))
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    assert_refused(lambda: read_queries(Path("rows.parquet")), ("rows.parquet", ".[parquet]"))


def test_reports_match_by_each_benchmarks_own_names(project):
    queries = save([shapes.drb2(), shapes.scholarqabench()], Path("rows.jsonl"))
    reports = [project.write("a/idx-1.md", "A"), project.write("b.jsonl", lines({"case_id": "1", "answer_text": "B"}))]
    assert [(each.task, each.text) for each in read_batch(reports, queries).attempts] == [("task7", "A"), ("1", "B")]


def test_an_index_made_on_another_machine_finds_its_reports(project):
    def index(path):
        entry = {"model_name": "gamma", "query_id": "a1", "query": "Ports in 2025?", "report_file_path": path}
        return [save({"metadata": {}, "reports": [entry]}, Path("index.json"))]

    project.write("outputs/gamma/qid_a1_report.md", "Quays.")
    queries = save(shapes.lrb(), Path("rows.csv"))
    [attempt] = read_batch(index("/elsewhere/outputs/gamma/qid_a1_report.md"), queries).attempts
    assert (attempt.task, attempt.system, attempt.text) == ("a1", "gamma", "Quays.")
    assert_refused(lambda: read_batch(index("gamma/gone.md"), queries), ("index.json:1", "there is no file"))
    assert_refused(lambda: read_batch(index("rows.csv"), queries), ("index.json:1", "not a report file"))


def test_the_command_prints_yaml_or_json_and_spares_its_input(project):
    path = save([shapes.draco()], Path("rows.json"))
    printed = project.run("checklist", "convert", path)
    assert "add draco to --rubrics" in printed.stderr
    assert read_queries(project.write("out.yaml", printed.stdout)) == read_queries(path)
    [query] = json.loads(project.run("checklist", "convert", path, "--json").stdout)["queries"]
    assert [item["weight"] for item in query["checklist"]] == [10, 6, -20, 4]
    with pytest.raises(InputError, match="being converted"):
        convert_checklists(path, output=path)
