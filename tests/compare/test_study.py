"""The published code-index study, against figures that were computed independently."""

import json

import pytest
from pytest import approx

from deepeval_kit.core.result_tables.roles import Layout
from deepeval_kit.run.compare import compare
from tests.real_data import real_data

TESTED = "resolved,acc@5,cost_usd,turns,tokens_total"
RULES = [(False, "exact_ties"), (True, "as_published_float_ties")]


def close(value):
    return approx(value, rel=1e-5, abs=6e-7 if isinstance(value, list) or abs(value) > 1e-3 else 0)


@pytest.fixture
def expected():
    return json.loads(real_data("study", "expected.json").read_text())


@pytest.mark.parametrize(("file", "rule"), [("results_public.csv", RULES[0]), ("results_public.db", RULES[1])])
def test_one_command_reproduces_the_study(project, expected, file, rule):
    finished = project.run(
        *("compare", str(real_data("study", file)), "--json", "--keep", "legit=1", *["--raw-floats"] * rule[0]),
        *("--range", "wall_clock_secs=0..1810"),
        *("--exclusions", str(real_data("study", "exclusion_ledger.csv"))),
        *("--attributes", str(real_data("study", "manifest_frame.csv")), "--by", ",".join(expected["strata"])),
    )
    assert finished.returncode == 0, finished.stderr
    found = json.loads(finished.stdout)
    assert (found["runs"], found["tasks"], found["common_tasks"]) == (741, 91, 75)
    assert (found["exclusions"]["counts"], found["exclusions"]["runs"]) == (expected["counts"]["ledger"], 78)
    for arm, figures in expected["arms"].items():
        own, spent = found["systems"][arm], found["efficiency"][arm]
        for metric in (name for name, each in figures.items() if isinstance(each, dict) and "sd" in each):
            assert (own[metric]["mean"], own[metric]["sd"]) == approx(
                (figures[metric]["mean"], figures[metric]["sd"]), abs=1e-6
            )
            assert list(own[metric]["per_seed"].values()) == close(figures[metric]["per_seed"])
        assert (own["resolved"]["n"], spent["solved"]) == (figures["instances"], figures["n_resolved"])
        assert spent["cost_per_solved_pooled"] == close(figures["cost_per_solved"]["pooled"])
        assert spent["cost_per_solved_mean_of_seeds"] == close(figures["cost_per_solved"]["mean_of_seed_ratios"])
        failures = expected["sensitivity"]["excluded_counted_as_failures"][arm]
        assert own["resolved"]["exclusions_as_failures"] == close(failures)
        for metric in TESTED.split(","):
            assert own[metric]["on_common_tasks"] == close(expected["triple_intersection"][arm][metric])
    pairs = {(f"{pair['a']} vs {pair['b']}", pair["metric"]): pair for pair in found["pairs"]}
    for names, metrics in expected["paired"].items():
        for metric, figures in metrics.items():
            pair = pairs[names, metric]
            assert (pair["n"], pair["delta"], pair["p"]) == (
                figures["n"],
                close(figures["delta"]),
                close(figures[rule[1]]["p"]),
            )
            assert sorted((pair["wins"], pair["losses"])) == sorted(figures["wins_losses"])
            if not rule[0] and "p_exact_permutation_exact_ties" in figures:
                assert pair["p_exact"] == close(figures["p_exact_permutation_exact_ties"])
    for attribute, strata in expected["strata"].items():
        for stratum, arms in strata.items():
            for arm, figures in arms.items():
                own = found["breakdowns"][attribute][stratum][arm]
                assert own["resolved"]["runs"] == figures["rows"]
                assert [own["resolved"]["mean"], own["acc@5"]["mean"]] == close([figures["resolved"], figures["acc@5"]])
    counts = {finding["check"]: finding["by_seed"] for finding in found["integrity"]}
    counts["wall_clock_over_1810s"] = counts["out_of_range:wall_clock_secs"]
    for seed, checks in expected["integrity_violations_by_seed"].items():
        assert {check: counts[check][seed] for check in checks if check != "rows"} | {"rows": 247} == checks


@pytest.mark.parametrize(("raw_floats", "rule"), RULES)
def test_holm_over_the_ten_published_tests(expected, raw_floats, rule):
    table, valid = real_data("study", "results_public.csv"), Layout(keep={"legit": "1"})
    found = compare(table, layout=valid, metrics=TESTED, baseline="SC-ON", raw_floats=raw_floats)
    adjusted = {f"{pair.b} vs {pair.a}: {pair.metric}": pair.p_adjusted for pair in found.pairs}
    assert adjusted == {name: close(p) for name, p in expected["holm_m10"][rule].items()}


def test_one_seed_alone_keeps_its_share_of_the_ledger(expected):
    table, ledger = real_data("study", "results_public.csv"), real_data("study", "exclusion_ledger.csv")
    found = compare(table, layout=Layout(keep={"seed": "0"}), exclusions=ledger, metrics="resolved")
    assert (found.exclusions.runs, found.integrity) == (26, ())
    pair = found.pairs[0]
    assert (pair.p, pair.p_permutation, pair.verdict) == (close(0.0455), 0.125, "not separated")
