"""A worked example of each checklist preset."""

import json

import pytest

from deepeval_kit.cli.results import report
from tests.peers import shapes
from tests.peers.shapes import QUERY, lines, requirements
from tests.project import answering, verdicts


def run(project, rubrics, records, *answers, **options):
    project.write("rows.jsonl", lines(*records))
    if answers:
        project.server.script = verdicts(*answers)
    return project.score(rubrics, queries="rows.jsonl", **options)


def means(evaluation):
    return {name: result.mean for name, result in evaluation.systems["alpha"].metrics.items()}


def categories(evaluation, metric):
    return {name: own.mean for name, own in evaluation.systems["alpha"].metrics[metric].categories.items()}


def test_researcherbench_is_the_share_of_weight_and_shares_coverages_judgements(project):
    first = run(project, "coverage", [shapes.researcherbench()], "met", "partial", "met")
    second = run(project, "researcherbench", [shapes.researcherbench()])
    assert means(second) == {"researcherbench": pytest.approx(100 * (1 + 3) / 6)}
    assert (first.usage.calls, second.usage.calls) == (1, 0)
    assert ["add researcherbench" in " ".join(each.notes) for each in (first, second)] == [True, False]


def test_researchrubrics_is_never_clipped(project):
    result = run(
        project, "researchrubrics,researchrubrics_ternary", [shapes.researchrubrics()], "partial", "met", "met"
    )
    assert means(result) == {"researchrubrics": 100 * (1 - 5) / 5, "researchrubrics_ternary": 100 * (2 + 1 - 5) / 5}
    assert categories(result, "researchrubrics") == {"Explicit": 20}


@pytest.mark.parametrize(("second", "mean"), [((8, 2, -1), (-50 + 70) / 2), ((2, 8, -1), 0)])
def test_healthbench_clips_the_mean_and_not_the_example(project, second, mean):
    project.populate(tasks=2)
    result = run(project, "healthbench", [shapes.healthbench(), shapes.healthbench("2", second)], "met", "unmet", "met")
    assert result.totals[0].value == 100 * (5 - 10) / 10
    assert means(result) == {"healthbench": mean}
    assert categories(result, "healthbench") == {"accuracy": mean}


def test_draco_clips_each_report_and_its_pass_rate_ignores_weights(project, capsys):
    result = run(project, "draco,draco_pass_rate", [shapes.draco()], "met", "unmet", "met", "met")
    assert means(result) == {"draco": 0, "draco_pass_rate": 50}
    assert categories(result, "draco_pass_rate") == {"accuracy": pytest.approx(100 / 3), "style": 100}
    assert result.as_json()["systems"]["alpha"]["metrics"]["draco"]["categories"]["style"] == {"mean": 100, "n": 1}
    report(result, as_json=False)
    assert ["-", "style", "100.0", "1"] in [line.split() for line in capsys.readouterr().out.splitlines()]


def test_scholarqabench_gives_half_credit(project):
    result = run(project, "scholarqabench", [shapes.scholarqabench()], "met", "partial")
    assert means(result) == {"scholarqabench": pytest.approx(100 * (0.4 + 0.1) / 0.6)}


@pytest.mark.parametrize(("weights", "score"), [((10, 10, -5), 25), ((-1, -6, -1), 75)])
def test_the_rubric_package_subtracts_faults_or_counts_those_avoided(project, weights, score):
    result = run(project, "rubric_package", requirements(*weights), "met", "unmet", "met", query=QUERY)
    assert means(result) == {"rubric_package": score}


def test_drb2_gives_no_credit_for_what_rests_on_the_blocked_source(project):
    sentences = ["Quays grew longer", "Cranes grew taller", "Ships grew wider", "Tugs grew stronger"]
    cited = "".join(f"{sentence} [{n}]. " for n, sentence in enumerate(sentences, 1))
    sources = (
        "[1] Untitled. https://example.org/survey\n[2] A Survey of Harbours. https://example.com/mirror\n"
        "[3] Ships. https://example.org/ships\n[4] Tugs. https://example.org/tugs\n"
    )
    (project.folder / "reports/alpha/1.md").unlink()
    project.write_report("alpha", "idx-1", f"{cited}\n\n# References\n\n{sources}")
    project.server.script = answering(verdict="met", quotes=lambda q, _: [sentences[int(q["question"][-1]) - 1]])
    result = run(project, "coverage,drb2", [shapes.drb2()])
    assert means(result) == {"coverage": 100, "drb2": 50}
    assert result.systems["alpha"].metrics["drb2"].facts["blocked_rate"] == 0.5
    assert categories(result, "drb2") == {"info_recall": pytest.approx(100 / 3), "analysis": 100}


def test_seventy_items_are_asked_in_groups_after_one_prefix(project):
    result = run(project, "drb2", [{**shapes.drb2(69), "id": 1}], *["met"] * 49, *["unmet"] * 21)
    requests = project.server.requests
    assert means(result) == {"drb2": 70}
    assert sorted(len(request.questions) for request in requests) == [17, 17, 18, 18]
    assert len({request.prompt.rpartition("# Questions")[0] for request in requests}) == 1
    assert all(requests[0].finished <= request.started for request in requests[1:])


def test_a_new_category_or_weight_costs_no_call(project):
    def scored(category, weight):
        checklist = [{"text": shapes.point(1), "category": category, "weight": weight}, shapes.point(2)]
        project.write_queries(checklist)
        result = project.score()
        return means(result)["coverage"], categories(result, "coverage"), result.usage.calls

    project.server.script = verdicts("met", "unmet")
    assert scored("facts", 1) == (50, {"facts": 100}, 1)
    assert scored("style", 1) == (50, {"style": 100}, 0)
    assert scored("style", 3) == (75, {"style": 100}, 0)


def test_a_querys_category_stands_for_its_items_and_an_empty_report_counts_in_it(project):
    project.write_report("alpha", 2, "")
    result = run(project, "coverage", [*shapes.lrb("1"), *shapes.lrb("2")], "met", "unmet")
    assert categories(result, "coverage") == {"Markets": 25}


def test_a_panel_averages_its_members_categories(project):
    project.server.script = answering(verdict=lambda _, request: "met" if "kind" in request.body["model"] else "unmet")
    result = run(
        project, "draco", [shapes.draco()], judges=[project.judge("openai/kind"), project.judge("openai/hard")]
    )
    assert categories(result, "draco") == {"accuracy": 0, "style": 50}


def test_a_failure_is_no_score_under_any_preset(project):
    result = run(project, "researchrubrics,draco_pass_rate", [shapes.researchrubrics()], "met", "perhaps", "met")
    assert means(result) == {"researchrubrics": None, "draco_pass_rate": None}
    assert "categories" not in json.dumps([total.detail for total in result.totals])
