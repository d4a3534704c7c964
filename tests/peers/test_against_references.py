"""RACE and LiveResearchBench's win rate, with their result files."""

import json

import pytest

from deepeval_kit import InputError
from deepeval_kit.reports.protocols.bare_prose import without_citations
from deepeval_kit.run.export_peers import export_lrb, export_race
from deepeval_kit.run.probe import probe
from tests.peers import shapes
from tests.project import answering, report_text


def rate(project, choose):
    """`choose` gets the question, the request, whether it is about alpha, and whether alpha is shown first."""

    def rating(question, request):
        is_first = "by alpha" in request.texts["report"]
        return choose(question["question"], request, is_first != ("quote_from" in question), is_first)

    project.server.script = answering(rating=rating)


def race(project, choose, **options):
    project.write("criteria.jsonl", shapes.lines(shapes.drb()))
    project.write("reference.jsonl", shapes.lines(*({"id": n, "article": report_text("them")} for n in (1, 99))))
    rate(project, choose)
    return project.score("race", queries="criteria.jsonl", baseline="reference.jsonl", **options)


def worked_example(question, _, about_alpha, is_first):
    ratings = ((9, 4, 2) if is_first else (7, 4, 2)) if about_alpha else (4, 4, 8)
    return ratings[int(question[-1]) - 1]


def test_race_is_the_reports_share_of_the_weighted_ratings(project):
    # Alpha: 0.6 * 8 + 0.2 * 4 + 0.2 * 2 = 6. The reference: 0.6 * 4 + 0.2 * 4 + 0.2 * 8 = 4.8.
    result = race(project, worked_example, fail_under=50)
    metric = result.systems["alpha"].metrics["race"]
    assert metric.mean == pytest.approx(100 * 6 / 10.8)
    shares = {name: own.mean for name, own in metric.categories.items()}
    assert shares == pytest.approx({"insight": 100 * 7 / 11, "readability": 20})
    assert (result.usage.calls, result.gate_failures) == (2, ())
    assert project.run("export", "--format", "race-result").stdout == (
        "Insight: 0.6364\nReadability: 0.2000\nOverall Score: 0.5556\n"
    )
    line = json.loads(project.run("export", "--format", "race-raw").stdout)
    assert (line["id"], line["readability"], line["overall_score"]) == (1, pytest.approx(0.2), pytest.approx(6 / 10.8))
    assert "By category: insight 63.6" in project.run("explain").stdout


def test_races_judge_sees_no_citation_and_its_quotes_lead_into_the_original(project):
    text = "# By alpha\n\nSource: [1]\n\nQuays grew longer after the storm [1].\n\n# References\n\n[1] https://example.org/a\n"
    project.write_report("alpha", 1, text.replace("By", "by"))
    race(project, worked_example)
    assert not any("example.org" in request.prompt or "[1]" in request.prompt for request in project.server.requests)
    [quote] = project.items(system="alpha")["insight-1"].detail["orders"]["report_first"]["report"]["quotes"]
    assert quote["line"] == 5


def test_race_can_be_probed(project):
    race(project, lambda _, __, about_alpha, ___: 5 + about_alpha)
    results = probe(judges=project.judge(), size=1).results
    assert "order" in {result.probe for result in results}
    assert not any(result.errors for result in results)


def test_race_has_no_score_when_the_judge_fails_or_both_reports_get_nothing(project):
    assert race(project, lambda *_: 11).totals[0].status == "error"
    files = export_race()
    assert (list(files.raw_results[0]), files.race_result) == (["id", "prompt", "error"], "")
    assert race(project, lambda *_: 0).totals[0].status == "skipped"


@pytest.mark.parametrize(
    ("cited", "bare"),
    [
        ("Sales rose [1][2], then fell.[1] Costs[2]held.", "Sales rose, then fell. Costs held."),
        ("Per [the port's own count](https://example.org/a), it rose.", "Per the port's own count, it rose."),
        ("It rose ([Reuters](https://example.org/a), [AP](https://example.org/b)).", "It rose."),
        ("| Port | Source |\n|---|---|\n| Oslo | [1] |", "| Port | Source |\n|---|---|\n| Oslo | |"),
        ("吞吐量上升[1]，成本[2]下降。", "吞吐量上升，成本下降。"),
        ("Use `x[1]` on the range [0, 1] [2].", "Use `x[1]` on the range [0, 1]."),
    ],
)
def test_stripping_citations_leaves_the_prose(cited, bare):
    sources = "\n\n## References\n\n[1] One. https://example.org/1\n[2] Two. https://example.org/2\n"
    assert without_citations(cited + sources).text.rstrip() == bare


def games(project, leads, rubrics="lrb_win_rate", **options):
    """`leads` has alpha's lead on every facet for each query: when shown first, and when shown second."""
    project.populate(tasks=len(leads))
    for task in range(1, len(leads) + 2):
        project.write(f"reference_reports/qid_{task}_report.md", report_text(f"them {task}"))

    def choose(_, request, about_alpha, is_first):
        return 2 + about_alpha * leads[int(request.texts["query"][-2]) - 1][not is_first]

    rate(project, choose)
    return project.score(rubrics, baseline="reference_reports", **options)


def test_lrbs_win_rate_pools_the_orders_as_games_and_drops_ties(project):
    leads = [(1, 1), (1, -1), (0, 1), (0, 0)]
    games(project, leads, "depth_win_rate")
    result = games(project, leads)
    metric = result.systems["alpha"].metrics["lrb_win_rate"]
    assert (metric.mean, result.usage.calls) == (100 * 4 / 5, 0)
    assert [metric.facts[name] for name in ("wins", "ties", "losses")] == [4, 3, 1]
    files = export_lrb()
    assert files.summary["results_by_model"]["alpha"]["depth"] == {
        **{"wins": 4, "losses": 1, "ties": 3, "total": 8, "decisive_games": 5},
        **{"win_rate": 80, "reference_model": "reference_reports"},
    }
    depth = files.detailed["reports"][1]["depth_grading_results"]
    assert (depth["winner_comparison_1"], depth["winner_comparison_2"]) == ("evaluated_model", "reference_model")
    second = depth["raw_comparison_2"]
    assert (second["winner"], second["scores"]["A"]["total"], second["scores"]["B"]["total"]) == ("A", 10, 5)


def test_a_win_rate_of_nothing_but_ties_is_undefined(project):
    result = games(project, [(0, 0)], judges=[project.judge("openai/one"), project.judge("openai/two")])
    metric = result.systems["alpha"].metrics["lrb_win_rate"]
    assert (metric.mean, metric.facts["ties"]) == (None, 4)
    assert export_lrb(rater="openai/one").summary["overall_results"]["depth"]["win_rate"] is None
    with pytest.raises(InputError, match="Name one of openai/one, openai/two"):
        export_lrb()


def test_lrbs_files_agree_with_the_scores(project):
    project.populate(tasks=2)
    metrics = project.score("coverage,presentation,consistency,citation_association").systems["alpha"].metrics
    summary = json.loads(project.run("export", "--format", "lrb-summary").stdout)
    assert {name: own["mean"] for name, own in summary["results_by_model"]["alpha"].items()} == {
        name.removesuffix("_association"): own.mean for name, own in metrics.items()
    }
    report = export_lrb().detailed["reports"][0]
    coverage, consistency = report["coverage_grading_results"], report["consistency_grading_results"]
    assert list(coverage["evaluations"]) == ["q1", "q2", "q3", "q4"]
    assert coverage["summary"]["percentage_addressed"] == 25 * coverage["summary"]["addressed_count"]
    assert consistency["total_issues"] == len(consistency["specific_issues"])


def test_a_baseline_path_must_hold_one_system_that_answers_these_queries(project):
    project.write("other/99.md", "Unrelated.")
    with pytest.raises(InputError, match="no report in other answers"):
        project.score("depth_win_rate", baseline="other")
    project.write("old/alpha/1.md", "An earlier draft.")
    with pytest.raises(InputError, match="already named 'alpha'"):
        project.score("depth_win_rate", baseline="old")
