import json

from hypothesis import given
from hypothesis import strategies as st

from deepeval_kit.core.question import Question
from deepeval_kit.judges.llm.reply import BadReply, read_reply

CHOICE = Question("choice", "Decide.", "Is it so?")
RATING = Question("rating", "Rate.", "How good?", scale=(1, 5))
WRAPPINGS = ["%s", "```json\n%s\n```", "My answer {as asked}:\n%s\nDone.", '<think>{"verdicts": []}</think>%s']
reasons = st.lists(st.sampled_from([*'{}[]"\\\né', "```", '"verdict": "met"', "So. ", "</think>"])).map("".join)
answers = st.lists(st.tuples(st.sampled_from(CHOICE.options), reasons), min_size=1, max_size=12)
values = st.recursive(st.none() | st.booleans() | st.integers(-2, 8) | st.floats() | st.text("0135.-e ٣"), st.lists)


def entries(answers):
    return [{"id": f"q{n}", "reason": reason, "verdict": verdict} for n, (verdict, reason) in enumerate(answers, 1)]


@given(answers, st.sampled_from(WRAPPINGS), st.sampled_from([None, 2]), st.data())
def test_each_question_gets_its_own_answer_in_any_order_and_wrapping(answers, wrapping, indent, data):
    text = wrapping % json.dumps({"verdicts": data.draw(st.permutations(entries(answers)))}, indent=indent)
    read = read_reply(text, [CHOICE] * len(answers))
    assert read == [{"answer": verdict, "reason": reason.strip(), "quotes": []} for verdict, reason in answers]


@given(answers, st.data())
def test_a_reply_that_was_cut_short_answers_nothing(answers, data):
    text = json.dumps({"verdicts": entries(answers)})
    cut = text[: data.draw(st.integers(0, len(text) - 1))]
    assert all(isinstance(answer, BadReply) for answer in read_reply(cut, [CHOICE] * len(answers)))


@given(answers, st.data())
def test_a_missing_answer_fails_alone(answers, data):
    kept = entries(answers)
    del kept[(missing := data.draw(st.integers(0, len(answers) - 1)))]
    read = read_reply(json.dumps({"verdicts": kept}), [CHOICE] * len(answers))
    assert [at for at, answer in enumerate(read) if isinstance(answer, BadReply)] == [missing]


@given(st.integers(-2, 8) | values)
def test_a_rating_is_the_one_given_and_on_its_scale_or_is_refused(value):
    [answer] = read_reply(json.dumps({"ratings": [{"id": "q1", "reason": "", "rating": value}]}), [RATING])
    if isinstance(answer, BadReply):
        assert isinstance(value, bool) or value not in range(1, 6)
    else:
        assert value is not True
        assert 1 <= answer["answer"] == float(value) <= 5
