"""Submitting, pending, collecting and paying."""

import json

import pytest
from typer.testing import CliRunner

import deepeval_kit
from deepeval_kit.cli import app
from deepeval_kit.core.errors import InputError, JudgeError
from deepeval_kit.judges.llm.batch import provider
from deepeval_kit.testing import Response
from tests.project import at_first, report_text

PRICES = {"input": 10, "output": 40}


def sizes(service):
    return [len(lines) for lines in service.inputs.values()]


def test_one_run_submits_and_a_later_one_collects(project, service):
    service.hold = True
    for _ in range(2):
        evaluation = project.score(batch=True, fail_under=101)
        assert (evaluation.pending, evaluation.errors, evaluation.gate_failures) == (1, 0, ())
        assert evaluation.systems["alpha"].metrics["coverage"].mean is None
    assert [(job.status, job.requests) for job in evaluation.batches] == [("in_progress", 1)]
    assert all(row.value is None and row.detail["pending"] for row in project.items().values())
    service.finish()
    evaluation = project.score(batch=True, fail_under=101)
    assert (evaluation.pending, evaluation.usage.calls, len(evaluation.gate_failures)) == (0, 1, 1)
    assert sizes(service) == [1]
    assert not any(job["input_file_id"] in service.files for job in service.jobs.values())


def test_litellm_makes_no_request_of_its_own(project, service):
    steps = []
    service.before = steps.append
    for _ in range(2):
        project.score(judges=project.judge("openai/gpt-5"), batch=True)
    assert steps == ["list", "upload", "create", "retrieve", "download", "delete"]


def test_the_command_says_what_is_pending(project, service):
    service.hold = True
    project.write("deepeval-kit.yaml", "batch: true\n")
    arguments = project.arguments("--rubrics", "coverage", "--fail-under", "0")
    result = CliRunner().invoke(app, arguments)
    assert result.exit_code == 1
    assert "0 errors, 1 pending" in result.stdout and "Error" not in result.stdout
    assert "Repeat the command" in result.stderr and "Gate" not in result.stderr
    printed = json.loads(CliRunner().invoke(app, [*arguments, "--json"]).stdout)
    assert (printed["pending"], printed["errors"], printed["batches"][0]["id"]) == (1, 0, *service.jobs)
    service.hold = False
    assert CliRunner().invoke(app, [*arguments, "--wait"]).exit_code == 0


def test_real_errors_are_told_from_pending_work(project):
    project.write_report("long", 1, report_text("long") * 40)
    evaluation = project.score(batch=True, judges=project.judge(context_tokens=4000))
    assert [(system.errors, system.pending) for system in evaluation.systems.values()] == [(0, 1), (1, 0)]


def test_a_live_run_leaves_an_open_job_its_questions_and_then_collects_it(project, service):
    service.hold = True
    project.score(batch=True)
    project.populate(items=5)
    evaluation = project.score()
    assert evaluation.pending == 1 and "--cancel-batch" in evaluation.notes[-1]
    assert [len(request.questions) for request in project.server.requests] == [1]
    assert project.score(dry_run=True).usage.calls == 0
    service.finish()
    assert project.total().status == "ok" and len(project.server.requests) == 2


def test_another_command_does_not_pay_for_an_open_jobs_questions(project):
    project.write_queries([])
    assert project.score(batch=True, generate_checklists=True).pending == 1
    generation = deepeval_kit.generate_checklists("queries.json", judges=project.judge())
    assert "pending" in generation.failures["1"] and not project.server.requests


def test_a_batch_run_uses_live_judgements(project, service):
    project.score()
    assert project.score("coverage,depth", batch=True).pending == 1
    assert sizes(service) == [1]


def test_a_reply_is_kept_though_the_inputs_have_changed(project, service):
    project.score(batch=True)
    project.write_report("alpha", 1, report_text("edited"))
    project.score(batch=True, judges=project.judge(name="renamed", parameters={"seed": 1}), wait=True)
    project.populate()
    assert project.total(batch=True).status == "ok" and sizes(service) == [1, 1]


def test_another_judges_job_is_mentioned_and_left(project, service):
    project.score(batch=True)
    assert "A run with that judge" in project.score(judges="offline").notes[-1]
    assert project.total(batch=True).status == "ok" and sizes(service) == [1]


def test_cancelling_lets_a_live_run_take_over(project, service):
    service.hold = True
    project.score(batch=True)
    assert project.total(cancel_batch=True, wait=True).status == "ok"
    assert [job["status"] for job in service.jobs.values()] == ["cancelled"]


@pytest.mark.parametrize("status", ["expired", "cancelled", "completed"])
def test_only_unanswered_lines_are_asked_again(project, service, status):
    project.populate(tasks=3)
    project.score(batch=True)
    service.finish(status, answered=2)
    assert project.score(batch=True).pending == 1
    assert project.score(batch=True).systems["alpha"].metrics["coverage"].n == 3
    assert sizes(service) == [3, 1]


def test_a_failing_line_is_an_error_after_four_jobs_until_the_command_is_repeated(project, service):
    project.server.script = at_first(4, Response("overloaded", 500))
    total = project.total(batch=True, wait=True)
    assert "overloaded" in total.detail["reason"] and "pending" not in total.detail
    assert sizes(service) == [1] * 4
    assert project.total(batch=True, wait=True).status == "ok"


def test_garbled_repeated_and_foreign_results_do_no_harm(project, service):
    project.populate(tasks=3)
    project.score(batch=True)
    service.finish()
    [name] = [job["output_file_id"] for job in service.jobs.values()]
    first, second, third = service.files[name].splitlines()
    hollow = json.dumps({**json.loads(third), "response": {"status_code": 200, "body": "?"}}).encode()
    service.files[name] = b"\n".join([first, first, b"[]", b'{"custom_id": "x"}', b"\xff", hollow, second[:50]])
    evaluation = project.score(batch=True, wait=True)
    assert (evaluation.errors, evaluation.usage.calls, sizes(service)) == (0, 3, [3, 2])


def test_a_job_that_fails_validation_stops_the_run_with_the_reason(project, service):
    project.score(batch=True)
    service.finish("failed", reason="This model takes no batch jobs.")
    with pytest.raises(JudgeError, match="This model takes no batch jobs"):
        project.score(batch=True)
    assert sizes(service) == [1]
    assert project.total(batch=True, wait=True).status == "ok"


def test_a_fatal_line_stops_the_run_but_the_others_are_kept(project, service):
    project.populate(tasks=2)
    project.server.script = at_first(1, Response({"message": "no", "code": "insufficient_quota"}, 429))
    with pytest.raises(JudgeError, match="quota"):
        project.score(batch=True, wait=True)
    assert project.score(batch=True, wait=True).errors == 0 and sizes(service) == [2, 1]


def test_a_job_that_the_provider_does_not_know_is_given_up_only_on_request(project, service):
    project.score(batch=True)
    service.jobs.clear()
    with pytest.raises(JudgeError, match="--cancel-batch"):
        project.score(batch=True)
    assert project.total(cancel_batch=True).status == "ok"


def test_jobs_are_split_at_the_limit_on_lines(project, service, monkeypatch):
    project.populate(tasks=5)
    monkeypatch.setattr(provider, "MOST_LINES", 2)
    assert project.score(batch=True, wait=True).errors == 0 and sizes(service) == [2, 2, 1]


def test_jobs_are_split_at_the_limit_on_bytes(project, service, monkeypatch):
    project.populate(tasks=5)
    service.most_bytes = 20_000
    monkeypatch.setattr(provider, "MOST_BYTES", service.most_bytes)
    assert project.score(batch=True, wait=True).errors == 0
    assert sum(sizes(service)) == 5 and 1 < len(service.jobs) < 5


def test_work_too_large_for_the_providers_queue_goes_in_parts(project, service):
    project.populate(tasks=8)
    service.most_queued_bytes = 20_000
    evaluation = project.score(batch=True, wait=True)
    assert (evaluation.errors, evaluation.pending, len(project.server.requests)) == (0, 0, 8)


def test_a_queue_too_short_for_one_request_stops_the_run(project, service):
    project.populate(tasks=3)
    service.most_queued_bytes = 10
    with pytest.raises(JudgeError, match="Too many tokens are enqueued"):
        project.score(batch=True, wait=True)


@pytest.mark.parametrize("settings", [{"model": "openai/gpt-5"}, {"prices": PRICES}])
def test_a_job_costs_half(project, settings):
    def cost(db, **options):
        return project.score(judges=project.judge(**settings), db=db, **options).usage.cost

    assert cost("a.db", dry_run=True, batch=True) == pytest.approx(cost("a.db", dry_run=True) / 2)
    assert not project.server.batches.files
    assert 0 < cost("b.db", batch=True, wait=True) == pytest.approx(cost("c.db") / 2)


def test_an_unknown_price_is_not_zero(project):
    assert project.score(batch=True, wait=True).usage.cost is None
    with pytest.raises(InputError, match="price"):
        project.score("depth", batch=True, max_cost=1)


def test_the_budget_holds_over_open_jobs_and_over_runs(project, service):
    project.populate(tasks=20)
    judge = project.judge(prices=PRICES)
    limit = project.score(judges=judge, batch=True, dry_run=True).cost_ceiling / 20 * 2.5
    service.hold = True
    for _ in range(2):
        evaluation = project.score(judges=judge, batch=True, max_cost=limit)
        assert evaluation.pending == 20 and evaluation.batches[0].cost_ceiling == pytest.approx(0.8 * limit, rel=0.01)
        assert sizes(service) == [2]
    service.hold = False
    evaluation = project.score(judges=judge, batch=True, max_cost=limit, wait=True)
    assert len(service.jobs) > 1 and limit / 2 < evaluation.usage.cost <= limit
    assert evaluation.errors and not evaluation.pending and "--max-cost" in evaluation.halted[0]
    assert project.score(judges=judge, batch=True, max_cost=limit).pending


@pytest.mark.parametrize("dry_run", [False, True])
@pytest.mark.parametrize(
    ("model", "reason"),
    [
        ("anthropic/claude-sonnet-4-5", "cannot create one"),
        ("gemini/gemini-2.5-pro", "not with gemini"),
        ("openai/gpt-5-pro", "Responses API"),
    ],
)
def test_an_unfit_judge_is_refused_before_any_request(project, service, model, reason, dry_run):
    steps = []
    service.before = steps.append
    with pytest.raises(InputError, match=reason):
        project.score(judges=[project.judge(), project.judge(model)], batch=True, dry_run=dry_run)
    assert not steps and not project.server.requests


@pytest.mark.parametrize(
    ("step", "status", "message"),
    [("list", 404, "no batch interface"), ("upload", 405, "no batch interface"), ("list", 401, "key")],
)
def test_a_server_that_takes_no_jobs_is_explained(project, service, step, status, message):
    service.before = lambda now: status if now == step else None
    with pytest.raises(JudgeError, match=message):
        project.score(batch=True)
    assert not service.jobs and project.total().status == "ok"


def test_azure_needs_a_key_and_time_to_read_the_file_in(project, service, monkeypatch):
    service.slow_import = True
    judge = project.judge("azure/gpt-5")
    with pytest.raises(JudgeError, match="key is missing"):
        project.score(judges=judge, batch=True)
    monkeypatch.setenv("AZURE_API_KEY", "none")
    assert project.total(judges=judge, batch=True, wait=True).status == "ok"
