"""The manual's Python runs, and the files that it shows are read as it says."""

import pytest

import deepeval_kit
from tests.manual.folders import PREPARE
from tests.manual.pages import PAGES, blocks, text
from tests.project import answering


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")])
def test_the_python_runs(reader, page):
    if page in ("extending.md", "public-labels.md"):
        PREPARE[page](reader)
    for block in blocks(page, "python"):
        exec(block, {})


def test_the_config_file_is_valid(reader):
    reader.write("deepeval-kit.yaml", blocks("scoring.md", "yaml")[0])
    assert list(reader.score(judges=None, dry_run=True).judges) == ["openai/gpt-5", "lab"]


@pytest.mark.parametrize(("language", "index", "items"), [("yaml", 0, 3), ("csv", 0, 2), ("csv", 1, 2)])
def test_the_query_files_are_valid(reader, language, index, items):
    path = reader.write(f"shown.{language}", blocks("inputs.md", language)[index])
    [task] = deepeval_kit.convert_checklists(path).tasks
    assert len(task.checklist) == items


def test_the_agent_task_is_valid(reader):
    reader.write("my-tasks/invoices/task.yaml", blocks("agent-tasks.md", "yaml")[0])
    reader.write("my-tasks/invoices/setup.py", "open('invoices.csv', 'w').write('paid\\n5')\nprint('{\"total\": 5}')")
    with deepeval_kit.prepare_task("total-invoices", "work", suite="my-tasks"):
        assert (reader.folder / "work/invoices.csv").exists()


def test_the_worked_judge_decides_by_its_keywords(reader):
    reader.write_report("my-agent", 1, "# Cars\n\nThe subsidy ended, with a sharp effect.\n")
    exec(blocks("extending.md", "python")[0], {})
    rows = reader.items(system="my-agent")
    assert {item: row.value for item, row in rows.items()} == {"q1": 0, "q2": 1}
    assert [quote["line"] for quote in rows["q2"].detail["quotes"]] == [3]


def test_the_worked_rubric_scores_as_the_page_says(reader):
    PREPARE["extending.md"](reader)
    answers = {"Names the data that it could not find": "met", "Presents a forecast as certain": "partial"}
    reader.server.script = answering(verdict=lambda question, _: answers[question["question"]])
    totals = reader.score("candour.yaml", queries="queries.yaml").totals
    assert [round(total.value, 1) for total in totals] == [83.3, 83.3]
    assert "= 83.3" in text("extending.md")
