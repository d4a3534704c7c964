"""Every form of a table gives the same comparison, and a bad one says what to mend."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from openpyxl import Workbook
from pytest import approx

from deepeval_kit.core.errors import InputError
from deepeval_kit.core.result_tables import reading
from deepeval_kit.core.result_tables.numbers import parse_number
from deepeval_kit.core.result_tables.roles import Layout
from deepeval_kit.run.compare import compare
from tests.compare.tables import HEADER, ahead, scores, write_csv

ROWS = [*ahead(3.5), ("t20", "new", 0, None)]


def json_lines():
    Path("r.jsonl").write_text("".join(json.dumps(dict(zip(HEADER, row, strict=True))) + "\n" for row in ROWS))
    return "r.jsonl"


def json_list():
    Path("r.json").write_text(json.dumps([dict(zip(HEADER, row, strict=True)) for row in ROWS], indent=1))
    return "r.json"


def database():
    with closing(sqlite3.connect("r.db")) as connection, connection:
        connection.execute("CREATE TABLE notes (text)")
        connection.execute(f"CREATE TABLE results ({', '.join(HEADER)})")
        connection.executemany("INSERT INTO results VALUES (?, ?, ?, ?)", ROWS)
    return "r.db"


def workbook():
    book = Workbook()
    for row in [("Results",), HEADER, *ROWS]:
        book.active.append(row)
    book.save("r.xlsx")
    return "r.xlsx"


def long_form():
    return write_csv([(*row[:3], "score", row[3]) for row in ROWS], ("instance_id", "arm", "trial", "metric", "value"))


def european():
    lines = [
        ";".join(str(cell or ("" if cell is None else 0)).replace(".", ",") for cell in row) for row in [HEADER, *ROWS]
    ]
    Path("r.csv").write_text("\r\n".join(lines), encoding="utf-16")
    return "r.csv"


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("form", [json_lines, json_list, database, workbook, long_form, european])
def test_every_form_gives_the_same(form, large, monkeypatch):
    plain = compare(write_csv(ROWS))
    assert plain.pairs[0].delta == approx(3.5)
    if large:
        monkeypatch.setattr(reading, "LARGE_BYTES", 0)
        assert compare(write_csv(ROWS)) == plain
    assert compare(form()) == plain


@pytest.mark.parametrize(
    ("text", "number"), [("$1,200.50", 1200.5), ("1.200,5", 1200.5), ("0,125", 0.125), ("TRUE", 1), ("3+", None)]
)
def test_numbers_as_people_type_them(text, number):
    assert parse_number(text) == number


def test_attributes_break_down_and_filter():
    table, tasks = write_csv(scores("a", [1, 2, 6, 9])), [("t0", "go"), ("t1", "go"), ("t2", "c")]
    side = write_csv(tasks, ("Task ID", "language"), "tasks.csv")
    strata = compare(table, attributes=side, by="language").breakdowns["language"]
    assert {name: own["a"]["score"].mean for name, own in strata.items()} == {"go": 1.5, "c": 6, "(blank)": 9}
    assert compare(table, attributes=side, layout=Layout(keep={"language": "go"})).tasks == 2


def test_the_ledger_covers_every_seed_and_warns_when_lopsided():
    rows = [row for system in "ab" for seed in (0, 1) for row in scores(system, [1, 1, 1, 1, 0], seed)]
    entries = [(f"t{task}", "a", "leak", "log") for task in (0, 1, 2, 99)]
    found = compare(write_csv(rows), exclusions=write_csv(entries, ("task", "system", "reason", "evidence"), "x.csv"))
    own = found.systems["a"]["score"]
    assert (own.n, own.mean, own.exclusions_as_failures, found.systems["b"]["score"].n) == (2, 0.5, 0.2, 5)
    assert (found.exclusions.counts, found.exclusions.runs) == ({"leak": {"a": 3}}, 6)
    assert found.exclusions.lopsided == ("Exclusions for leak are lopsided: 3 in a, 0 in b.",)
    assert found.notes == ("Exclusions that match no row: 1, such as a:t99.",)


def test_integrity_findings_are_counted_by_seed():
    rows = [("1", "a", 0, 1, 0.5, 2), ("1", "a", 0, 1, 0.5, 2), ("2", "a", 0, 0, 0.3, 2), ("1", "a", 1, "", 1.5, 2)]
    found = compare(write_csv(rows, ("task", "system", "seed", "acc@5", "recall@5", "n_gold")))
    assert {each.check: list(each.by_seed.values()) for each in found.integrity} == {
        "duplicate_rows": [1, 0],
        "missing:acc@5": [0, 1],
        "out_of_range:recall@5": [0, 1],
        "acc_contradicts_recall": [1, 0],
        "recall_times_n_gold_not_integer": [1, 0],
        "any": [2, 1],
        "absent_runs": [0, 1],
    }
    assert found.systems["a"]["acc@5"].mean == 0.5


def test_signatures_are_mixed_only_on_insistence():
    table = write_csv([(*row, f"judge-of-{row[1]}") for row in ahead(3)], (*HEADER, "signature"))
    with pytest.raises(
        InputError, match=r"on 20 of the tasks, such as judge-of-new and judge-of-old.*--mix-signatures"
    ):
        compare(table)
    assert compare(table, mix_signatures=True).notes[0].startswith("Signatures are mixed")


@pytest.mark.parametrize(
    ("rows", "options", "message"),
    [
        ([], {}, "the table has no rows"),
        (scores("a", [1, 2, "oops"]), {}, "results.csv:4: 'oops' in the column 'score' is not a number"),
        ([("", "a", 0, 1)], {}, "results.csv:2: the task is empty"),
        (ahead(1), {"metrics": "scor"}, "no column 'scor'. Give --metrics one of"),
        (ahead(1), {"layout": Layout(keep={"system": "x"})}, "no row is left with system=x.*one of new, old"),
        (ahead(1), {"baseline": "x"}, "--baseline: there is no 'x'. Give one of new, old"),
        (ahead(1), {"fail_on_regression": True}, "Add --baseline or --against"),
        (ahead(1), {"db": "x.db"}, "a table was given too"),
    ],
)
def test_bad_input_names_the_place_and_the_remedy(rows, options, message):
    with pytest.raises(InputError, match=message):
        compare(write_csv(rows), **options)


def test_a_column_for_each_system():
    rows = ahead(3)
    table = write_csv(
        [(a[0], a[3], b[3]) for a, b in zip(rows[:20], rows[20:], strict=True)], ("task", "new", "old"), "w.csv"
    )
    assert "--systems" in compare(table).notes[0]
    assert compare(table, layout=Layout(systems=["new", "old"])) == compare(write_csv(rows))


def test_slips_in_names_and_seeds():
    found = compare(write_csv(scores("a", [1], "1.0") + scores("A", [2], 1)))
    assert (found.seeds, found.notes) == (("1",), ("'a' and 'A' are counted as two systems.",))
