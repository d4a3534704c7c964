import csv
import io
import json

import yaml
from hypothesis import given
from hypothesis import strategies as st

from deepeval_kit.core.errors import Problems
from deepeval_kit.core.files import read_nodes, read_text
from deepeval_kit.core.inputs import read_queries
from deepeval_kit.core.result_tables.numbers import numbers_in
from deepeval_kit.core.result_tables.reading import read_grid

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]
encodings, line_ends = st.sampled_from(UNICODE), st.sampled_from(["\n", "\r\n", "\r"])
delimiters = st.sampled_from(",;\t|")
texts = st.text(",;\t|\"' \n#:-{[\\aé港😀\u2028", max_size=12).map(lambda inner: f"a{inner}z")
weights = st.integers(-40, 40).filter(bool).map(lambda quarters: quarters / 4)
checklists = st.lists(
    st.dictionaries(texts, weights, min_size=1, max_size=3).map(dict.items).map(list), min_size=1, max_size=3
)


def table(rows, delimiter, line_end="\n", quoting=csv.QUOTE_MINIMAL):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator="\n", quoting=quoting).writerows(rows)
    return text.getvalue().replace("\n", line_end)


@given(st.lists(texts, min_size=1), encodings, line_ends)
def test_text_survives_any_unicode_encoding_and_line_end(saved, lines, encoding, line_end):
    text = "A title\n" + "\n".join(lines)
    assert read_text(saved("a.txt", text.replace("\n", line_end).encode(encoding))) == text


@given(
    st.lists(st.tuples(texts, texts | st.just("")), min_size=1, max_size=5),
    st.tuples(delimiters, line_ends, st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])),
    encodings,
    st.sampled_from([[], [["Ports, by year"], []]]),
)
def test_a_table_survives_any_dialect_and_each_row_knows_its_line(saved, rows, dialect, encoding, title):
    rows_above, problems = [*title, ("id", "query")], Problems()
    nodes = read_nodes(saved("a.csv", table(rows_above + rows, *dialect).encode(encoding)), problems, ("id", "query"))
    assert ([node.value for node in nodes], problems.found) == ([{"id": a, "query": b} for a, b in rows], [])
    assert nodes[-1].line == table(rows_above + rows[:-1], ",").count("\n") + 1


@given(checklists, st.sampled_from(["json", "jsonl", "yaml", "csv"]), encodings, delimiters)
def test_queries_are_the_same_in_every_format(saved, checklists, form, encoding, delimiter):
    queries = [
        {"id": f"0{n}", "query": f"Why {n}?", "checklist": [{"text": text, "weight": weight} for text, weight in items]}
        for n, items in enumerate(checklists)
    ]
    rows = [
        (query["id"], query["query"], item["text"], str(item["weight"]).replace(".", ",."[delimiter != ";"]))
        for query in queries
        for item in query["checklist"]
    ]
    text = {
        "json": lambda: json.dumps({"queries": queries}, indent=1),
        "jsonl": lambda: "\n".join(json.dumps(query, ensure_ascii=False) for query in queries),
        "yaml": lambda: yaml.safe_dump(queries, allow_unicode=True),
        "csv": lambda: table([("id", "query", "item", "weight"), *rows], delimiter),
    }[form]()
    tasks = read_queries(saved(f"queries.{form}", text.encode(encoding)))
    assert [task.id for task in tasks] == [query["id"] for query in queries]
    assert [[(item.text, item.weight) for item in task.checklist] for task in tasks] == checklists


@given(
    st.lists(st.tuples(st.integers(-(10**7), 10**7) | st.integers(1000, 9999), st.sampled_from([0, 1, 3])), max_size=5),
    st.sampled_from([(",", ".", ","), (";", ",", "."), (";", ",", " "), (";", ".", "'"), ("\t", ",", "")]),
)
def test_results_survive_any_locale(saved, drawn, locale):
    delimiter, point, group = locale
    # One number such as 0.5 shows which sign is the decimal one.
    numbers = [(digits / 10**places, places) for digits, places in [*drawn, (5, 1)]]
    cells = [f"{number:,.{places}f}".translate({44: group, 46: point}) for number, places in numbers]
    grid = read_grid(saved("a.csv", table([("task", "score"), *enumerate(cells)], delimiter).encode()))
    assert numbers_in(grid, "score").tolist() == [number for number, _ in numbers]


@given(
    st.binary(max_size=40) | st.text('{}[]",:-&*a1 \n\t!<?|\\').map(str.encode),
    st.sampled_from(["json", "yaml", "csv"]),
)
def test_any_bytes_are_read_or_refused_with_a_remedy(saved, data, form):
    problems = Problems()
    path = saved(f"a.{form}", data)
    assert all(node.line >= 1 for node in read_nodes(path, problems))
    assert all(problem.place == str(path) and problem.remedy for problem in problems.found)
