"""From scores to calibration, through the command line and real Chromium."""

import json

import pytest
from sklearn.metrics import cohen_kappa_score

import deepeval_kit


def item_values(project, rater):
    rows = [row for row in deepeval_kit.export(project.db) if row.item and row.rater == rater]
    return {(row.system, row.task, row.detail["text"]): row.value for row in rows}


def test_score_label_reload_download_import_and_calibrate(project, rater):
    project.populate(systems=("alpha", "beta"), tasks=2, items=4)
    project.score()
    assert project.run("label", "--db", project.db, "--size", 4, "-o", rater.path).returncode == 0
    judged = item_values(project, "openai/stand-in")

    rater.open()
    rater.type("synthetic\n")
    expected = {}
    for number in range(len(judged)):
        # These made-up reports name their system in the title, which lets the rater copy the judge, but for once.
        system, task = rater.sees(".pane h1").split()[-2:]
        item = (system, task, rater.sees("#question"))
        expected[item] = judged[item] if number else 1 - judged[item]
        rater.press("1" if expected[item] else "3")
        if number == 5:
            rater.page.reload()
    assert rater.sees("#overview-title") == "Everything is answered"

    imported = project.run("label", "--db", project.db, "--import", rater.download())
    assert imported.returncode == 0, imported.stderr
    assert item_values(project, "synthetic") == expected

    calibrated = project.run("calibrate", "--db", project.db, "--json")
    assert calibrated.returncode == 0, calibrated.stderr
    [judge] = json.loads(calibrated.stdout)["judges"].values()
    kappa = cohen_kappa_score([judged[item] for item in expected], list(expected.values()))
    assert 0 < kappa < 1
    assert judge["cohen_kappa"] == pytest.approx(kappa)
