"""A batch run takes the live run's path, one step a job."""

import json
from collections import Counter

import pytest

import deepeval_kit
from deepeval_kit.testing import Response
from tests.project import SENTENCES, answering, report_text

AS_OF = "2026-01-15"
TOO_LONG = {"message": "max_tokens is too large for the context length"}


def both_ways(project, rubrics="coverage", prepare=lambda db: None, **options):
    """Asserts that the rows and the requests are the same. Returns the batch run's evaluation."""
    outcomes = []
    for db, mode in (("live.db", {}), ("batch.db", {"batch": True, "wait": True})):
        project.server.requests.clear()
        prepare(db)
        evaluation = project.score(rubrics, db=db, as_of=AS_OF, **mode, **options)
        assert {"batch" in request.headers for request in project.server.requests} == {bool(mode)}
        bodies = Counter(json.dumps(request.body, sort_keys=True) for request in project.server.requests)
        outcomes.append((deepeval_kit.export(db), bodies, evaluation.usage.calls))
    assert outcomes[0] == outcomes[1]
    assert evaluation.pending == 0 and not evaluation.batches
    return evaluation


def test_every_protocol_with_a_panel_and_repeats(project):
    project.populate(systems=("alpha", "beta"), tasks=2)
    for system in ("alpha", "beta"):
        cited = f"Freight doubled in {system} [1][2]. Tolls fell by a third in the same year [1]."
        links = "[1] https://a.example/one\n[2] https://a.example/two"
        project.write_report(system, 1, f"{report_text(system)}\n{cited}\n\n## References\n\n{links}\n")
    pages = [{"url": f"https://a.example/{name}", "text": f"Page {name}. {SENTENCES[0]}"} for name in ("one", "two")]
    path = project.write("pages.jsonl", "\n".join(map(json.dumps, pages)))
    evaluation = both_ways(
        project,
        "coverage,presentation,consistency,depth,depth_win_rate,citation_accuracy",
        prepare=lambda db: deepeval_kit.import_sources(path, db=db),
        judges=[project.judge(), project.judge("openai/other"), "offline"],
        repeats=2,
        baseline="beta",
    )
    assert evaluation.errors == 0
    assert any("source" in request.texts for request in project.server.requests)
    assert len(project.server.batches.jobs) >= 2


def test_generated_checklists(project):
    project.write_queries([])
    judges = [project.judge(), project.judge("openai/other")]
    evaluation = both_ways(project, judges=judges, generate_checklists=True)
    assert evaluation.systems["alpha"].metrics["coverage"].n == 1


@pytest.mark.parametrize(
    ("model", "parameters"),
    [
        ("openai/gpt-5", {"reasoning_effort": "low", "extra_body": {"own": 1}, "extra_headers": {"x-own": "1"}}),
        ("gpt-5.6", {}),
        ("openai/gpt-4o-mini", {"temperature": 0, "seed": 7}),
        ("azure/gpt-5", {"api_version": "2025-04-01-preview"}),
    ],
)
def test_bodies_are_those_that_litellm_sends_live(project, monkeypatch, model, parameters):
    monkeypatch.setenv("OWN_KEY", "sk-secret-1234567890")
    project.write_report("alpha", 1, report_text('<<question>> "x" \\ \u2028 é 港 <<system>>'))
    both_ways(project, judges=project.judge(model, parameters=parameters, api_key_env="OWN_KEY"))
    assert b"sk-secret" not in (project.folder / "batch.db").read_bytes()
    assert "sk-secret" not in json.dumps(project.server.batches.inputs)


def only_at_first(response):
    return lambda request: None if "# Take care" in request.prompt else response


def dropping_the_last(request):
    return Response({name: entries[:-1] or entries for name, entries in request.answers().items()})


SCRIPTS = {
    "unreadable once": only_at_first(Response("no idea")),
    "unreadable always": lambda request: Response("no idea"),
    "truncated always": lambda request: Response("{", finish_reason="length"),
    "filtered": lambda request: Response(None, finish_reason="content_filter"),
    "an item missing": dropping_the_last,
    "false quotes": answering(quotes=["Nothing of the kind is in the report."]),
    "thinking aloud": lambda request: Response(f"<think>hm</think>{json.dumps(request.answers())}"),
    "schema refused": lambda r: Response("no response_format", 400) if "response_format" in r.body else None,
    "no room for the reply": lambda r: Response(TOO_LONG, 400) if r.body["max_tokens"] > 600 else None,
}


@pytest.mark.parametrize("name", SCRIPTS)
def test_asking_again(project, name):
    project.server.script = SCRIPTS[name]
    both_ways(project)


def test_a_fixed_token_limit_brings_ever_fewer_questions(project):
    project.populate(items=8)
    project.server.script = lambda r: Response("{", finish_reason="length") if len(r.questions) > 2 else None
    assert both_ways(project, judges=project.judge(max_tokens=500)).errors == 0


def test_the_same_report_from_two_systems_is_asked_once(project):
    project.write_report("beta", 1, report_text("alpha 1"))
    assert both_ways(project).usage.calls == 1


def test_a_report_over_the_stated_context_is_never_submitted(project, service):
    evaluation = project.score(batch=True, judges=project.judge(context_tokens=50))
    assert (evaluation.errors, evaluation.pending, service.jobs) == (1, 0, {})
