"""Calibration from score rows. The humans' rows are synthetic."""

import json

import pytest
from pytest import approx

import deepeval_kit
from deepeval_kit.core.errors import InputError
from deepeval_kit.run.calibrate import calibrate

JUDGE = "openai/stand-in"
HUMAN = "json_object('method', 'human', 'chance', 0.5, 'text', json_extract(detail, '$.text'))"


def label(project, where, *, rater="ann", value="value", detail=HUMAN, status="status", like=JUDGE):
    """Adds a human's rows, copied from a judge's."""
    project.sql(
        f"INSERT INTO scores SELECT task, system, seed, metric, item, '{rater}', {value}, {status}, {detail}, "
        f"signature, '', report_hash, query_hash, checklist_hash, baseline_hash, recipe FROM scores "
        f"WHERE rater = '{like}' AND status = 'ok' AND {where}"
    )


@pytest.fixture
def scored(project):
    project.populate(systems=("alpha", "beta"), tasks=10)
    return project


def test_items_give_the_agreement_and_totals_the_corrected_scores(scored, printed):
    scored.score("coverage,depth")
    label(scored, "metric = 'coverage' AND task + 0 <= 6")
    label(scored, "metric = 'depth' AND task = '1'")
    label(scored, "metric = 'coverage' AND task = '7' AND item != ''", value="NULL", status="'skipped'")
    found = calibrate(db=scored.db)
    assert (found.metric, found.level, found.metrics["depth"].level) == ("coverage", "nominal", "ordinal")
    assert found.notes == ("Answers marked unsure, and left out: 8.",)
    judge = found.judges[JUDGE]
    assert (judge.items, judge.queries, judge.cohen_kappa.value) == (48, 6, 1)
    totals = [row.value for row in deepeval_kit.export(metric="coverage", system="beta", rater=JUDGE) if not row.item]
    beta = judge.systems["beta"]
    assert (beta.labelled, beta.judged, beta.judge_mean) == (6, 10, approx(sum(totals) / 10))
    assert beta.low < beta.judge_mean < beta.high
    assert list(calibrate(metric="depth").metrics) == ["depth"]
    assert "== depth =" in printed("--db", scored.db)


def test_an_answer_to_another_wording_is_not_paired(scored):
    scored.score()
    label(scored, "task = '1'")
    label(scored, "task = '2'", detail="json_object('method', 'human', 'text', 'An earlier wording')")
    found = calibrate()
    assert (found.judges[JUDGE].items, found.judges[JUDGE].corrected.labelled) == (8, 2)
    assert found.notes == (
        "Human answers to an earlier wording, which are paired with no judge: 8.",
        f"{JUDGE} has no label for 8 of the 16 items that humans labelled.",
    )


def test_items_decided_by_rule_count_for_no_judge_nor_panel(scored):
    scored.score("presentation", judges=[scored.judge(), scored.judge("openai/other")])
    label(scored, "task = '1' AND system = 'alpha'")
    rows = scored.items(task="1", system="alpha", rater=JUDGE).values()
    asked = sum(row.detail["method"] == "llm" for row in rows)
    assert 0 < asked < len(rows)
    assert [judge.items for judge in calibrate().judges.values()] == [asked] * 3
    assert {name: judge.items for name, judge in calibrate(judges="panel").judges.items()} == {"panel": asked}


def test_cost_is_for_a_report_and_unknown_is_not_free(scored):
    scored.score("coverage,depth", judges=[scored.judge(), scored.judge("openai/other")])
    label(scored, "metric = 'coverage'")
    scored.sql("UPDATE calls SET cost = 0.25")
    assert [judge.cost for judge in calibrate().judges.values()] == [0.25, 0.25, 0.5]
    scored.sql("UPDATE calls SET cost = NULL WHERE judge = 'openai/other' AND system = 'beta'")
    assert [judge.cost for judge in calibrate().judges.values()] == [None, 0.25, None]


def test_findings_get_precision_and_recall(scored, printed):
    scored.score("consistency")
    detail = {"method": "human", "findings_by_judge": {JUDGE: {"confirmed": 3, "rejected": 1, "missed": 2}}}
    label(scored, "task + 0 <= 5", value="value - 10", detail=f"'{json.dumps(detail)}'")
    found = calibrate()
    judge = found.judges[JUDGE]
    assert (found.level, judge.items, judge.leniency.value) == ("interval", 10, approx(10))
    assert (judge.findings.confirmed, judge.findings.precision.value, judge.findings.recall.value) == (30, 0.75, 0.6)
    assert "precision 75%" in " ".join(printed().split())


def test_pairs_agree_on_totals(scored):
    scored.score("depth_win_rate", baseline="alpha")
    label(scored, "item = ''")
    found = calibrate()
    assert (found.level, found.judges[JUDGE].items, found.judges[JUDGE].accuracy.value) == ("ordinal", 10, 1)


def test_claims_are_corrected_from_their_own_rows(scored):
    scored.score()
    scored.sql("""UPDATE rubrics SET rubric = '{"name": "coverage", "protocol": "claims", "prompt": "Check."}'""")
    label(scored, "item != '' AND task + 0 <= 6", value="1")
    corrected = calibrate().judges[JUDGE].corrected
    assert (corrected.labelled, corrected.judged, corrected.mean) == (48, 80, approx(100))


def test_an_empty_report_counts_as_zero_though_no_human_reads_it(scored):
    scored.write_report("alpha", 10, "")
    scored.score()
    label(scored, "item != '' AND task = '1'")
    label(scored, "item = '' AND task + 0 < 10", value="100", detail="json_object('method', 'human', 'chance', 1)")
    assert calibrate().judges[JUDGE].systems["alpha"].mean == approx(90)


def test_what_cannot_be_calibrated_is_refused(scored):
    scored.score()
    with pytest.raises(InputError, match="no human labels for the current reports"):
        calibrate()
    label(scored, "task = '1'")
    with pytest.raises(InputError, match=f"no judge 'ann' scored a labelled metric. Choose among {JUDGE}"):
        calibrate(judges="ann")
    with pytest.raises(InputError, match="'depth' has no human labels"):
        calibrate(metric="depth")
    with pytest.raises(InputError, match="either tables or a database"):
        calibrate("labels.csv", db=scored.db)
