import json
from pathlib import Path

import pytest
from openpyxl import Workbook

from deepeval_kit.core.errors import InputError
from deepeval_kit.core.label_tables import Columns, read_labels, read_scale

EXPECTED = {("a", "ann"): 1, ("a", "gpt"): 1, ("b", "ann"): 0, ("c", "gpt"): 0}
LONG = "item,rater,value\n"


def read(*names, scale=None, needs_order=False, **columns):
    return read_labels(list(map(Path, names)), Columns(**columns), scale and read_scale(scale), needs_order=needs_order)


def values(table):
    return {(label.item, label.rater): label.value for label in table.labels}


def workbook(**sheets):
    book = Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save("labels.xlsx")
    return "labels.xlsx"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("long.csv", LONG + "a,ann,yes\na,gpt,TRUE\nb,Ann,Not met\nb,gpt,\nc,gpt,0.0\na,ann,1\n"),
        ("long.tsv", "Synthetic labels\n\nItem ID\tAnnotator\tLabel\na\tann\tmet\na\tgpt\t1\nb\tann\tno\nc\tgpt\tN\n"),
        ("wide.csv", "item;ann;gpt;notes\na;1,0;Yes;close call\nb;FALSE;;\nc; ;unmet;\n"),
        ("wide.jsonl", '{"id": "a", "ann": true, "gpt": 1}\n{"id": "b", "ann": 0, "gpt": NaN}\n{"id": "c", "gpt": 0}'),
        ("raters.json", json.dumps({"ann": {"a": True, "b": "no", "c": None}, "gpt": {"a": 1, "c": 0}}, indent=1)),
    ],
)
def test_every_shape_gives_the_same_labels(write, name, text):
    assert values(read(write(name, text, "utf-16"))) == EXPECTED


def test_a_workbook_is_read_from_the_sheet_that_has_the_table(write):
    rows = [["Synthetic labels"], [], ["item", "ann", "gpt"], ["a", True, 1.0], ["b", "no"], ["c", None, 0]]
    assert values(read(workbook(About=[["Read me"]], Labels=rows))) == EXPECTED
    with pytest.raises(InputError, match=r"labels.xlsx:5: the value 'no' by 'ann' is off the scale 1..5"):
        read("labels.xlsx", scale="1..5")
    with pytest.raises(InputError, match="Name one of 'One', 'Two' with --sheet"):
        read(workbook(One=rows[:4], Two=rows))
    assert values(read("labels.xlsx", sheet="two")) == EXPECTED
    with pytest.raises(InputError, match="no stored results"):
        read(workbook(Labels=[*rows, ["d", "=1+0"]]))


def test_a_file_with_no_rater_column_is_one_raters(write):
    files = write("ann.csv", "item,value\na,1\nb,0\n"), write("gpt.csv", "id,score\na,1\nc,0\n")
    assert values(read(*files)) == EXPECTED


def test_ids_that_became_floats_still_match(write):
    table = read(write("l.csv", LONG + "7,ann,1\n7.0,gpt,1\n7.10,gpt,1\n"))
    assert [label.item for label in table.labels] == ["7", "7", "7.10"]


def test_other_text_is_a_category_and_is_pointed_out(write):
    table = read(write("l.csv", LONG + "a,ann,TRUE\nb,ann,NA\nc,ann,unknown\nd,ann,0\ne,ann,Unknown\nf,ann,nan\n"))
    assert [label.value for label in table.labels] == ["yes", "NA", "unknown", "no", "unknown", "nan"]
    assert table.notes[0].startswith("'NA' (l.csv:3) is a category")


def test_a_scale_orders_text(write):
    table = read(write("l.csv", LONG + "a,ann,PARTLY\nb,ann,1\n"), scale="not met,partly,met")
    assert (table.order, [label.value for label in table.labels]) == (("not met", "partly", "met"), ["partly", "met"])


def test_columns_can_be_named_and_rows_kept(write):
    text = "q,doc,who,aspect,stars\n1,x,ann,style,2\n1,x,ann,facts,5\n2,x,ann,facts,4\n"
    table = read(
        write("l.csv", text), item=["q", "doc"], rater="who", value="stars", task="q", keep={"aspect": "facts"}
    )
    assert [(label.item, label.task, label.value) for label in table.labels] == [("1/x", "1", 5), ("2/x", "2", 4)]


def test_an_id_that_recurs_in_other_reports_is_another_item(write):
    text = "task,system,item,weight,ann,gpt\n1,old,q1,4,1,0\n1,new,q1,2,0,0\n2,new,q1,,,1\n"
    table = read(write("l.csv", text))
    assert {label.item: label.chance for label in table.labels} == {"old/1/q1": 0.25, "new/1/q1": 0.5, "new/2/q1": 1}


@pytest.mark.parametrize(
    ("text", "options", "complaint"),
    [
        (LONG + "a,ann,3\nb,gpt,10\n", {"scale": "0,1,2,3"}, "l.csv:3: the value 10 by 'gpt' is off the scale 0,1,2,3"),
        (LONG + "a,ann,yes\nb,gpt,NA\n", {"needs_order": True}, "^l.csv:3: the value 'NA' by 'gpt' is not a number"),
        (LONG + "a,ann,1\na,ann,2\n", {}, "l.csv:3: 'ann' gives item 'a' 2 here and 1 at l.csv:2"),
        (LONG + ",ann,1\n", {}, "l.csv:2: the row has a label and no 'item'"),
        (LONG + 'a,ann,"1,234"\n', {}, "l.csv:2: the value 1,234 can be read in two ways"),
        (LONG + "a,ann,\n", {}, "no row holds a label"),
        (LONG, {}, "holds no labels"),
        (LONG + "a,ann,1\n", {"task": "topic"}, "--task-column: no table has a column 'topic'"),
        (LONG + "a,ann,1\n", {"scale": "5"}, "is not a scale"),
        ("item,rater,value,chance\na,ann,1,20\n", {}, "l.csv:2: the chance of selection is 20"),
        ("item,who,value\na,ann,1\n", {}, "there is no rater column"),
        ("item,rater,stars\na,ann,1\n", {}, "there is no value column"),
        ("item,ann,gpt\na,1,1\nb,1,0\nTotal,2,1\n", {}, "l.csv:4: the row 'Total' seems to sum up the others"),
        ("name,ann,gpt\na,1,1\n", {}, "there is no item column"),
        ("item,topic,ann,gpt\na,ports,1,1\n", {}, "the column 'topic' shares no value with the others"),
    ],
)
def test_bad_tables_are_refused_with_the_place(write, text, options, complaint):
    with pytest.raises(InputError, match=complaint):
        read(write("l.csv", text), **options)


def test_a_damaged_workbook_is_refused(write):
    with pytest.raises(InputError, match="not an Excel workbook"):
        read(write("l.xlsx", LONG))
