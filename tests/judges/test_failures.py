"""Requests that bring no reply."""

import random
import socket
import threading
import time
from email.utils import formatdate
from types import SimpleNamespace

import pytest

from deepeval_kit import InputError, JudgeError, Progress
from deepeval_kit.judges.llm.failures import Cause, classify
from deepeval_kit.testing import Response
from tests.project import at_first, report_text

LIMITED = Response("Rate limit reached. Limit 400000, Used 399000.", status=429)


def test_retry_after_is_honoured_by_every_call(project):
    project.populate(tasks=3)
    project.server.script = at_first(1, Response("Slow down.", status=429, headers={"Retry-After": "1"}))
    assert project.score(concurrency=1).errors == 0
    first, *later = project.server.requests
    assert min(request.started for request in later) >= first.finished + 1


def test_a_rate_limit_whose_text_holds_400_is_waited_out(project):
    project.server.script = at_first(6, LIMITED)
    assert project.total().status == "ok"


def test_the_user_hears_of_a_long_wait(project):
    notes = []
    progress = Progress()
    progress.note = notes.append
    project.server.script = at_first(1, Response("Slow down.", status=429, headers={"Retry-After": "2"}))
    project.score(progress=progress)
    assert "rate limit" in notes[0]


def test_a_wait_of_hours_stops_the_run_instead(project):
    project.server.script = lambda _: Response("Come back tomorrow.", status=429, headers={"Retry-After": "80000"})
    assert "80000 s" in project.score().halted[0]
    assert len(project.server.requests) == 1


def test_a_third_of_requests_failing_loses_nothing(project):
    project.populate(tasks=20)
    clean = project.score(db="clean.db").totals
    chance = random.Random(1)
    project.server.script = lambda _: Response("Oops.", status=500) if chance.random() < 0.3 else None
    assert project.score(judges=project.judge(retries=20)).totals == clean
    assert len(project.server.requests) > 40


@pytest.mark.parametrize("status", [429, 500, 503, 529])
def test_retries_are_bounded_and_litellm_adds_none(project, status):
    project.server.script = lambda _: Response("Not now.", status=status)
    assert project.total(judges=project.judge(retries=2)).status == "error"
    assert len(project.server.requests) == 3


def test_an_outage_stops_the_calls_and_no_other_judge_steps_in(project):
    project.populate(tasks=40)
    project.server.script = lambda _: Response("Down.", status=503)
    result = project.score("coverage,consistency", judges=project.judge(retries=1), concurrency=2)
    assert {(total.rater, total.status) for total in result.totals} == {("openai/stand-in", "error")}
    assert "not answering" in result.halted[0]
    assert len(project.server.requests) < 20


def test_one_report_that_always_fails_does_not_stop_the_others(project):
    project.populate(tasks=6)
    project.server.script = lambda r: Response("Oops.", status=500) if "alpha 1\n" in r.prompt else None
    result = project.score("coverage,depth,consistency,presentation", concurrency=1)
    assert {total.task for total in result.totals if total.status == "error"} == {"1"}


def test_every_call_rejected_gives_error_rows_with_the_reason(project):
    project.populate(tasks=3)
    project.server.script = lambda _: Response("Bad things.", status=400)
    result = project.score()
    coverage = result.systems["alpha"].metrics["coverage"]
    assert (coverage.mean, coverage.n, coverage.errors) == (None, 0, 3)
    assert "Bad things." in result.totals[0].detail["reason"]


@pytest.mark.parametrize(
    ("response", "words"),
    [
        (Response("Incorrect API key provided.", status=401), "key is missing or was refused"),
        (Response({"message": "You exceeded your quota.", "code": "insufficient_quota"}, status=429), "quota"),
        (Response("Your credit balance is too low.", status=400), "credit"),
        (Response("No such model.", status=404), "--api-base"),
        (Response("x is not a valid model ID", status=400), "--judge"),
        (Response("You have reached your specified API usage limits.", status=400), "quota"),
        (Response("Unsupported value: 'temperature' does not support 0.", status=400), "parameters"),
    ],
)
def test_a_bad_key_or_quota_stops_the_run_at_once_and_keeps_what_was_finished(project, response, words):
    project.populate(tasks=30)
    project.server.script = lambda request: response if request.number > 5 else None
    with pytest.raises(JudgeError, match=words):
        project.score(concurrency=1)
    assert len(project.server.requests) == 6
    project.server.script = None
    assert project.score().usage.calls == 25


@pytest.mark.parametrize("model", ["openai/gpt-5", "anthropic/claude-sonnet-4-5", "gemini/gemini-2.5-pro"])
def test_a_missing_key_is_one_clear_message(project, model):
    with pytest.raises(JudgeError, match="key is missing"):
        project.score(judges=model)


def test_a_mistyped_judge_is_refused_before_any_other_is_paid(project):
    with pytest.raises(InputError, match="provider/model"):
        project.score(judges=[project.judge(), "gtp-5"])
    assert project.server.requests == []


def test_a_server_that_is_not_there_is_reported(project):
    project.populate(tasks=5)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        result = project.score(judges=project.judge(api_base=f"http://127.0.0.1:{unused.getsockname()[1]}/v1"))
    assert result.errors == 5
    assert "could not be reached" in result.halted[0]


def test_a_reply_that_drips_for_ever_meets_the_deadline(project):
    def drip(listener):
        for _ in range(2):
            with listener.accept()[0] as connection:
                connection.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: 9999\r\n\r\n")
                try:
                    while True:
                        connection.sendall(b" ")
                        time.sleep(0.05)
                except OSError:
                    pass

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=drip, args=[listener], daemon=True).start()
        result = project.score(
            judges=project.judge(api_base=f"http://127.0.0.1:{listener.getsockname()[1]}", timeout=1)
        )
    assert "deadline" in result.totals[0].detail["reason"]
    assert result.usage.cost is None


def test_a_model_without_schema_support_still_works(project):
    project.populate(tasks=5)
    project.server.script = lambda r: Response("Unknown field.", status=400) if "response_format" in r.body else None
    assert project.score(concurrency=1).errors == 0
    assert "response_format" not in project.server.requests[-1].body
    assert len(project.server.requests) <= 7


def test_a_report_past_the_context_gets_an_error_that_says_so(project):
    project.populate(tasks=2)
    too_long = Response("This model's maximum context length is 8192 tokens.", status=400)
    project.server.script = lambda request: too_long if "alpha 1\n" in request.prompt else None
    first, second = project.score().totals
    assert (first.status, second.status, len(project.server.requests)) == ("error", "ok", 2)
    assert "too long for the model's context" in first.detail["reason"]


def test_a_stated_context_is_checked_before_sending(project):
    assert "too long" in project.total(judges=project.judge(context_tokens=500)).detail["reason"]
    assert project.server.requests == []


@pytest.mark.parametrize(("counts", "status"), [((2050, 2050), "error"), ((3500, 3500), "error"), ((2050, 2101), "ok")])
def test_a_server_that_cuts_the_prompt_silently_is_caught(project, counts, status):
    project.write_report("alpha", 1, report_text("alpha") * 40)
    project.server.script = lambda r: Response(
        r.answers(), usage={"prompt_tokens": counts[r.number - 1], "completion_tokens": 9}
    )
    assert project.total().status == status


def test_retry_after_may_be_a_date_or_stand_in_geminis_body():
    dated = SimpleNamespace(status_code=429, litellm_response_headers={"Retry-After": formatdate(time.time() + 100)})
    assert 10 < classify(dated, "Slow down").retry_after <= 100
    gemini = Exception('You exceeded your current quota. "quotaId": "RequestsPerMinute", "retryDelay": "17s"')
    gemini.status_code = 429
    failure = classify(gemini, str(gemini))
    assert (failure.cause, failure.retry_after) == (Cause.RATE_LIMIT, 17)


def test_one_query_that_fails_for_every_system_is_no_outage(project):
    project.populate(systems=("alpha", "b", "c", "d", "e"), tasks=3)
    project.server.script = lambda r: Response("Oops.", status=500) if "(1)" in r.texts["query"] else None
    result = project.score(concurrency=1)
    assert ({total.task for total in result.totals if total.status == "error"}, result.halted) == ({"1"}, ())


def test_moderation_of_one_report_is_not_a_bad_key(project):
    project.populate(tasks=2)
    flagged = Response("This model requires moderation. Your input was flagged.", status=403)
    project.server.script = lambda request: flagged if "alpha 1\n" in request.prompt else None
    assert [total.status for total in project.score().totals] == ["error", "ok"]


def test_a_small_context_gets_a_smaller_reply_limit(project):
    no_room = Response(
        "Maximum context length is 4096 tokens (1500 in the messages, 3200 in the completion).", status=400
    )
    project.server.script = lambda request: no_room if request.body["max_tokens"] > 2000 else None
    assert project.total("consistency").status == "ok"


def test_a_request_that_timed_out_makes_the_cost_unknown(project):
    project.score("depth")
    project.server.script = lambda request: time.sleep(4) if request.number == 2 else None
    result = project.score(judges=project.judge("openai/gpt-5", timeout=3))
    assert (result.errors, result.usage.calls, result.usage.cost) == (0, 2, None)
