"""Replies that arrive but cannot be used as they are."""

import json

import pytest

from deepeval_kit.testing import Response
from tests.project import SENTENCES, answering, at_first

ALL_MET = answering(verdict="met")
UNUSABLE = {
    "empty object": Response("{}"),
    "no content": Response(None),
    "declined": Response("I cannot help with that."),
    "filtered": Response(None, finish_reason="content_filter"),
    "truncated": Response('{"verdicts": [{"id": "q1", "quo', finish_reason="length"),
}


def asked(request):
    return [question["question"] for question in request.questions]


@pytest.mark.parametrize("response", UNUSABLE.values(), ids=UNUSABLE)
def test_an_unusable_reply_is_asked_for_again(project, response):
    project.populate(items=1)
    project.server.script = at_first(3, response, ALL_MET)
    assert project.total().value == 100
    assert len(project.server.requests) == 4


@pytest.mark.parametrize("response", UNUSABLE.values(), ids=UNUSABLE)
def test_after_three_more_tries_it_is_an_error_and_the_raw_replies_are_kept(project, response):
    project.server.script = lambda _: response
    result = project.score()
    assert (result.totals[0].status, result.totals[0].value, result.errors) == ("error", None, 1)
    assert project.sql("SELECT reply FROM calls") == [(response.content or "",)] * 4
    project.server.script = ALL_MET
    assert project.total().value == 100


def test_truncation_is_named_and_gets_more_room(project):
    project.server.script = lambda request: Response(request.answers(), finish_reason="length")
    assert "truncated" in project.total().detail["reason"]
    first, second, *_ = [request.body["max_tokens"] for request in project.server.requests]
    assert second == 2 * first


def test_with_a_fixed_token_limit_truncation_brings_fewer_questions_a_call(project):
    project.server.script = lambda r: UNUSABLE["truncated"] if len(r.questions) > 2 else ALL_MET(r)
    assert project.total(judges=project.judge(max_tokens=500)).value == 100
    assert [len(request.questions) for request in project.server.requests] == [4, 2, 2]


def test_a_model_that_thinks_is_given_room_to(project):
    project.server.script = at_first(1, Response("<think>Hmm", finish_reason="length"))
    assert project.total().status == "ok"
    assert project.server.requests[1].body["max_tokens"] > 8000


def test_only_missing_items_are_asked_again(project):
    project.populate(items=10)
    project.server.script = lambda request: Response({"verdicts": ALL_MET(request).content["verdicts"][:7]})
    assert project.total().value == 100
    assert asked(project.server.requests[1]) == ["Covers point 8", "Covers point 9", "Covers point 10"]


def test_extra_items_add_nothing(project):
    def with_extras(request):
        entries = answering(verdict="unmet")(request).content["verdicts"]
        return Response({"verdicts": entries + [{**entries[0], "id": f"q{n}", "verdict": "met"} for n in (5, 6, 7)]})

    project.server.script = with_extras
    assert (project.total().value, len(project.items())) == (0, 4)


def test_values_out_of_range_are_errors(project):
    project.server.script = answering(rating=25, verdict=5)
    assert [total.status for total in project.score("coverage,depth").totals] == ["error", "error"]


def test_json_in_a_code_fence_takes_one_call(project):
    project.server.script = lambda request: Response(f"```json\n{json.dumps(ALL_MET(request).content)}\n```")
    assert (project.total().value, len(project.server.requests)) == (100, 1)


def test_a_batch_with_many_truncated_replies_equals_a_clean_one(project):
    project.populate(tasks=20)
    clean = project.score(db="clean.db").totals
    project.server.script = lambda request: UNUSABLE["truncated"] if 20 < request.number <= 27 else None
    assert project.score().totals == clean
    assert len(project.server.requests) == 47


def test_a_quote_that_is_not_found_is_asked_for_again(project):
    project.server.script = answering(
        quotes=lambda q, request: ["Made up."] if request.number == 1 and q["id"] == "q3" else [SENTENCES[0]]
    )
    assert project.score().judges["openai/stand-in"].share_not_found == 0
    assert asked(project.server.requests[1]) == ["Covers point 3"]
    assert "Made up." in project.server.requests[1].prompt


def test_a_quote_still_not_found_is_flagged_and_never_asked_for_a_third_time(project):
    project.server.script = answering(quotes=lambda q, _: ["Made up." if "3" in q["question"] else SENTENCES[0]])
    assert project.score().judges["openai/stand-in"].share_not_found == 0.25
    row = project.items()["q3"]
    assert (row.status, row.detail["quotes"][0]["found"]) == ("ok", False)
    project.sql("DELETE FROM scores")
    project.score()
    assert len(project.server.requests) == 2


def test_a_long_checklist_is_asked_in_even_groups_with_the_same_answers(project):
    project.populate(items=45)
    grouped = project.total()
    assert [len(request.questions) for request in project.server.requests] == [15, 15, 15]
    assert project.total(judges=project.judge(questions_per_call=100), db="other.db") == grouped


def test_an_answer_whose_quote_could_not_be_asked_for_again_is_not_yet_a_score(project):
    project.server.script = lambda r: (
        answering(quotes=["Made up."])(r) if r.number == 1 else Response("Oops.", status=500)
    )
    assert project.total(judges=project.judge(retries=0)).status == "error"
    project.server.script = None
    assert project.score(dry_run=True).usage.calls == 1
    assert project.total().detail["quotes_not_found"] == 0
    assert "Made up." in project.server.requests[-1].prompt
