import pytest

from deepeval_kit import InputError
from tests.project import SENTENCES, answering


def test_a_users_scale_rubric_needs_no_code(project):
    rubric = """
name: tone
protocol: scale
scale: [1, 3]
prompt: Rate the tone for someone who asked "{{ query }}" in {{ current_year }}.
facets:
  - {id: calm, text: Is it calm?, weight: 3, anchors: {1: Shrill., 3: Level.}}
  - {id: plain, text: Is it plain?}
"""
    project.server.script = answering(rating=lambda question, _: 3 if "calm" in question["question"] else 1)
    total = project.total(
        [project.write("tone.yaml", rubric.replace("?,", ",").replace("?}", "}"))], as_of="2030-01-01"
    )
    assert (total.metric, total.value) == ("tone", 75)
    prompt = project.server.requests[0].prompt
    assert 'asked "How did ports change? (1)" in 2030' in prompt
    assert "1 = Shrill. 3 = Level." in prompt


def test_a_users_issues_rubric_has_its_own_bands(project):
    rubric = (
        "name: hype\nprotocol: issues\nprompt: Find hype.\nbands: [{at_least: 0, score: 100}, {at_least: 1, score: 5}]"
    )
    project.server.script = answering(found=[{"quotes": [SENTENCES[0]], "reason": "Hype."}])
    assert project.total([project.write("hype.yaml", rubric)]).value == 5


@pytest.mark.parametrize(
    ("body", "line", "words"),
    [
        ("protocol: checklist\npartial_credt: true", 4, "partial_credit"),
        ("protocol: cheklist", 3, "checklist"),
        ("protocol: checklist\nitems:\n- {id: a, text: A, wieght: 2}", 5, "weight"),
        ("protocol: checklist\nitems: [{id: a, text: A, weight: 0}]", 4, "total weight is zero"),
        ("protocol: checklist\nitems: [{id: a, text: A}, {id: a, text: B}]", 4, "used twice"),
        ("protocol: checklist\nitems: [{id: a, text: A, rule: tidy}]", 4, "no rule 'tidy'"),
        ("protocol: checklist\ntie_margin: 2", 1, "no use for tie_margin"),
        ("protocol: issues\nbands: [{at_least: 1, score: 5}]", 4, "at_least: 0"),
        ("protocol: issues\nscreen: coverage", 1, "no issues screen"),
        ("protocol: scale", 1, "needs its facets"),
        ("protocol: scale\nfacets: [{id: a, text: A, anchors: {9: Superb}}]", 1, "anchor outside"),
    ],
)
def test_a_faulty_rubric_is_named_with_its_line(project, body, line, words):
    with pytest.raises(InputError) as raised:
        project.score([project.write("mine.yaml", f"name: mine\nprompt: Decide.\n{body}\n")])
    [problem] = raised.value.problems
    assert (problem.place.endswith("mine.yaml"), problem.line) == (True, line)
    assert words in str(problem)


@pytest.mark.parametrize("prompt", ["{{ querry }}", "{% if %}", "{{ query.__class__.__mro__ }}"])
def test_a_prompt_that_cannot_render_is_refused(project, prompt):
    with pytest.raises(InputError, match="prompt"):
        project.score([project.write("mine.yaml", f"name: mine\nprotocol: checklist\nprompt: '{prompt}'\n")])


def test_all_bad_input_is_reported_at_once_before_any_call(project):
    project.write_report("alpha", 99, "No query has this id.")
    project.write("mine.yaml", "name: mine\nprotocol: checklist\npromt: Decide.\n")
    with pytest.raises(InputError) as raised:
        project.score("coverge,mine.yaml")
    assert all(words in str(raised.value) for words in ("99", "Did you mean coverage?", "mine.yaml:3"))
    assert project.server.requests == []
    assert not project.db.exists()
