"""Tables beside the main inputs, as spreadsheets and other locales save them."""

import unicodedata

import pytest
from openpyxl import Workbook

from deepeval_kit.agents.localization.gold import read_gold
from deepeval_kit.core.errors import InputError, Problems
from deepeval_kit.core.inputs import read_queries
from deepeval_kit.core.label_tables.reading import read_labels
from deepeval_kit.core.result_tables.arranging import arrange
from deepeval_kit.core.result_tables.reading import read_grid
from deepeval_kit.core.result_tables.results import Exclusion
from deepeval_kit.core.result_tables.roles import Layout
from deepeval_kit.core.snapshot_files import read_snapshots
from deepeval_kit.run.labelling.returns import Returns
from deepeval_kit.run.labelling.tickets import Ticket

JOSE, DECOMPOSED = (unicodedata.normalize(form, "José") for form in ("NFC", "NFD"))


@pytest.fixture
def save(tmp_path):
    def save(name, content):
        if isinstance(content, str):
            (tmp_path / name).write_text(content, encoding="utf-8")
        else:
            workbook = Workbook()
            for row in content:
                workbook.active.append(row)
            workbook.save(tmp_path / name)
        return tmp_path / name

    return save


def results(path, **more):
    return arrange(read_grid(path), Layout(), **more)


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.csv", "task;tokens;score\n1;12.345;0,5\n2;900;1\n", [12345, 900]),
        ("a.csv", "task;tokens\n1;12.345\n2;1.234.567\n", [12345, 1234567]),
        ("a.csv", "task;tokens;score\n1;12.345;0.5\n2;900;1\n", [12.345, 900]),
        ("a.tsv", "task\ttokens\n1\t1,375\n2\t2,5\n", [1.375, 2.5]),
        ("a.csv", 'task,tokens\n1,"1,375"\n2,900\n', [1375, 900]),
        ("a.xlsx", [("task", "tokens"), (1, "1,375"), (2, "2,5"), (3, 1.125)], [1.375, 2.5, 1.125]),
    ],
)
def test_other_numbers_show_whether_a_sign_is_decimal(save, name, content, expected):
    assert results(save(name, content)).values["tokens"].tolist() == expected


def test_a_number_that_nothing_settles_is_refused(save):
    with pytest.raises(InputError, match=r"a.csv:3: '12.345' .* two ways. Write 12345 or 12,345"):
        results(save("a.csv", "task;tokens\n1;900\n2;12.345\n"))


def test_side_tables_match_ids_that_a_spreadsheet_respelt(save):
    table = save("a.csv", "task,system,score\n007,a,1\n8,a,2\n01,a,3\n001,a,4\n")
    ledger = [Exclusion(task, "a", "Leaked.") for task in ("7", "1")]
    found = results(table, ledger=ledger, attributes={"domain": {"7": "law", "8.0": "art"}})
    assert [entry.task for entry in found.exclusions] == ["007"]
    assert found.attributes["domain"] == {"007": "law", "8": "art"}


def test_a_row_of_averages_is_pointed_out(save):
    [note] = results(save("a.csv", "task,system,score\n1,a,1\n2,a,3\nAverage:,a,2\n")).notes
    assert "'Average:' is counted as a task" in note


def test_a_name_is_one_name_however_its_accents_are_stored(save):
    table = save("a.csv", f"task,system,score\n1,{JOSE},1\n2,{DECOMPOSED},2\n")
    assert results(table).system.names == (JOSE,)
    labels = read_labels([save("b.csv", f"item,rater,value\n{JOSE},ann,1\n{DECOMPOSED},bob,1\n")]).labels
    assert {label.item for label in labels} == {JOSE}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("gold.csv", "Files to fix\n\npath,remarks\nsrc/a.py,checked\nb.py,\n"),
        ("gold.csv", "sep=;\nFile\nsrc/a.py\nb.py\n"),
        ("gold.csv", "src/a.py,b.py\n"),
        ("gold.txt", "```\nsrc/a.py\nb.py\n```\n"),
        ("gold.json", '```json\n["src/a.py", "b.py"]\n```\n'),
    ],
)
def test_only_paths_become_gold_files(save, name, text):
    assert read_gold(save(name, text)) == ("src/a.py", "b.py")


def returned(path):
    asks = {ask: {"options": {"met": "Met", "unmet": "Unmet"}} for ask in ("q1", "q2")}
    problems = Problems()
    returns = Returns({"u": Ticket("1", "a", 0, "coverage", 1, 1, {}, asks)}, None, [], problems)
    returns.read(path)
    problems.raise_any()
    return {rater: own.answers for (_, rater), own in returns.all.items()}


def test_a_sheet_may_come_back_as_a_workbook(save):
    rows = [("unit", "ask", "rater", "answer"), ("u", "q1", JOSE, True), ("u", "q2", DECOMPOSED, "ｎｏ")]
    assert returned(save("sheet.xlsx", rows)) == {JOSE: {"q1": "met", "q2": "unmet"}}


def test_a_sheet_whose_answer_column_was_renamed_is_refused(save):
    with pytest.raises(InputError, match="no `answer`"):
        returned(save("sheet.csv", "unit,ask,rater,my verdict,note\nu,q1,ann,yes,Clear.\n"))


def test_a_snapshots_status_may_be_in_capitals(save):
    assert read_snapshots(save("a.csv", "url,status\nhttps://a.example,Dead\n"))[0].status == "dead"


def test_queries_in_a_workbook_are_to_be_saved_as_csv(save):
    with pytest.raises(InputError, match="Save it as CSV"):
        read_queries(save("queries.xlsx", [("id", "query"), (1, "Why?")]))
