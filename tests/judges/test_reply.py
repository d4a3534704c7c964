import json

import pytest

from deepeval_kit.core.question import Question
from deepeval_kit.judges.llm.reply import BadReply, read_reply

CHOICE = Question("choice", "Decide.", "Is it so?")
RATING = Question("rating", "Rate.", "How good?", scale=(1, 5))


def reply(*entries, list_name="verdicts"):
    return json.dumps({list_name: [{"id": "q1", "quotes": [], "reason": "Because.", **entry} for entry in entries]})


MET, UNMET = reply({"verdict": "met"}), reply({"verdict": "unmet"})


@pytest.mark.parametrize(
    "text",
    [
        MET,
        f"```json\n{MET}\n```",
        f"Here is my answer {{as asked}}:\n{MET}\nHope that helps.",
        f"\n<think>Perhaps {UNMET}</think>\n{MET}",
        f"Perhaps {UNMET}</think>{MET}",
        reply({"verdict": " MET\u200b"}),
        reply({"verdict": "met", "id": 1}),
        reply({"verdict": "met", "reason": 'No downgrade: "verdict": "unmet" and </think> are only words.'}),
        reply({"verdict": "met"}, {"verdict": "unmet", "id": "q7"}),
        f"[THINK]Perhaps {UNMET}[/THINK]{MET}",
        "```json\n" + reply({"verdict": "met", "quotes": ["It ends with </think>."]}) + "\n```",
        "Here it is: " + reply({"verdict": "met", "quotes": ["It ends with </think>."]}),
        "<think>" + reply({"verdict": "unmet", "quotes": ["</think>"]}) + f"</think>{MET}",
        'So: {"summary": "Fine.", ' + MET[1:],
        MET.replace("Because.", "Two\nlines."),
        reply({"verdict": "met", "reason": "Half a pair: \ud83d"}),
    ],
)
def test_wrapping_and_spelling_do_not_change_the_verdict(text):
    [answer] = read_reply(text, [CHOICE])
    assert answer["answer"] == "met"
    assert answer["reason"].encode()


@pytest.mark.parametrize(
    "text",
    [
        "",
        "{}",
        "[]",
        "null",
        "I cannot judge this.",
        MET[:-9],
        f"<think>It is {MET}",
        f"{MET} or rather {UNMET}",
        f"{MET} or rather {UNMET[:-9]}",
        '{"verdicts": ' + "[" * 100_000,
        reply({}),
        reply({"verdict": None}),
        reply({"verdict": "not met"}),
        reply({"verdict": "met", "id": "q2"}),
        reply({"verdict": "met", "reason": None}),
        reply({"verdict": "met", "quotes": [3]}),
        reply({"verdict": "met"}, {"verdict": "unmet"}),
        MET.replace('"verdict": "met"', '"verdict": "met", "verdict": "unmet"'),
    ],
    ids=lambda text: text[-40:],
)
def test_an_unclear_reply_is_never_a_verdict(text):
    [answer] = read_reply(text, [CHOICE])
    assert isinstance(answer, BadReply)


@pytest.mark.parametrize("value", [4, 4.0, "4"])
def test_a_rating_may_be_spelt_in_any_exact_way(value):
    assert read_reply(reply({"rating": value}, list_name="ratings"), [RATING])[0]["answer"] == 4


@pytest.mark.parametrize("value", [0, 6, 99, -1, 3.5, True, None, "high", float("nan"), [3]])
def test_a_rating_off_the_scale_is_refused(value):
    assert isinstance(read_reply(reply({"rating": value}, list_name="ratings"), [RATING])[0], BadReply)
