from pathlib import Path

import pytest

from deepeval_kit.core.inputs import read_batch
from deepeval_kit.core.task import Attempt, Item, Task
from tests.inputs.refusals import assert_refused
from tests.real_data import real_data

CARS = "How many electric cars were sold in {{last_year}}?"
BEES = "Which diseases threaten Europe’s honey bees?"


@pytest.fixture
def queries(write):
    return write("q.jsonl", [{"id": "007", "prompt": CARS}, {"id": 8, "prompt": BEES}])


@pytest.mark.parametrize(
    ("record", "task"),
    [
        ({"id": 7}, "007"),
        ({"qid": 7.0}, "007"),
        ({"Query ID": "08", "id": "row-1"}, "8"),
        ({"task": "8"}, "8"),
        ({"question": " which diseases threaten\nEurope's honey bees?"}, "8"),
        ({"prompt": "How many electric cars were sold in 2025?"}, "007"),
        ({"id": 8, "prompt": f"Write a report with sources. {BEES}"}, "8"),
    ],
)
def test_records_find_their_query(write, queries, record, task):
    batch = read_batch([write("a.jsonl", [{**record, "response": "Text"}])], queries)
    assert batch.attempts == (Attempt(task, "a", "Text", 0, "a.jsonl:1"),)
    assert batch.tasks[0].query == CARS


@pytest.mark.parametrize("empty", ["", None, float("nan")])
def test_an_empty_report_is_an_attempt(write, queries, empty):
    assert read_batch([write("a.jsonl", [{"id": 7, "article": empty}])], queries).attempts[0].text == ""


@pytest.mark.parametrize(
    ("extras", "expected"),
    [
        ([{"system": "y", "seed": "2"}, {"system": "x", "seed": 1.0}], [("x", 1), ("y", 2)]),
        ([{"model": "x"}, {"model": "y"}], [("x", 0), ("y", 0)]),
        ([{"model": "x", "system": "You are a researcher."}], [("a", 0)]),
    ],
)
def test_records_may_name_system_and_seed(write, queries, extras, expected):
    batch = read_batch([write("a.json", {"reports": [{"id": 7, "report": "", **extra} for extra in extras]})], queries)
    assert [(attempt.system, attempt.seed) for attempt in batch.attempts] == expected


def test_records_are_their_own_queries(write):
    first = [{"id": 10, "prompt": CARS, "article": ""}, {"id": 9, "prompt": BEES, "article": "", "checklist": ["A"]}]
    batch = read_batch([write("a.jsonl", first), write("b.csv", f"prompt,report\n{BEES},Text\n")])
    assert batch.tasks == (Task("9", BEES, (Item("q1", "A"),)), Task("10", CARS))
    assert [(attempt.system, attempt.task) for attempt in batch.attempts] == [("a", "9"), ("a", "10"), ("b", "9")]


def test_queries_with_no_ids_are_joined_on_their_words(write):
    batch = read_batch([write("a.jsonl", [{"id": 1, "prompt": BEES, "article": ""}])], write("q.json", [CARS, BEES]))
    assert batch.attempts[0].task == batch.tasks[1].id


def test_single_reports_get_stable_ids_that_do_not_collide(write):
    def key(name, text, query):
        [attempt] = read_batch([write(name, text)], query=query).attempts
        return attempt.task, attempt.system

    assert key("report.md", "Draft", CARS) == key("report.md", "Edited", CARS)
    runs = [("report.md", CARS), ("report.md", BEES), ("other.md", CARS), ("b/report.md", CARS)]
    assert len({key(name, "Text", query) for name, query in runs}) == 4


def test_query_text_is_for_one_report(write, queries):
    paths = [write("a/1.md", ""), write("a/2.md", "")]
    assert_refused(lambda: read_batch(paths, query=CARS), ("--query", "single report"))
    assert_refused(lambda: read_batch(paths[:1], query=" "), ("--query", "no text"))
    assert_refused(lambda: read_batch(paths[:1], queries, CARS), ("--query", "cannot be combined"))
    assert_refused(lambda: read_batch(paths), ("a/1.md", "this report and 1 more have no query"))


@pytest.mark.parametrize(
    ("record", "words"),
    [
        ({"id": 9, "prompt": BEES, "article": ""}, "no query with the id '9'"),
        ({"prompt": "Who?", "article": ""}, "no query worded"),
        ({"article": ""}, "neither an id nor a prompt"),
        ({"id": 7, "prompt": BEES, "article": ""}, "the prompt is that of query '8'"),
        ({"id": 7, "prompt": "Explain medieval trade routes across Africa.", "article": ""}, "is unlike query '007'"),
        ({"id": "08", "article": ""}, "already has a report for query '8', at a.jsonl:1"),
        ({"id": 7, "artcle": ""}, "no report among 'id', 'artcle'"),
        ({"id": 7, "article": ["a"]}, "is a list, not text"),
        ({"id": True, "article": ""}, "the id is true"),
        ({"id": 7, "article": "", "seed": 1.5}, "not a whole number"),
        ("Text", "where a record should"),
    ],
)
def test_bad_records(write, queries, record, words):
    path = write("a.jsonl", [{"id": 8, "article": "Text"}, record])
    assert_refused(lambda: read_batch([path], queries), ("a.jsonl:2", words))


def test_problems_in_all_files_come_together(write):
    queries = write("q.yaml", "- id: 1\n  query: Why?\n  checklist: [{text: A, weight: x}]")
    write("out/a/1.md", b"%PDF-1.7")
    write("out/a/2.md", "Text")
    write("out/b.jsonl", '{"id": 1, "article": ""}\n{"id": 2')
    assert_refused(
        lambda: read_batch([Path("out")], queries),
        ("q.yaml:3", "weight"),
        ("out/b.jsonl:2", "not valid JSON"),
        ("out/a/1.md", "PDF"),
        ("out/a/2.md", "no query with the id '2'"),
    )


def test_an_unreadable_query_does_not_orphan_its_reports(write):
    queries = write("q.jsonl", '{"id": 1, "query": "Why?"}\n{"id": 2, "query"')
    assert_refused(lambda: read_batch([write("a/2.md", "Text")], queries), ("q.jsonl:2", "not valid JSON"))


def test_deep_research_bench():
    root = real_data("deep-research-bench")
    batch = read_batch([root / "reports"], root / "query.jsonl")
    assert (len(batch.tasks), len(batch.attempts), batch.notes) == (100, 316, ())
    assert batch.attempts == read_batch([root / "reports"]).attempts


def test_researcherbench():
    root = real_data("researcherbench")
    batch = read_batch([root / "reports"], root / "questions.json")
    assert (len(batch.tasks), len(batch.attempts)) == (65, 80)
    assert {attempt.task for attempt in batch.attempts} == set("12345678")
