import json

from tests.traces.samples import (
    asks,
    lines,
    plain,
)


def test_the_planning_ratio_is_the_looks_before_the_first_write(measured):
    calls = [("Read", "a"), ("Bash", "pytest"), ("Bash", "cat b && echo x > c"), ("Grep", "d"), ("Write", "e")]
    found = measured(*(plain(seq, *call) for seq, call in enumerate(calls)))
    assert (found.planning_ratio, found.planning_time_ratio, found.seconds) == (2 / 5, None, 4)
    assert found.tools == {"Bash": 2, "Read": 1, "Grep": 1, "Write": 1}
    assert measured("").planning_ratio is None


def test_dropping_texts_changes_no_figure(measured):
    editor = [
        ("a", "str_replace_editor", json.dumps({"command": verb, "path": "x"})) for verb in ("view", "create", "view")
    ]
    assert measured(asks(*editor), texts=False) == measured(asks(*editor))
    assert measured(asks(*editor)).planning_ratio == 1 / 3


def test_json_has_nulls_and_names_its_estimate(project):
    project.write("t.jsonl", lines(plain(1, target="x" * 36), plain(2, status="error")))
    finished = project.run("agent", "trace", "t.jsonl", "--json", "--events")
    found = json.loads(finished.stdout)
    expected = {"format": "plain", "tool_calls": 2, "errors": 1, "input_tokens": None, "output_tokens": None}
    assert found.items() >= {**expected, "estimated_tokens": 10, "compactions": None, "cost": None}.items()
    assert [(event["number"], event["failed"]) for event in found["timeline"]] == [(1, False), (2, True)]


def test_the_terminal_shows_events_harmlessly(project):
    project.write("t.jsonl", lines(plain(1, "Bash\x1b[2J", "make\nall", "error")) + '{"seq"')
    finished = project.run("agent", "trace", "t.jsonl", "--events")
    assert (finished.returncode, "\x1b" in finished.stdout) == (0, False)
    assert all(words in finished.stdout for words in ("FAILED", "make all", "unknown", "torn"))
    assert project.run("agent", "trace", "queries.json").returncode == 2
