"""Published figures, through the command line."""

import csv
import json
import re
from pathlib import Path

import pytest

from tests.real_data import real_data

QUICKLY = ("--resamples", 0)


def long_table(write, rows):
    with Path(write("labels.csv", "")).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("item", "rater", "value"), *rows])
    return "labels.csv"


def naming(judges):
    return [word for judge in judges for word in ("--judge", judge)]


def records(path, delimiter=","):
    return list(csv.DictReader(path.read_text(encoding="utf-8").splitlines(), delimiter=delimiter))


@pytest.mark.parametrize("reshaped", [False, True], ids=["as published", "as a long table"])
@pytest.mark.parametrize(
    ("name", "level", "epsilon"),
    [
        ("wax", "nominal", 0.1),
        ("mtbench", "nominal", 0.2),
        ("cebab_stars", "interval", 0.1),
        ("10k_prompts", "ordinal", 0.15),
    ],
)
def test_the_alternative_annotator_results(command, write, name, level, epsilon, reshaped):
    folder = real_data("agreement", "alttest")
    line = rf"^{name} (\S+) \[(\w+)\]:\tWinning Rate=(\S+)\tAdvantage Probability=(\S+)"
    published = {judge: rest for judge, *rest in re.findall(line, (folder / "published_results.txt").read_text(), re.M)}
    files = sorted((folder / name).glob("*.json"))
    if reshaped:
        raters = [entry for file in files for entry in json.loads(file.read_bytes()).items()]
        rows = [(item, rater, value) for rater, labels in raters for item, value in labels.items()]
        files = [long_table(write, rows), "--level", level]
    judges = command(*files, *naming(published), "--epsilon", epsilon, *QUICKLY)["judges"]
    found = {
        judge: [
            "PASSED" if test["conclusion"] == "can_replace" else "FAILED",
            f"{test['winning_rate']:.2f}",
            f"{test['advantage_probability']:.2f}",
        ]
        for judge, test in ((judge, result["alt_test"]) for judge, result in judges.items())
    }
    assert len(found) == 6
    assert found == published


def test_llmjudge_kappa_and_alpha(command, write):
    folder = real_data("agreement", "llmjudge")
    published = records(folder / "published_kappa_alpha.csv")
    files = {"human": folder / "llmjudge_test_qrel_idx.txt", **{path.stem: path for path in folder.glob("judges/*")}}
    lines = [(rater, line.split()) for rater, path in files.items() for line in path.read_text().splitlines()]
    table = long_table(write, [(f"{query} {passage}", rater, value) for rater, (query, _, passage, value) in lines])
    judges = command(table, *naming(row["judge"] for row in published), "--level", "ordinal", *QUICKLY)["judges"]
    assert len(judges) == 8
    for row in published:
        # This judge gave labels off the scale, which the publishers treated in some other way.
        tolerance = 0.0003 if row["judge"] == "RMITIR-llama70B" else 0.00005
        found = judges[row["judge"]]
        assert found["cohen_kappa"] == pytest.approx(float(row["cohen_kappa"]), abs=tolerance)
        assert found["krippendorff_alpha"] == pytest.approx(float(row["krippendorff_alpha_ordinal"]), abs=tolerance)


@pytest.mark.parametrize("aspect", ["grammar", "fluency", "verbosity", "structure", "success", "overall"])
def test_the_recipe_alphas(command, write, aspect):
    folder = real_data("agreement", "judge_bench_recipes")
    recipes = json.loads((folder / "meta_evaluation_recipes.json").read_bytes())["instances"]
    published, *_ = json.loads((folder / "published_results.json").read_bytes()).values()
    rows = [
        (item, f"crowd {place}", value)
        for item, recipe in enumerate(recipes)
        for place, value in enumerate(recipe["annotations"][aspect]["individual_human_scores"])
    ]
    humans = command(long_table(write, rows), "--level", "ordinal", *QUICKLY)["humans"]
    assert humans["krippendorff_alpha"] == pytest.approx(published[aspect]["krippendorff_alpha"], abs=1e-9)


def test_llm_rubric_error_and_correlations(command, write):
    folder = real_data("agreement", "llm_rubric")
    humans = records(folder / "human_judges_real_convs_FIXED_ANON.tsv", "\t")
    answers = records(folder / "gpt-3.5-turbo-16k_real_evaluations_FIXED.tsv", "\t")
    rows = [(row["text_id"], row["annotator_id"], row["Q0"]) for row in humans] + [
        (row["text_id"], "gpt", sum(value * float(row[f"answer{value}_prob"]) for value in range(1, 5)))
        for row in answers
        if row["criterion"] == "Q0"
    ]
    judge = command(long_table(write, rows), "--judge", "gpt", "--level", "interval")["judges"]["gpt"]
    found = [judge[name] for name in ("rmse", "pearson", "spearman", "kendall")]
    assert found == pytest.approx([0.918676, 0.177301, 0.086675, 0.065928], abs=5e-7)
