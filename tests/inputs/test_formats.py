import pytest
import yaml

from deepeval_kit.core.errors import Problems
from deepeval_kit.core.files import read_nodes, yaml_values
from tests.inputs.refusals import assert_refused


def read(path):
    problems = Problems()
    nodes = read_nodes(path, problems)
    problems.raise_any()
    return nodes


@pytest.fixture(params=["libyaml", "python"])
def either_parser(request, monkeypatch):
    if request.param == "python":
        monkeypatch.setattr(yaml_values, "_PARSER", yaml.BaseLoader)


def test_yaml_scalars_stay_as_typed(write, either_parser):
    [node] = read(write("a.yaml", "[007, 010, 1.10, no, 2026-03-04, 1:30, 1e3, 'null', null]"))
    assert node.value == ["007", "010", "1.10", "no", "2026-03-04", "1:30", "1e3", "null", None]


def test_yaml_aliases_and_merges(write, either_parser):
    [node] = read(write("a.yaml", "a: &a {x: 1, y: 2}\nb:\n  <<: *a\n  y: 3\n"))
    assert node.value["b"] == {"x": "1", "y": "3"}


def alias_bomb(leaf, levels):
    return f"a0: &a0 {leaf}\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 10}]\n" for n in range(levels))


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        pytest.param("a: 1\nb: 2\na: 3\n", 3, "given twice", id="duplicate"),
        pytest.param("a:\n\tb: 1\n", 2, "not tabs", id="tab"),
        pytest.param("a: 1\nb: Compare: cars\n", 2, "in quotes", id="colon"),
        pytest.param("a: 1\nb: {{date}}\n", 2, "in quotes", id="placeholder"),
        pytest.param('a: "open\nb: 1\nc: 2\n', 1, "not valid YAML", id="unclosed"),
        pytest.param("a: 1\nb:\xa02\nc: 3\n", 2, "no-break", id="nbsp"),
        pytest.param("a: 1\nb: " + "word " * 20 + "\x07\n", 2, "U+0007", id="control"),
        pytest.param("a: !!python/name:os.getcwd ''\n", 1, "not allowed", id="tag"),
        pytest.param("a: &a [*a]\n", 1, "no finished anchor", id="cycle"),
        pytest.param("[" * 200_000, 1, "100 levels", id="deep"),
        pytest.param(f"a: &a {'[' * 60}{']' * 60}\nb: {'[' * 60}*a{']' * 60}", 2, "100 levels", id="deep-by-alias"),
        pytest.param(alias_bomb("x", 12), 7, "aliases expand", id="many-aliases"),
        pytest.param(alias_bomb("x" * 100_000, 4), 4, "aliases expand", id="long-aliases"),
    ],
)
def test_bad_yaml(write, either_parser, text, line, words):
    assert_refused(lambda: read(write("a.yaml", text)), (f"a.yaml:{line}", words))


def test_json_values_know_their_lines(write):
    [node] = read(write("a.json", '\n{"a": "[,\\"{",\n "b": [[],\n  {},\n  {"c":\n 1.10}]}'))
    inner = node.fields()["b"].entries()
    assert [node.line, *(entry.line for entry in inner)] == [2, 3, 4, 5]
    assert inner[2].value == {"c": "1.10"}


def test_json_strings_are_cleaned(write):
    [node] = read(write("a.json", r'{"a\ud800": "x\r\ny\u0000 \ud83d \ud83d\ude00"}'))
    assert node.value == {"a\ufffd": "x\ny \ufffd 😀"}


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        pytest.param('{"a": 1,\n"a": 2}', 2, "given twice", id="duplicate"),
        pytest.param('[\n{"a": 1},\n{"a": "cut', 3, "cut short", id="cut"),
        pytest.param("{'a': 1}", 1, "double quotes", id="quotes"),
        pytest.param("[1,]", 1, "Remove the comma", id="comma"),
        pytest.param("[" * 101 + "]" * 101, 1, "100 levels", id="deep"),
        pytest.param("[" * 1_000_000, 1, "100 levels", id="very-deep"),
    ],
)
def test_bad_json(write, text, line, words):
    assert_refused(lambda: read(write("a.json", text)), (f"a.json:{line}", words))


@pytest.mark.parametrize("name", ["a.json", "a.jsonl", "a.txt"])
@pytest.mark.parametrize(
    "text",
    [
        '{"a": "x\u2028y"}\n\n\ufeff{"a": "z"}',
        '{\n"a": "x\u2028y"\n}\n{\n"a": "z"\n}\n',
        '```json\n{"a": "x\u2028y"}\n{"a": "z"}\n```\n',
    ],
)
def test_streams_of_json_under_any_name(write, name, text):
    assert [node.value for node in read(write(name, text))] == [{"a": "x\u2028y"}, {"a": "z"}]


def test_every_malformed_line_is_named_and_the_rest_are_kept(write):
    problems = Problems()
    nodes = read_nodes(write("a.jsonl", 'oops\n{"a": 1}\n\n{"a": \n{"a": 2}\n'), problems)
    assert [node.line for node in nodes] == [2, 5]
    assert [problem.line for problem in problems.found] == [1, 4]


def test_a_table_with_unknown_columns_finds_its_header(write):
    rows = read(write("a.csv", 'Labels, March\n\nitem;rater;value\n"two\nlines";ann;1,5\nb;bo\n'))
    assert [(row.line, row.value) for row in rows] == [
        (4, {"item": "two\nlines", "rater": "ann", "value": "1,5"}),
        (6, {"item": "b", "rater": "bo", "value": ""}),
    ]


def test_a_long_cell(write):
    assert read(write("a.csv", f"a,b\n1,{'x' * 300_000}\n"))[0].value == {"a": "1", "b": "x" * 300_000}
