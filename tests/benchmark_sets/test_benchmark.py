"""Judges with known answers, measured on synthetic labels."""

import json

import pytest

from deepeval_kit import InputError
from deepeval_kit.cli.benchmark import run_benchmark
from deepeval_kit.run.benchmark import benchmark
from deepeval_kit.testing import Response
from tests.benchmark_sets.publishers import TRUE, lines, publish
from tests.project import answering

# What people said, and what the judge will: each claim ends with its verdict.
PAIRS = [
    *[("supported", "supported")] * 3,
    ("supported", "partial"),
    ("supported", "uncertain"),
    ("partially_supported", "supported"),
    *[("not_supported", "contradicted")] * 3,
    ("not_supported", "failure"),
]


@pytest.fixture
def run(project):
    rows = [
        {"claim": f"Claim {n} is {verdict}", "source": f"Page {n} tells of a long bridge.", "label": label}
        for n, (label, verdict) in enumerate(PAIRS)
    ]
    project.write("data/support/wice.jsonl", lines(*rows))
    project.server.script = answering(verdict=lambda question, _: question["question"].split()[-1])
    judge = project.judge(name="judge", prices={"input": 1, "output": 1})
    return lambda name="wice", **options: benchmark(name, **{"judges": judge, "data_dir": "data", **options})


def test_agreement_is_on_the_answers_and_the_rest_is_counted(run):
    outcome = run()
    judge = outcome.judges["judge"]
    assert (outcome.items, judge.answered, judge.abstained, judge.errors) == (10, 8, 1, 1)
    assert judge.strict_balanced_accuracy == pytest.approx((3 / 5 + 3 / 4) / 2)
    # Six of eight agree, where chance would give four.
    assert outcome.as_json()["judges"]["judge"]["cohen_kappa"] == pytest.approx(0.5)
    assert sum(label.rater == "judge" for label in outcome.labels) == 8


def test_a_dry_run_counts_and_a_larger_sample_reuses_the_smaller(run, project):
    project.server.script = answering(verdict="unsupported")
    assert (run(dry_run=True).usage.calls, project.server.requests, project.db.exists()) == (10, [], False)
    assert [run(limit=limit).usage.calls for limit in (4, 6, None, None)] == [4, 2, 4, 0]
    assert {label.item for label in run(limit=4).labels} != {label.item for label in run(limit=4, seed=1).labels}


def test_a_judge_that_never_answers_has_no_figures(run, project):
    project.server.script = lambda _: Response("no JSON")
    outcome = run(limit=2)
    assert (outcome.errors, outcome.calibration, outcome.judges["judge"].strict_balanced_accuracy) == (2, None, None)
    assert run(max_cost=0).halted


def test_facts_go_through_the_coverage_rubric(run, project):
    publish(project.folder / "data", "realsumm")
    project.server.script = answering(verdict=lambda question, _: "met" if question["question"] == TRUE else "partial")
    outcome = run("realsumm", limit=3)
    assert (outcome.examples, outcome.items, outcome.judges["judge"].strict_balanced_accuracy) == (3, 6, 1)
    assert {label.rater for label in outcome.labels} == {"human-1", "human-2", "human-3", "judge"}
    assert "Judge coverage" in project.server.requests[0].prompt


def test_bad_options_are_refused(run, project):
    with pytest.raises(InputError) as refusal:
        run(limit=0, judges=project.judge(name="human"))
    assert [problem.place for problem in refusal.value.problems] == ["--limit", "--judge"]


@pytest.mark.parametrize("name", ["factcheck", "realsumm"])
def test_the_offline_judge_is_printed_with_credit_and_caveat(project, capsys, name):
    folder = publish(project.folder / "data", name)
    assert run_benchmark(name, data_dir=folder) == 0
    printed = capsys.readouterr().out
    assert "Labelled by" in printed and "optimistic" in printed
    run_benchmark(name, data_dir=folder, as_json=True)
    assert json.loads(capsys.readouterr().out)["benchmark"]["judges"]["offline"]["strict_balanced_accuracy"] == 1
    assert not project.db.exists()
