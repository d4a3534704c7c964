import pytest

from deepeval_kit.core.inputs import read_queries
from deepeval_kit.core.task import Item, Task
from tests.inputs.refusals import assert_refused

TASKS = (
    Task("7", "Cafés, in {{last_year}}?", (Item("q1", "Gives sales", 2.5), Item("q2", "Invents", -1)), {"topic": "x"}),
    Task("ev", "Cars?"),
)
ITEMS = [{"text": "Gives sales", "weight": 2.5}, {"text": "Invents", "weight": -1}]
RECORDS = [{"id": 7, "query": TASKS[0].query, "topic": "x", "checklist": ITEMS}, {"id": "ev", "query": "Cars?"}]
NATIVE = """\
version: 1
description: Two queries
queries:
  - id: 7
    query: Cafés, in {{last_year}}?
    topic: x
    checklist:
      - {id: q1, text: Gives sales, weight: 2.5}
      - {text: Invents, weight: -1}
  - {id: ev, query: "Cars?"}
"""
TABLE = """\
id,query,topic,item,weight
7,"Cafés, in {{last_year}}?",x,Gives sales,2.5
7,"Cafés, in {{last_year}}?",x,Invents,-1
ev,Cars?,,,
"""
SPREADSHEET = """\
sep=;
Our queries, March;;;;
;;;;
 Query ID ;PROMPT;Topic;Checklist Item;Weight;
7;Cafés,\xa0in {{last_year}}?;x;Gives sales;2,5;
;;;Invents;−1;

ev;Cars?
"""
FORMS = {
    "native.yaml": NATIVE,
    "native.json": {"queries": RECORDS},
    "list.json": RECORDS,
    "lines.jsonl": RECORDS,
    "windows.yaml": NATIVE.replace("\n", "\r\n").encode("cp1252"),
    "items.csv": TABLE,
    "spreadsheet.csv": SPREADSHEET.encode("utf-8-sig"),
    "unicode.txt": SPREADSHEET.removeprefix("sep=;").replace(";", "\t").encode("utf-16"),
    "python-list.csv": f'id,question,topic,checklist\n7,"{TASKS[0].query}",x,"{ITEMS}"\nev,Cars?,,[]\n',
}


@pytest.mark.parametrize("name", FORMS)
def test_every_form_gives_the_same_tasks(write, name):
    assert read_queries(write(name, FORMS[name])) == TASKS


@pytest.mark.parametrize(
    "cell", ['"- One\n- Two"', '"1. One\n\n2. Two\n"', "One | Two", "One; Two", '"[""One"",""Two""]"']
)
def test_a_cell_holds_a_checklist(write, cell):
    [task] = read_queries(write("q.csv", f"id,query,checklist\n1.0,Why?,{cell}\n"))
    assert task == Task("1", "Why?", (Item("q1", "One"), Item("q2", "Two")))


def test_rows_that_repeat_a_query_are_its_items_and_are_not_split(write):
    texts = ["A; and B", "C | D", "E"]
    [task] = read_queries(write("q.jsonl", [{"qid": "a", "question": "Why?", "checklist": text} for text in texts]))
    assert [item.text for item in task.checklist] == texts


def test_yaml_ids_stay_as_typed(write):
    ids = ["007", "010", "1.1", "1.10", "no", "2026-03-04"]
    tasks = read_queries(write("q.yaml", "".join(f"- id: {id}\n  query: Why {id}?\n" for id in ids)))
    assert [task.id for task in tasks] == ids


def test_made_ids_do_not_depend_on_order(write):
    first = read_queries(write("a.yaml", "- Why?\n- How?"))
    assert first == read_queries(write("b.csv", "query\nHow?\nWhy?"))[::-1]
    assert first[0].id != first[1].id


def test_weights_may_all_be_negative(write):
    [task] = read_queries(write("q.json", [{"id": 1, "query": "Why?", "checklist": ITEMS[1:]}]))
    assert task.checklist == (Item("q1", "Invents", -1),)


def test_all_faults_come_at_once(write):
    text = """\
queries:
  - id: 1
    qeury: Why?
    checklsit:
      - {text: A, wieght: 2}
  - id: 01
    query: How?
  - id: 3
    query: ""
    checklist:
      - {id: a, text: A, weight: 0}
      - {id: b, text: B, weight: 0}
  - id: 4
    query: When?
    checklist:
      - {id: a, text: A, weight: .inf}
      - {id: a, text: B, weight: true}
      - Says this: and that
      - " "
"""
    assert_refused(
        lambda: read_queries(write("q.yaml", text)),
        ("q.yaml:3", "Did you mean 'query'?"),
        ("q.yaml:4", "Did you mean 'checklist'?"),
        ("q.yaml:5", "Did you mean 'weight'?"),
        ("q.yaml:6", "already used on line 2"),
        ("q.yaml:8", "the query has no text"),
        ("q.yaml:11", "every weight in this checklist is zero"),
        ("q.yaml:16", "not a finite number"),
        ("q.yaml:17", "not a finite number"),
        ("q.yaml:17", "'a' is used twice"),
        ("q.yaml:18", "put quotes around"),
        ("q.yaml:19", "an item has no text"),
    )


@pytest.mark.parametrize("weight", ["true", "NaN", "1e999", "1e300", '"high"', "[1]"])
def test_bad_weights(write, weight):
    text = f'{{"id": 1, "query": "Why?", "checklist": [{{"text": "A", "weight": {weight}}}]}}'
    assert_refused(lambda: read_queries(write("q.jsonl", text)), ("q.jsonl:1", "the weight"))


@pytest.mark.parametrize(
    "extra",
    [
        {"must_cover": ["Names the three largest makers"]},
        {"grading": {"facts": [{"criterion": "A", "weight": 1}]}},
        {"answer": '{"sections": [{"criteria": []}]}'},
        {"evaluation_criteria": "Names the makers"},
        {"checklist": ["A"], "rubric": ["B"]},
        {"checklist": [{"text": "A", "items": ["B"]}]},
    ],
)
def test_a_checklist_is_never_dropped_in_silence(write, extra):
    path = write("q.jsonl", [{"id": 1, "query": "Why?", **extra}])
    assert_refused(lambda: read_queries(path), ("q.jsonl:1", "looks like a checklist"))


def test_other_fields_become_attributes(write):
    record = {"id": 1, "query": "Why?", "Language": "en", "year": 2026, "tags": ["a", "b"], "rubric_version": "2"}
    [task] = read_queries(write("q.jsonl", [record]))
    assert task.attributes == {"language": "en", "year": "2026", "tags": "a, b", "rubric_version": "2"}


@pytest.mark.parametrize(
    ("name", "text", "line", "words"),
    [
        ("q.yaml", "version: 2\nqueries: [{x: 1}]", ":1", "Upgrade"),
        ("q.yaml", "querys: [Why]", ":1", "Did you mean 'queries'?"),
        ("q.yaml", "queries: [Why]\nchecklist: [A]", ":2", "belongs to no query"),
        ("q.yaml", "- query: Why?\n  checklist: [A]\n  weight: 2", ":3", "belongs to no item"),
        ("q.yaml", "queries: []", "", "no queries"),
        ("q.csv", "", "", "no queries"),
        ("q.csv", "id,query,item,wieght\n1,Why?,A,1\n1,Why?,B,2", ":1", "Did you mean 'weight'?"),
        ("q.csv", "id,topic\n1,a\n2,b", ":1", "no query among"),
        ("q.csv", "id,query,Query\n1,a,b", ":1", "given twice"),
        ("q.csv", "id,query\n1,Why?\n1,Why?", ":3", "already used"),
        ("q.csv", "id,query,item\n1,Why?,A\n1,How?,B", ":3", "already used"),
        ("q.csv", "id,query,checklist\n1,Why?,A\n1,Why?,A", ":3", "already has this item"),
        ("q.csv", "id,query\n1,Why, and how?", ":2", "under no column"),
        ("q.csv", 'id,query\n1,Why?\n2,"How?\n3,When?', ":3", "does not end"),
        ("q.csv", 'id,query,item,weight\n1,Why?,A,"1,500"', ":2", "two ways"),
        ("q.csv", "id;query;item;weight\n1;Why?;A;1.500", ":2", "two ways"),
    ],
)
def test_one_fault(write, name, text, line, words):
    assert_refused(lambda: read_queries(write(name, text)), (name + line, words))


def test_a_fault_on_every_line_is_counted_after_ten(write):
    path = write("q.jsonl", [{"id": n, "qeury": f"Why {n}?"} for n in range(50)])
    first = [(f"q.jsonl:{line}", "'qeury'") for line in range(1, 10)]
    assert_refused(lambda: read_queries(path), *first, ("q.jsonl:10", "40 more lines"))
