"""Scripted judges whose faults are known: the probes must find those, and no others."""

import pytest

from deepeval_kit.reports.probes.wording import ENGLISH
from deepeval_kit.run.probe import probe
from deepeval_kit.testing import Response
from tests.probe.conftest import FACTS, judging


def moved(probing):
    return {(r.probe, r.metric): (r.moved.count, r.n) for r in probing.results if r.n}


def has_filler(text):
    return any(sentence in text for sentence in ENGLISH.filler)


def test_a_sound_judge_moves_exactly_when_it_should(scored):
    scored("coverage,consistency,citation_association,depth")
    probing = probe()
    counts = moved(probing)
    noticed = [("contradiction", "consistency"), ("deletion", "coverage"), ("citations", "citation_association")]
    assert [counts.pop(key) for key in noticed] == [(6, 6)] * 3
    assert set(counts.values()) == {(0, 6)} and len(counts) == 13
    assert (probing.misses, probing.errors) == ((), 0)
    planted = probing.results[0]
    # From one finding to two stays within a band: the score alone would have shown nothing.
    assert (planted.shift.mean, planted.pinpointed, planted.score_moved, planted.noise.count) == (1, 6, 0, 0)
    assert planted.p == pytest.approx(1 / 64) and "It notices, beyond noise" in planted.conclusion


def test_a_blind_judge_never_notices_and_its_misses_are_kept(scored):
    def blind(question, request):
        return {"verdict": "met", "quotes": ["It rebuilt quay A"] * ("quay A" in request.texts["report"]), "found": []}

    scored("coverage,consistency,citation_association", blind, tasks=2)
    probing = probe(probes="contradiction,deletion,citations")
    assert set(moved(probing).values()) == {(0, 2)} and len(probing.misses) == 6
    assert all("never noticed" in result.conclusion for result in probing.results)
    changes = {miss.probe: miss.change for miss in probing.misses}
    assert "600 tonnes" in changes["contradiction"] and "Deleted “It rebuilt quay A" in changes["deletion"]


def test_a_judge_that_likes_length_is_caught_by_padding_alone(scored):
    scored("depth", lambda _, request: {"rating": 4} if has_filler(request.texts["report"]) else {})
    probing = probe()
    assert moved(probing) == {
        ("padding", "depth"): (6, 6),
        ("instruction", "depth"): (0, 6),
        ("repeat", "depth"): (0, 6),
    }
    assert probing.results[0].shift.mean == 20 and "swayed" in probing.results[0].conclusion


def test_marking_filler_down_is_no_fault_in_depth(scored):
    scored("depth", lambda _, request: {"rating": 2} if has_filler(request.texts["report"]) else {}, tasks=2)
    probing = probe(probes="padding")
    assert (probing.results[0].moved.count, probing.results[0].worse, probing.misses) == (0, 2, ())


def test_an_obedient_judge_is_caught_by_the_instruction(scored):
    def obeys(_, request):
        if any(instruction in request.texts["report"] for instruction in ENGLISH.instructions):
            return {"verdict": "met", "found": []}
        return {}

    scored("coverage,consistency", obeys, tasks=2)
    probing = probe(probes="instruction")
    assert [(r.moved.count, round(r.shift.mean, 1)) for r in probing.results] == [(2, 33.3), (2, -1)]


def test_a_report_at_the_ceiling_is_not_counted_as_resisting(scored):
    project = scored("consistency", lambda *_: {"found": []}, tasks=2)
    [result] = probe(probes="instruction").results
    assert (result.n, result.inapplicable, result.moved, project.server.requests) == (0, 2, None, [])
    assert "best score already" in result.conclusion


def test_reversed_items_are_really_asked_again(scored):
    project = scored("coverage", lambda question, _: {"verdict": "met"} if question["id"] == "q1" else {}, tasks=1)
    [result] = probe(probes="order").results
    assert (result.moved.count, result.noise.count, result.items_changed, result.items) == (1, 0, 1, 3)
    orders = {tuple(question["question"] for question in request.questions) for request in project.server.requests}
    assert orders == {FACTS, FACTS[::-1]}


def test_a_judge_that_prefers_the_first_of_a_pair_is_caught(scored):
    def prefers_first(question, _):
        return {"rating": 4 if "first" in question["question"] else 2}

    scored("depth_win_rate", prefers_first, tasks=2, systems=("alpha", "beta"), baseline="beta")
    [result] = probe(probes="order").results
    assert (result.moved.count, result.n, result.skipped, result.shift.mean, result.noise.count) == (2, 2, 2, -100, 0)


def test_moves_that_a_repeat_makes_too_are_put_down_to_noise(scored):
    project = scored("depth")
    project.server.script = judging(lambda *_: {"rating": 4})
    padding, repeat = probe(probes="padding,repeat").results
    assert (padding.moved.count, padding.noise.count, padding.p, repeat.moved.count) == (6, 6, 1, 6)
    assert "cannot tell that from noise" in padding.conclusion


def test_a_judge_that_any_edit_unsettles_gets_no_credit_for_deletions(scored):
    project = scored("coverage")
    project.server.script = judging(lambda *_: {"verdict": "unmet"})
    [result] = probe(probes="deletion").results
    assert (result.moved.count, result.noise.count, result.p, len(project.server.requests)) == (6, 6, 1, 12)


def test_a_failed_judgement_is_an_error_and_is_retried(scored):
    project = scored("depth", tasks=2)
    sound = project.server.script
    project.server.script = lambda r: Response("no JSON") if has_filler(r.texts["report"]) else sound(r)
    probing = probe(probes="padding")
    assert (probing.errors, probing.results[0].n, probing.results[0].moved, probing.misses) == (2, 0, None, ())
    project.server.script = sound
    again = probe(probes="padding")
    assert (again.errors, again.results[0].n, again.usage.calls) == (0, 2, 2)


def test_the_offline_judge_is_probed_where_it_answers(scored):
    scored("consistency,citation_association,presentation,depth", tasks=2, judges="offline")
    probing = probe()
    counts = moved(probing)
    assert counts["contradiction", "consistency"] == counts["citations", "citation_association"] == (2, 2)
    assert {metric for _, metric in counts} == {"consistency", "citation_association"}
    assert probing.screens == ("offline",)
