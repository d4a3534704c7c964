"""The labelling page in real Chromium."""

import json
from dataclasses import replace

from deepeval_kit.core.sheet import LABELS_FORMAT, LABELS_VERSION, Ask, Option, Reading
from tests.pages.sheets import CHECKLIST, CLAIM, FINDINGS, PAIR, RATINGS, sheet


def test_every_kind_of_unit_is_labelled_by_keyboard(rater):
    rater.open(sheet(CHECKLIST, RATINGS, PAIR, FINDINGS, CLAIM))
    rater.press("1 u n")
    rater.type("1 quay, undated?")
    rater.press("Enter ArrowRight 3")

    left, right = (pane.bounding_box() for pane in rater.page.locator(".pane").all())
    assert left["y"] == right["y"] and left["x"] + left["width"] <= right["x"]
    rater.press("3")

    assert rater.highlighted("mark.quote.current") == "The quay cost £96 million in all"
    rater.press("q")
    assert rater.highlighted("mark.quote.current") == "Quay£80 million"
    rater.press("2 1")

    assert rater.highlighted("mark.quote.current") == "The bill came to £96 million."
    rater.press("s")
    assert rater.highlighted("mark.quote.current") == "The quay opened late."
    rater.press("1")

    assert rater.sees("#overview-title") == "1 question unanswered, 1 unsure"
    assert rater.download().name == "labels-synthetic.json"
    given = [
        ("checklist", "a", "met", ""),
        ("checklist", "b", "unsure", ""),
        ("checklist", "c", None, "1 quay, undated?"),
        ("ratings", "a", "3", ""),
        ("pair", "a", "second", ""),
        ("findings", "a", "reject", ""),
        ("findings", "b", "complete", ""),
        ("claim", "a", "supported", ""),
    ]
    assert rater.labels() == {
        "format": LABELS_FORMAT,
        "version": LABELS_VERSION,
        "sample": "sample-1",
        "rater": "synthetic",
        "answers": [dict(zip(("unit", "ask", "value", "note"), answer, strict=True)) for answer in given],
        "added": [],
    }
    rater.press("g")
    assert (rater.sees("#question"), rater.sees("#answered")) == ("Covers c?", "7 of 8 answered")


def test_undo_returns_to_the_question_and_a_held_key_answers_once(rater):
    rater.open(sheet(CHECKLIST, RATINGS))
    for _ in range(3):
        rater.page.keyboard.down("1")
    rater.page.keyboard.up("1")
    rater.press("k 2 n")
    rater.type("hmm")
    rater.press("Escape ] z")
    assert (rater.sees("#question"), rater.page.input_value("#note")) == ("Covers b?", "")
    rater.press("z")
    assert (rater.sees("#question"), rater.answers()) == ("Covers a?", {("checklist", "a"): "met"})
    rater.press("y")
    assert rater.answers() == {("checklist", "a"): "unmet"}
    rater.press("Backspace")
    assert rater.answers() == {}


def test_search_counts_and_visits_matches_in_both_reports(rater):
    rater.open(sheet(PAIR))
    rater.press("/")
    rater.type("dredging")
    assert (rater.sees("#matches"), rater.highlighted("mark.match.current")) == ("1 of 3", "Dredging")
    rater.press("Enter")
    assert (rater.sees("#matches"), rater.highlighted("p:has-text('never') mark.current")) == ("2 of 3", "Dredging")
    rater.press("Escape . . ,")
    assert (rater.sees("#matches"), rater.highlighted("p:has-text('dear') mark.current")) == ("3 of 3", "Dredging")
    for typed, found in [("cost £96", "cost £96"), ("harbour's", "harbour’s"), ("吞吐量", "吞吐量")]:
        rater.press("/")
        rater.type(typed)
        rater.press("Escape")
        assert rater.highlighted("mark.match.current") == found
    rater.press("/")
    rater.type("1(")
    assert (rater.sees("#matches"), rater.sees("#answered")) == ("No matches", "0 of 1 answered")


def test_a_missed_finding_is_added_by_selecting_searching_or_typing(rater):
    rater.open(sheet(FINDINGS, RATINGS))
    rater.page.get_by_text("Dredging never ended.").click(click_count=3)
    rater.press("a")
    rater.page.reload()
    rater.press("1 1")
    assert "add or discard" in rater.sees("#status")
    rater.press("/")
    rater.type("in may")
    rater.press("Escape a")
    rater.type("Ended or not?")
    rater.press("Enter a")
    rater.type("he harbours cran\nNo cranes exist\n\n")
    assert rater.sees("#status") == "Quote 2 is not in the report. Copy its words exactly."
    rater.press("ControlOrMeta+a")
    rater.type("港口吞吐量\n\n")
    assert rater.labels()["added"] == [
        {"unit": "findings", "quotes": ["Dredging never ended.", "Dredging ended in May."], "reason": "Ended or not?"},
        {"unit": "findings", "quotes": ["The harbour’s cranes", "港口吞吐量"], "reason": ""},
    ]
    rater.page.get_by_role("button", name="Remove").first.click()
    assert rater.page.locator("mark.added").all_text_contents() == ["The harbour’s cranes", "港口吞吐量"]


def test_work_survives_a_reload_and_is_kept_by_sample_and_rater(rater):
    rater.open(sheet(CHECKLIST, rater=""))
    rater.press("Escape")
    rater.page.locator("#naming").wait_for()
    rater.type("合成 1\n")
    rater.press("2 n")
    rater.type("half a thou")
    rater.page.reload()
    assert (rater.sees("#question"), rater.page.input_value("#note")) == ("Covers b?", "half a thou")
    assert rater.download().name == "labels-合成-1.json"
    assert rater.answers() == {("checklist", "a"): "unmet", ("checklist", "b"): None}
    for other in (sheet(CHECKLIST, rater="other"), sheet(CHECKLIST, rater="合成 1", sample="sample-2")):
        rater.open(other)
        assert rater.answers() == {}


def test_two_tabs_do_not_overwrite_each_other(rater):
    rater.open(sheet(CHECKLIST))
    second = rater.context.new_page()
    second.goto(rater.page.url)
    second.keyboard.press("1")
    rater.page.get_by_text("1 of 3 answered").wait_for()
    rater.press("g 2")
    assert rater.answers() == {("checklist", "a"): "met", ("checklist", "b"): "unmet"}


def test_a_download_carries_on_in_a_browser_without_storage(new_rater, tmp_path):
    home, office = new_rater(), new_rater()
    home.open(sheet(CHECKLIST))
    home.press("1 2")
    labels = home.labels()
    office.page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw new Error('off') }})")
    office.open()
    assert office.page.get_by_text("Your answers are not being saved").is_visible()
    office.press("2")

    def load(**changes):
        path = tmp_path / "earlier.json"
        path.write_text(json.dumps({**labels, **changes}), encoding="utf-8")
        return office.load(path)

    assert "another sample" in load(sample="sample-2")
    assert "labels of other" in load(rater="other")
    assert "damaged" in load(answers=[{**labels["answers"][0], "value": "maybe"}])
    assert load() == "Loaded 2 answers, which changed 1 given here. Press z to undo."
    office.press("u")
    assert list(office.answers().values()) == ["met", "unmet", "unsure"]


def test_markup_stays_text_and_nothing_is_requested(rater):
    markup = "</script><!--<script>document.title='run'</script><img src=x.png onerror=alert(1)> {{ 7 * 7 }}"
    text = f"{markup}\n\n![chart](chart.png) [run](javascript:alert(1)) [local](notes.html) \ud83d"
    ask = Ask("a", markup, (Option("confirm", markup, markup),), (markup, f"{markup} not there"), markup)
    readings = (Reading(markup, text, (markup,)),) * 2
    fields = {"metric": markup, "query": markup, "instructions": markup, "readings": readings, "asks": (ask,)}
    rater.open(sheet(replace(FINDINGS, **fields), replace(CLAIM, **fields), rater=markup))
    rater.press("n")
    rater.page.keyboard.insert_text(markup)
    rater.press("Enter a")
    for _ in range(3):
        rater.page.keyboard.insert_text(markup)
        rater.press("Enter")
    for selector in (".pane.active", "#query", "#question", "#context", "#quotes", "#options", "#added"):
        assert markup in rater.sees(selector)
    rater.press("1 i")
    assert markup in rater.sees("#instructions")
    rater.press("i o")
    assert rater.page.locator("body :is(img, a[href])").count() == 0
    assert rater.page.locator("script").count() == 2
    assert rater.page.title() == "Labelling · deepeval-kit"
    assert "default-src 'none'" in rater.page.get_attribute("[http-equiv=Content-Security-Policy]", "content")
