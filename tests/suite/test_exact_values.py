import pytest

SHOP = """import sqlite3
shop = sqlite3.connect("shop.db")
shop.executescript("CREATE TABLE sale (item, n); INSERT INTO sale VALUES ('a', 1), ('b', 2), ('a', 4)")
"""


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('\ufeff{"r": {"ok": true, "ids": ["007", "7"], "sum": 0.30000000000000004}}', "as expected"),
        ('{"r": {"ok": 1, "ids": ["007", "7"], "sum": 0.3}}', "r.ok is 1, not true"),
        ('{"r": {"ok": true, "ids": ["007", 7], "sum": 0.3}}', 'r.ids[1] is 7, not "7"'),
        ('{"r": {"ok": true, "ids": ["007", "7"], "sum": NaN}}', "r.sum is NaN, not 0.3"),
        ('{"r": {"ok": true, "ids": ["007", "7", "8"], "sum": 0.3}}', "r.ids has 3 entries, not 2"),
        ('{"r": {"ok": true, "ids": [], "sum": 0.3, "x": 1}}', "r should not have 'x'"),
        ("[]", "it has no r"),
        ("{", "it is not JSON"),
        pytest.param("[" * 100_000, "it is not JSON", id="deep"),
    ],
)
def test_json(check, text, reason):
    validator = {"type": "json-equals", "at": "r", "equals": {"ok": True, "ids": ["007", '"7"'], "sum": 0.3}}
    checked = check(validator, {"a.json": text}, pattern="a.json")
    assert checked.reason.startswith(reason)
    assert checked.share == (reason == "as expected")


@pytest.mark.parametrize(
    ("text", "share"), [("[[3, 4], [1, 2.004]]", 1), ("[[4, 3], [1, 2]]", 0), ("[[1, 2], [1, 2]]", 0)]
)
def test_only_the_outer_order_is_free(check, text, share):
    validator = {"type": "json-equals", "equals": "{{pairs}}", "ordered": False, "tolerance": 0.005}
    files = {"setup.sh": "echo '{\"pairs\": [[1, 2], [3, 4]]}'"}
    assert check(validator, {"a": text}, pattern="a", files=files).share == share


def test_a_missing_fact_is_the_tasks_fault(check):
    assert check({"type": "json-equals", "equals": "{{total}}"}, {"a": "1"}, pattern="a").share is None


@pytest.mark.parametrize(
    ("text", "share"),
    [
        ("total,id\r\n1.50,007\r\n,b\r\n\r\n", 1),
        ("id,total\n7,1.5\nb,\n", 0),
        ("id,total\n007,1.5\nb,0\n", 0),
        ("id,total\n007,1.5,x\nb,\n", 0),
        ("id,sum\n007,1.5\nb,\n", 0),
        ("", 0),
    ],
)
def test_csv(check, text, share):
    validator = {"type": "csv-equals", "equals": [{"id": "007", "total": 1.5}, {"id": "b", "total": None}]}
    assert check(validator, {"a.csv": text}, pattern="a.csv").share == share


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("-- totals\nSELECT item, sum(n) AS units FROM sale GROUP BY 1 ORDER BY 1;\n", "as expected"),
        ("SELECT item, count(*) FROM sale GROUP BY 1", "[0][1] is 2, not 5"),
        ("WITH RECURSIVE c(x) AS (SELECT 1 UNION ALL SELECT x FROM c) SELECT * FROM c", "it gives more than the 2"),
        ("DELETE FROM sale", "the query failed"),
        ("ATTACH ':memory:' AS other", "the query failed"),
    ],
)
def test_sql(check, query, reason):
    validator = {"type": "sql-equals", "database": "shop.db", "equals": [["a", 5], ["b", 2]]}
    assert check(validator, {"q.sql": query}, pattern="q.sql", files={"setup.py": SHOP}).reason.startswith(reason)
