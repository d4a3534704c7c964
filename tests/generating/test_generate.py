import json
from datetime import date

import pytest

import deepeval_kit
from deepeval_kit import InputError, Item, Prices
from deepeval_kit.core.inputs import read_queries
from deepeval_kit.reports.checklists.grounding import with_placeholders
from deepeval_kit.testing import Response
from tests.project import SENTENCES, answering, report_text

QUERY = "Compare the ports of Hallin and Skerrow in {{last_year}}, for a shipper."
QUERIES = f"""# My queries.
queries:
  - id: 007   # Keep the zeros.
    query: "{QUERY}"
  - id: mine
    query: Why do bees swarm?
    checklist:
      - Names two causes  # From the textbook.
"""


def item(text, kind="implied", quote="", weight=2):
    return {"text": text, "kind": kind, "quote": quote, "weight": weight}


def generate(project, *queries, **options):
    return deepeval_kit.generate_checklists(*queries, **{"judges": project.judge(), "as_of": "2030-06-01", **options})


def steps(project):
    words = {"Draft the checklist": "draft", "Criticise the draft": "revise", "Merge them": "merge"}
    return [next(step for text, step in words.items() if text in request.prompt) for request in project.server.requests]


def test_a_draft_is_criticised_and_revised_and_a_repeat_is_free(project):
    drafts = [[item("Is thorough and adequate.")], [item("Gives Hallin's tonnage.")]]
    project.server.script = answering(items=lambda _, request: drafts[request.number - 1])
    [task] = generate(project, query=QUERY).tasks
    assert ([each.text for each in task.checklist], steps(project)) == (
        ["Gives Hallin's tonnage."],
        ["draft", "revise"],
    )
    shown = json.loads(project.server.requests[1].questions[0]["context"])
    assert (shown["draft"][0]["text"], bool(shown["program_found"])) == ("Is thorough and adequate.", True)
    assert task.attributes["made_by"] == "openai/stand-in, as of 2030-06-01"
    assert generate(project, query=QUERY, as_of=None).usage.calls == 0


def test_several_samples_are_merged_as_the_dry_run_foretold(project):
    assert generate(project, query=QUERY, repeats=2, dry_run=True).usage.calls == 5
    assert not project.db.exists()
    generate(project, query=QUERY, repeats=2)
    assert sorted(steps(project)) == ["draft", "draft", "merge", "revise", "revise"]


def test_items_are_held_to_their_quotes(project):
    items = [
        item("Covers Hallin in 2029.", "explicit", "hallin and skerrow in 2029", 3),
        item("Gives prices.", "explicit", "what it costs"),
        item("Says that harbour B moved more freight in 2029.", "fact", SENTENCES[1]),
        item("Says that harbour B sank.", "fact", "Harbour B sank."),
        item("Calls harbour C idle.", "pitfall", SENTENCES[2], 1),
        item("gives  prices."),
    ]
    project.server.script = answering(items=items)
    [task] = generate(project, query=QUERY, references=[project.write("ref.md", report_text("x"))]).tasks
    assert task.checklist == (
        Item("q1", "Covers Hallin in {{last_year}}.", 3, "", "explicit", "Hallin and Skerrow in {{last_year}}"),
        Item("q2", "Gives prices.", 2, "", "implied"),
        Item("q3", "Says that harbour B moved more freight in 2029.", 2, "", "fact", SENTENCES[1], "ref.md"),
        Item("q4", "Calls harbour C idle.", -1, "", "pitfall", SENTENCES[2], "ref.md"),
    )


@pytest.mark.parametrize(
    ("query", "text", "expected"),
    [
        ("Latest sales?", "Covers 2029-2030, to June 01, 2030.", "Covers {{last_year}}-{{current_year}}, to {{date}}."),
        ("最新销量？", "给出2030年的销量。", "给出{{current_year}}年的销量。"),
        ("Sales in 2030?", "Covers 2030 and 2028.", None),
        ("Sales?", "Names the RTX-2030, at $2030 or 12030 yen, sold on 2029-03-04.", None),
    ],
)
def test_only_dates_that_follow_the_calendar_become_placeholders(query, text, expected):
    assert with_placeholders(Item("q1", text), query, date(2030, 6, 1)).text == (expected or text)


def test_a_persons_checklists_edits_and_comments_are_never_overwritten(project):
    path = project.write("mine.yaml", QUERIES)
    first = generate(project, path, output=path)
    assert (first.written, first.kept, read_queries(path)) == (("007",), ("mine",), first.tasks)
    assert all(line in path.read_text() for line in QUERIES.splitlines())
    other = project.judge("openai/other")
    assert generate(project, path, output=path, judges=other).written == ()
    assert generate(project, path, output=path, judges=other, regenerate=True).written == ("007",)
    edited = path.read_text().replace("Stand-in item 2", "My item 2")
    path.write_text(edited)
    assert generate(project, project.write("plain.yaml", QUERIES), output=path, regenerate=True).written == ()
    assert path.read_text() == edited


def test_an_edit_made_during_the_run_is_kept(project):
    path = project.write("mine.yaml", QUERIES)
    edited = QUERIES.replace("  - id: mine", "    checklist: [Typed meanwhile]\n  - id: mine")
    project.server.script = lambda _: path.write_text(edited) and None
    assert "007" in generate(project, path, output=path).notes[0]
    assert path.read_text() == edited


@pytest.mark.parametrize("name", ["out.yaml", "out.json"])
def test_without_a_model_it_is_a_draft_that_says_so_and_a_model_may_replace_it(project, name):
    finished = project.run("checklist", "generate", "--query", QUERY, "-o", name)
    assert (finished.returncode, "drafts made by rule" in finished.stderr, project.db.exists()) == (0, True, False)
    [task] = read_queries(project.folder / name)
    assert ("draft" in task.attributes["made_by"], any("Skerrow" in each.text for each in task.checklist)) == (
        True,
        True,
    )
    assert generate(project, name, output=name).written == (task.id,)


@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_what_is_printed_is_a_query_file(project, flags):
    printed = project.run("checklist", "generate", project.write("mine.yaml", QUERIES), *flags).stdout
    tasks = read_queries(project.write("printed.yaml", printed))
    assert [(task.id, bool(task.checklist)) for task in tasks] == [("007", True), ("mine", True)]


@pytest.mark.parametrize("items", [[], [item("Gives prices.", weight=9)], [item("Says so.", "fact", "Made up.")]])
def test_a_failed_step_leaves_no_checklist(project, items):
    project.server.script = lambda request: answering(items=items)(request) if request.number > 1 else None
    result = generate(project, query=QUERY)
    assert (result.tasks[0].checklist, result.written) == ((), ())
    assert "could not revise" in result.failures[result.tasks[0].id]


def test_the_budget_stops_generation_and_a_repeat_finishes_it(project):
    project.write_queries([], tasks=12)
    options = {"judges": project.judge(prices=Prices(input=2, output=10)), "output": "out.yaml", "concurrency": 1}
    stopped = generate(project, "queries.json", max_cost=0.1, **options)
    assert (0 < len(stopped.written) < 12, stopped.usage.cost <= 0.1) == (True, True)
    generate(project, "queries.json", **options)
    assert (
        all(task.checklist for task in read_queries(project.folder / "out.yaml")),
        len(project.server.requests),
    ) == (True, 24)


def test_a_reference_from_a_system_being_scored_is_warned_of(project):
    project.populate(systems=("alpha", "beta"), tasks=2)
    project.write_queries([], tasks=2)
    for task in (1, 2):
        project.write_report("beta", task, "Other words altogether.")
    project.score("presentation", judges="offline")
    generated = generate(project, "queries.json", references=["reports/alpha"], output="out.yaml", as_of=None)
    scored = project.score(queries="out.yaml")
    assert generated.notes == scored.notes
    assert ["favour alpha" in note for note in scored.notes] == [True]


def test_score_fills_in_the_missing_checklists_and_the_file_is_then_free(project):
    project.write_queries([], tasks=2)
    assert project.score(generate_checklists=True, dry_run=True).usage.calls == 3
    total = project.total(generate_checklists=True)
    assert (total.status, total.detail["items"], len(project.server.requests)) == ("ok", 8, 3)
    assert project.score(generate_checklists=True).usage.calls == 0
    assert generate(project, "queries.json", output="out.yaml", as_of=None).usage.calls == 2
    assert project.total(queries="out.yaml") == total


def test_in_score_a_checklist_that_could_not_be_written_is_an_error(project):
    project.write_queries([])
    project.score()
    project.server.script = lambda _: Response("No.", status=400)
    assert project.total(generate_checklists=True).status == "error"


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({}, "file of queries or one --query"),
        ({"query": QUERY, "output": "out.csv"}, ".yaml or .json"),
        ({"query": QUERY, "references": ["absent.md"]}, "absent.md"),
        ({"query": QUERY, "references": ["reports/alpha/1.md"], "judges": "offline"}, "takes a language model"),
    ],
)
def test_bad_input_costs_nothing(project, options, words):
    with pytest.raises(InputError, match=words):
        generate(project, **options)
    assert project.server.requests == []


@pytest.mark.parametrize("annotation", ["kind: implied  # Reviewed.", "kind: implied\n        note: agreed"])
def test_a_comment_or_a_key_within_a_checklist_is_an_edit(project, annotation):
    path = project.write("mine.yaml", QUERIES)
    generate(project, path, output=path)
    path.write_text(edited := path.read_text().replace("kind: implied", annotation, 1))
    assert generate(project, path, output=path, regenerate=True).written == ()
    assert path.read_text() == edited


def test_a_comment_above_a_query_stays_there(project):
    heading = "\n  # About bees.\n  - id: mine\n"
    path = project.write("mine.yaml", QUERIES.replace("  - id: mine\n", heading))
    for judges in ("offline", project.judge()):
        assert generate(project, path, output=path, judges=judges).written == ("007",)
        assert heading in path.read_text()


def test_what_is_written_again_and_what_is_not(project):
    path = project.write("mine.yaml", QUERIES)
    generate(project, path, output="out.yaml")
    assert generate(project, "out.yaml", output="out.yaml", judges="offline", regenerate=True).written == ()
    out = project.folder / "out.yaml"
    out.write_text(out.read_text().replace("for a shipper", "for a tourist", 1))
    assert generate(project, out, output=out).written == ("007",)
    path.write_text(
        QUERIES.replace("shipper", "tourist").replace("  - id: mine", "    checklist: [My own]\n  - id: mine")
    )
    generate(project, path, output=out, regenerate=True)
    assert [each.text for each in read_queries(out)[0].checklist] == ["My own"]
