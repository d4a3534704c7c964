import pytest

from deepeval_kit.testing import Response
from tests.project import verdicts


def two_judges(project, second):
    first = verdicts("met", "met", "met", "unmet")
    project.server.script = lambda request: (first if request.body["model"] == "one" else second)(request)
    return project.score(judges=[project.judge("openai/one"), project.judge("openai/two")])


def test_members_rows_are_kept_beside_the_combined_score_and_the_disputes(project):
    result = two_judges(project, verdicts("met", "unmet", "unmet", "unmet"))
    assert {total.rater: total.value for total in result.totals} == {"openai/one": 75, "openai/two": 25, "panel": 50}
    assert result.totals[-1].detail["disputed_items"] == ["q2", "q3"]
    assert project.items(rater="panel")["q2"].detail["votes"] == {"openai/one": 1, "openai/two": 0}
    assert result.systems["alpha"].metrics["coverage"].facts["disputed_items"] == 2


def test_a_failing_member_is_not_quietly_left_out(project):
    result = two_judges(project, lambda _: Response("no", status=400))
    assert [total.status for total in result.totals] == ["ok", "error", "error"]
    assert result.systems["alpha"].metrics["coverage"].mean is None


@pytest.mark.parametrize("metric", ["citation_association", "presentation", "depth"])
def test_the_offline_judge_does_not_dilute_a_model(project, metric):
    _, model, panel = project.score(metric, judges=["offline", project.judge()]).totals
    assert (panel.value, panel.detail["counted"]) == (model.value, ["openai/stand-in"])


def test_repeats_are_separate_samples_and_the_first_is_reused(project):
    project.score()
    result = project.score(repeats=3)
    assert {name: judge.usage.calls for name, judge in result.judges.items()} == {
        "openai/stand-in": 0,
        "openai/stand-in#2": 1,
        "openai/stand-in#3": 1,
    }
    assert project.score(judges=[project.judge()] * 2).usage.calls == 0
