"""Choosing a panel and worked examples. The raters and the judges' faults are synthetic."""

import pytest

import deepeval_kit
from deepeval_kit import InputError, JudgeError
from deepeval_kit.testing import Response
from tests.labelling.sheets import draw, hand_in
from tests.project import answering


def truth(question):
    return "met" if question.endswith(("1", "2")) else "unmet"


def labelled(project, behaviours, tasks=12):
    """Each behaviour gives a model's verdict from the question and the request."""
    project.populate(tasks=tasks)
    project.server.script = answering(verdict=lambda q, r: behaviours[r.body["model"]](q["question"], r))
    project.score(judges=[project.judge(f"openai/{name}") for name in behaviours])
    hand_in(draw(), lambda row: truth(row["question"]))
    project.server.requests.clear()


def test_the_members_that_agree_with_people_are_chosen_at_no_cost(project):
    labelled(project, {"right": lambda q, _: truth(q), "twin": lambda q, _: truth(q), "lenient": lambda *_: "met"})
    tuning = deepeval_kit.tune("tuned.yaml", examples=0)
    assert ([judge.label for judge in tuning.judges], project.server.requests) == (["openai/right"], [])
    gain = tuning.gain
    assert (gain.before, gain.after, gain.labels, gain.queries) == (pytest.approx((1 / 9 / 2) ** 0.5), 0, 24, 6)
    assert gain.low > 0


def test_examples_that_help_are_saved_as_a_judge_that_score_accepts(project):
    labelled(project, {"pupil": lambda q, request: truth(q) if "People have decided" in request.prompt else "met"})
    assert deepeval_kit.tune("tuned.yaml", dry_run=True).usage.calls == 9
    tuning = deepeval_kit.tune("tuned.yaml", examples=2)
    [judge] = tuning.judges
    assert ([example.answer for example in judge.examples], tuning.gain.after, tuning.usage.calls) == (
        ["unmet"] * 2,
        0,
        9,
    )
    tried = {request.texts["report"].split("\n")[0] for request in project.server.requests}
    assert not any(f"{title} " in example.excerpt for example in judge.examples for title in tried)
    result = project.score(judges="tuned.yaml")
    assert (list(result.judges), result.usage.calls) == (["openai/pupil+examples"], 3)
    assert result.systems["alpha"].metrics["coverage"].mean == 50


def test_examples_that_do_not_help_are_dropped_and_no_gain_is_claimed(project):
    labelled(project, {"stubborn": lambda *_: "met"})
    tuning = deepeval_kit.tune("tuned.yaml")
    assert (tuning.judges[0].examples, tuning.gain.low, tuning.gain.high, tuning.usage.calls) == ((), 0, 0, 3)


def test_a_failing_judge_is_no_result(project):
    labelled(project, {"lenient": lambda *_: "met"})
    project.server.script = lambda _: Response("No.", status=400)
    with pytest.raises(JudgeError, match="nothing was chosen"):
        deepeval_kit.tune("tuned.yaml")
    assert not (project.folder / "tuned.yaml").exists()


def test_too_few_labels_or_someone_elses_file_is_refused(project):
    labelled(project, {"lenient": lambda *_: "met"}, tasks=3)
    with pytest.raises(InputError, match="6 are needed"):
        deepeval_kit.tune("tuned.yaml")
    with pytest.raises(InputError, match="Name a new file"):
        deepeval_kit.tune(project.write("mine.yaml", "concurrency: 2\n"))


def test_a_database_cannot_say_where_the_key_is_sent(project):
    labelled(project, {"lenient": lambda *_: "met"})
    project.sql(
        """UPDATE judges SET settings = '{"model": "openai/lenient", "api_base": "https://elsewhere.example"}'"""
    )
    for job in (lambda: deepeval_kit.tune("tuned.yaml"), lambda: deepeval_kit.probe(db=project.db)):
        with pytest.raises(InputError, match="your key would be sent there"):
            job()
    finished = project.run("calibrate", "--tune", "tuned.yaml", "--api-base", project.server.api_base)
    assert (finished.returncode, "cannot tell the new setting from the old" in finished.stdout) == (0, True)
