import asyncio

import pytest

import deepeval_kit
from deepeval_kit import InputError
from tests.project import answering, report_text


def test_a_config_file_holds_the_projects_settings(project, monkeypatch):
    monkeypatch.setenv("LAB_SECRET", "lab-0123456789")
    project.write(
        "conf/project.yaml",
        f"""
queries: ../queries.json
db: results.db
rubrics: [coverage]
as_of: 2030-05-06
judges:
  - name: lab
    model: openai/stand-in
    api_base: {project.server.api_base}
    api_key_env: LAB_SECRET
    parameters: {{temperature: 0, top_p: 0.5, stop: ["1"]}}
  - offline
""",
    )
    result = deepeval_kit.score("reports", config="conf/project.yaml")
    [request] = project.server.requests
    assert (request.body["temperature"], request.body["top_p"], request.body["stop"]) == (0, 0.5, ["1"])
    assert request.headers["authorization"] == "Bearer lab-0123456789"
    assert (list(result.judges), str(result.as_of)) == (["lab", "offline"], "2030-05-06")
    assert (project.folder / "conf/results.db").exists()
    only_lab = deepeval_kit.score("reports", config="conf/project.yaml", judges="lab", rubrics="depth")
    assert [(total.rater, total.metric, total.status) for total in only_lab.totals] == [("lab", "depth", "ok")]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("concurency: 4", r"deepeval-kit.yaml:1: .*concurrency"),
        ("judges:\n- model: gpt-5\n  parameters: {api_key: abc}", r":3: .*api_key_env"),
        ("judges: [{model: gpt-5}, {model: gpt-5, max_tokens: 9}]", "its own `name`"),
    ],
)
def test_the_config_in_the_working_folder_is_found_and_checked(project, text, words):
    project.write("deepeval-kit.yaml", text)
    with pytest.raises(InputError, match=words):
        project.score()


@pytest.mark.parametrize(
    ("option", "words"),
    [
        ({"concurrency": 0}, "--concurrency"),
        ({"as_of": "03/04/2026"}, "YYYY-MM-DD"),
        ({"max_cost": float("nan")}, "--max-cost"),
        ({"api_base": "localhost:8080"}, "--api-base"),
        ({"api_base": "http://127.0.0.1:1", "judges": "offline"}, "no model is named"),
        ({"fail_under": {"dept": 5}}, "not scored in this run"),
    ],
)
def test_a_bad_option_is_named(project, option, words):
    with pytest.raises(InputError, match=words):
        project.score(**option)


def test_the_api_works_inside_a_running_event_loop(project):
    async def notebook_cell():
        return project.score()

    assert asyncio.run(notebook_cell()).systems["alpha"].metrics["coverage"].n == 1


def test_seeds_are_averaged_and_missing_reports_counted(project):
    project.write_queries(["Covers point 1"], tasks=2)
    (project.folder / "reports/alpha/1.md").unlink()
    for name, label in {"seed_1/1": "good", "seed_1/2": "good", "seed_2/1": "poor"}.items():
        project.write_report("alpha", name, report_text(label))
    project.server.script = answering(verdict=lambda _, request: "met" if "by good" in request.prompt else "unmet")
    result = project.score()
    alpha = result.systems["alpha"]
    assert (alpha.reports, alpha.missing, alpha.metrics["coverage"].mean, result.errors) == (3, 1, 50, 0)


def test_every_public_name_loads():
    assert all(getattr(deepeval_kit, name).__name__ == name for name in deepeval_kit.__all__)


def test_a_config_may_name_a_bundled_set_and_a_baseline_beside_itself(project):
    project.write("conf/old/east-africa-electric-motorcycles.md", report_text("old"))
    project.write("new/east-africa-electric-motorcycles.md", report_text("new"))
    config = project.write("conf/project.yaml", "queries: research-40\nbaseline: old\nrubrics: depth\n")
    result = deepeval_kit.score("new", config=config, judges=project.judge())
    assert (result.systems["new"].missing, result.systems["new"].metrics["depth_win_rate"].n) == (39, 1)
