import pytest

from deepeval_kit import InputError
from tests.project import answering, report_text

FACETS = ("granularity", "insight", "critique", "evidence", "density")


def test_depth_is_the_mean_of_five_facets_on_a_scale_of_100(project):
    project.server.script = answering(rating=lambda question, _: int(question["id"][1:]))
    assert project.total("depth").value == 60
    assert {id_: row.value for id_, row in project.items().items()} == dict(zip(FACETS, (1, 2, 3, 4, 5), strict=True))


def compare(project, first_order, second_order):
    """Each order gives alpha's five ratings and the baseline's."""

    def rating(question, request):
        alpha_is_first = "by alpha" in request.texts["report"]
        about_alpha = alpha_is_first != ("quote_from" in question)
        ratings = (first_order if alpha_is_first else second_order)[0 if about_alpha else 1]
        return int(ratings[next(i for i, facet in enumerate(FACETS) if facet in question["question"])])

    project.populate(systems=("alpha", "base"))
    project.server.script = answering(rating=rating, winner="A")
    result = project.score("depth_win_rate", baseline="base")
    return result.totals[0], result.systems["alpha"].metrics["depth_win_rate"]


@pytest.mark.parametrize(
    ("first", "second", "outcome", "value", "flipped"),
    [
        (("44333", "33333"), ("44333", "33333"), "win", 100, False),
        (("22222", "33333"), ("22222", "33333"), "loss", 0, False),
        (("33333", "33333"), ("33333", "33333"), "tie", 50, False),
        (("43333", "33333"), ("43333", "33333"), "tie", 50, False),
        # A judge that favours whichever comes first.
        (("44444", "33333"), ("33333", "44444"), "tie", 50, True),
        # Leads of 3 and 0 average 1.5, which is past the margin.
        (("44433", "33333"), ("33333", "33333"), "win", 100, True),
    ],
)
def test_orders_are_averaged_before_the_tie_margin(project, first, second, outcome, value, flipped):
    total, summary = compare(project, first, second)
    assert (total.detail["outcome"], total.value, total.detail["flipped"]) == (outcome, value, flipped)
    assert (summary.mean, summary.facts["ties"], summary.facts["share_flipped"]) == (value, outcome == "tie", flipped)
    assert len(project.server.requests) == 2
    assert total.detail["quotes_not_found"] == 0


def test_a_failed_order_is_an_error_and_not_a_tie(project):
    total, summary = compare(project, ("33333", "33333"), ("99999", "33333"))
    assert (total.status, summary.mean, summary.errors) == ("error", None, 1)


def test_a_baseline_adds_the_win_rate_and_skips_what_it_cannot_pair(project):
    project.populate(tasks=2)
    project.write_report("base", 1, report_text("base"))
    result = project.score("depth", baseline="base")
    statuses = {(t.system, t.task): t.status for t in result.totals if t.metric == "depth_win_rate"}
    assert statuses == {("alpha", "1"): "ok", ("alpha", "2"): "skipped", ("base", "1"): "skipped"}


def test_editing_the_baseline_judges_the_pair_again(project):
    project.populate(systems=("alpha", "base"))
    project.score("depth_win_rate", baseline="base")
    project.write_report("base", 1, report_text("base, revised"))
    assert project.score("depth_win_rate", baseline="base").usage.calls == 2


@pytest.mark.parametrize(("baseline", "words"), [(None, "--baseline SYSTEM"), ("alhpa", "name one of alpha")])
def test_the_baseline_must_be_among_the_systems(project, baseline, words):
    with pytest.raises(InputError, match=words):
        project.score("depth_win_rate", baseline=baseline)
