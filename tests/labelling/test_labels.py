"""From a scored database to a sheet and back. All labels here are synthetic."""

import json

import pytest

import deepeval_kit
from deepeval_kit import InputError
from deepeval_kit.testing import Response
from tests.labelling.sheets import draw, hand_in, human, texts
from tests.project import SENTENCES, answering, report_text


def test_checklist_labels_become_rows_with_the_judges_arithmetic(project):
    project.write_queries([{"text": f"Covers point {n}", "weight": n} for n in range(1, 5)])
    project.score()
    result = hand_in(draw(), ["Met", "NO", "partial", "TRUE"], encoding="utf-16", delimiter=";")
    assert (result.answers, result.refused) == ({"ann": 4}, ())
    assert {item: row.value for item, row in human().items()} == {"": 50, "q1": 1, "q2": 0, "q3": 0, "q4": 1}
    assert (human()["q1"].detail["method"], human()["q1"].detail["chance"]) == ("human", 1)


def test_unsure_is_no_value_and_a_later_file_adds_to_an_earlier_one(project):
    project.score()
    rows = draw()
    rows[1]["note"] = "Hard to say."
    assert hand_in(rows, ["met", "unsure", "", ""]).unsure == 1
    assert {item: row.status for item, row in human().items()} == {"": "skipped", "q1": "ok", "q2": "skipped"}
    hand_in(rows, ["", "met", "met", "unmet"])
    assert (human()[""].value, human()["q2"].detail["note"]) == (75, "Hard to say.")


def test_people_are_not_asked_what_a_rule_decides(project):
    project.server.script = answering(verdict="met")
    judged = project.total("presentation")
    hand_in(draw(), ["met"] * 4)
    assert (set(human()), human()[""].value) == ({"", "p1", "p2", "p7", "p8"}, judged.value)


def test_ratings(project):
    project.score("depth")
    hand_in(draw(), ["1", "2.0", "3", "4", "5"])
    assert (human()[""].value, human()["insight"].value) == (60, 2)


def test_sides_of_a_pair_are_shuffled_and_put_back(project):
    project.populate(systems=("alpha", "base"), tasks=12)
    project.score("depth_win_rate", baseline="base")
    rows = draw()
    sides = ["first" if "by alpha" in texts(project, row)[0] else "second" for row in rows]
    assert (len(rows), set(sides)) == (12, {"first", "second"})
    hand_in(rows, sides)
    assert [row.value for row in deepeval_kit.export(rater="ann")] == [100] * 12


def test_findings_of_all_judges_are_pooled_confirmed_rejected_and_added_to(project):
    def found(_, request):
        own = SENTENCES[:2] if request.body["model"] == "one" else SENTENCES[1:3]
        return [{"quotes": [sentence], "reason": sentence[:9]} for sentence in own]

    project.server.script = answering(found=found)
    project.score("citation_association", judges=[project.judge("openai/one"), project.judge("openai/two")])
    rows = draw()
    answers = {"Harbour A": "reject", "Harbour B": "confirm", "Harbour C": "confirm", "A missed ": SENTENCES[9]}
    hand_in(rows, lambda row: answers.get(row["question"][:9], ""))
    assert (len(rows), human()[""].status) == (5, "skipped")
    invented = hand_in(rows, lambda row: {**answers, "A missed ": "Made up."}.get(row["question"][:9], "complete"))
    assert ("not in the report" in invented.refused[0], human()[""].status) == (True, "skipped")
    hand_in(rows, lambda row: answers.get(row["question"][:9], "complete"))
    assert (human()[""].value, human()[""].detail["count"]) == (80, 3)
    assert human()[""].detail["findings_by_judge"] == {
        "openai/one": {"confirmed": 1, "rejected": 1, "missed": 2},
        "openai/two": {"confirmed": 2, "rejected": 0, "missed": 1},
    }


def test_claims_stand_beside_their_sources_and_pair_with_the_judges_rows(project):
    deepeval_kit.demo(db=project.db)
    rows = draw(metrics=["citation_accuracy"], size=9)
    assert all("example" in row["read"] and texts(project, row)[0].startswith("#") for row in rows)
    hand_in(rows, ["supported"] * 8 + ["wrong page"])
    labelled = deepeval_kit.export(rater="ann")
    judged = {(row.task, row.system, row.item): row.detail.get("text") for row in deepeval_kit.export(rater="offline")}
    assert [judged[row.task, row.system, row.item] for row in labelled] == [row.detail["text"] for row in labelled]
    assert sorted(row.value for row in labelled) == [0] + [1] * 8
    assert len({row.detail["chance"] for row in labelled}) == 3


@pytest.mark.parametrize("name", ["labels.html", "labels.csv"])
def test_raters_see_neither_the_system_nor_the_verdict(project, name):
    for system in ("alpha", "zebra-system"):
        project.write_report(system, 1, report_text(len(system)))
    project.server.script = answering(reason="The judge's own words.")
    project.score("coverage,depth", baseline="zebra-system")
    [file] = deepeval_kit.label(name)
    shown = file.path.read_text(encoding="utf-8")
    assert "Covers point 1" in shown
    assert not any(words in shown for words in ("zebra-system", "own words", "stand-in"))


def test_a_sample_is_seeded_and_shared_out(project):
    project.populate(systems=("alpha", "beta"), tasks=10)
    project.score()
    first, again, other = (draw(f"{n}.csv", size=8, seed=seed) for n, seed in enumerate((1, 1, 2)))
    assert [row["unit"] for row in first] == [row["unit"] for row in again] != [row["unit"] for row in other]
    files = deepeval_kit.label(size=8, raters=["Ann Lee", "博"], overlap=0.5)
    assert [(file.path.name, file.units) for file in files] == [("labels-ann-lee.html", 6), ("labels-博.html", 6)]


def test_a_label_for_a_changed_report_is_refused_and_the_rest_are_kept(project):
    project.populate(tasks=2, items=1)
    project.score()
    rows = draw()
    project.write_report("alpha", 2, report_text("an editor"))
    project.score()
    result = hand_in(rows, ["met", "met"])
    assert result.refused == ("ann, coverage of alpha on query 2: the report has changed since it was labelled",)
    assert {row.task for row in deepeval_kit.export(rater="ann")} == {"1"}
    finished = project.run("label", "--import", "filled.csv", "--rater", "ann")
    assert (finished.returncode, "has changed" in finished.stderr) == (1, True)


def test_a_label_for_a_reworded_item_is_refused(project):
    project.write_queries(["Covers point 1", "Covers point 2"])
    project.score()
    rows = draw()
    project.write_queries(["Covers point 1", "Covers something else"])
    project.score()
    assert "'Covers point 2' has changed" in hand_in(rows, ["met", "met"]).refused[0]
    assert {item: row.status for item, row in human().items()} == {"": "skipped", "q1": "ok"}


def test_labels_survive_scoring_again_and_names_cannot_clash(project):
    project.score()
    rows = draw()
    hand_in(rows, ["met"] * 4)
    project.server.script = lambda _: Response("No.", status=400)
    project.score(judges=project.judge("openai/other"))
    assert human()[""].value == 100
    with pytest.raises(InputError, match="human rater"):
        project.score(judges=project.judge(name="ann"))
    with pytest.raises(InputError, match="judge's name"):
        hand_in(rows, ["met"] * 4, rater="openai/stand-in")


def test_bad_answers_are_named_with_their_rows_and_nothing_is_imported(project):
    project.score()
    rows = draw()
    rows[3]["unit"] = "u000"
    with pytest.raises(InputError) as raised:
        hand_in(rows, ["met", "maybe", "met", "met"])
    assert ["not an option" in str(raised.value), "no unit 'u000'" in str(raised.value), human()] == [True, True, {}]
    with pytest.raises(InputError, match="--rater NAME"):
        hand_in(rows, ["met", "", "", ""], rater=None)


def test_a_download_carries_its_raters_name(project):
    project.score()
    answers = [{"unit": row["unit"], "ask": row["ask"], "value": "met", "note": ""} for row in draw()]
    download = {"format": "deepeval-kit-labels", "version": 1, "rater": "bo", "answers": answers, "added": []}
    deepeval_kit.import_labels(project.write("labels-bo.json", json.dumps(download)))
    assert human("bo")[""].value == 100


def test_a_sheet_holds_no_formula_and_is_never_overwritten(project):
    project.write_queries(["=cmd|' /C calc'!A0"])
    project.score()
    assert draw()[0]["question"].startswith("'=")
    with pytest.raises(InputError, match="may hold answers"):
        draw()


def test_a_ratio_of_ratings_is_not_put_to_people_as_a_choice(project):
    project.populate(systems=("alpha", "base"))
    project.score("race,healthbench", baseline="base")
    assert {row["metric"] for row in draw()} == {"healthbench"}
    with pytest.raises(InputError, match="cannot be labelled"):
        deepeval_kit.label(metrics=["race"])


def test_a_second_draw_adds_to_the_first_and_chances_cover_both(project):
    project.populate(tasks=8)
    project.score()
    hand_in(draw("first.csv", size=8), lambda _: "met")
    again = draw("second.csv", size=1, seed=5)
    hand_in(again, ["unmet", "", "", ""], rater="ANN")
    totals = [row for row in deepeval_kit.export() if row.detail.get("method") == "human" and not row.item]
    assert {(row.rater, row.detail["chance"]) for row in totals} == {("ann", 1)}
    assert sorted(row.value for row in totals) == [75] + [100] * 7


def test_the_chance_is_the_share_that_was_really_labelled(project):
    project.populate(tasks=8, items=1)
    project.score()
    hand_in(draw(size=4), ["met", "met", "", ""])
    assert {(row.detail["chance"], row.detail["chance_in_draw"]) for row in deepeval_kit.export(rater="ann")} == {
        (0.25, 0.5)
    }


def test_two_raters_are_never_merged_under_one_name(project):
    project.score()
    rows = [{**row, "rater": name} for name in ("ann", "bo") for row in draw(f"{name}.csv")]
    with pytest.raises(InputError, match="merge"):
        hand_in(rows, lambda _: "met", rater="cy")
