import json
from pathlib import Path
from xml.etree import ElementTree

from playwright.sync_api import expect

import deepeval_kit
from deepeval_kit.run.view import view
from tests.labelling.sheets import draw, hand_in
from tests.project import answering, report_text, verdicts

expect.set_options(timeout=120_000)
LEADS = [("old", 0), ("<new>", 10)]
HOSTILE = '</script><img src="http://127.0.0.1:9/a.png" onerror="document.title=1"><!--'


def test_the_leaderboard_leads_down_to_a_quote_and_a_source_passage(project, open_page):
    finished = project.run("demo")
    path = Path("deepeval-kit-demo.html")
    assert str(path.resolve()) in finished.stdout
    page = open_page(path)
    expect(page.locator(".board thead th")).to_have_text(["Metric", "careful", "hasty", "sloppy"])
    expect(page.locator("h2").first).to_contain_text("a screen")
    expect(page.locator(".board tr", has_text="presentation")).to_contain_text("60% of items answered")

    page.locator(".board tr", has_text="consistency").locator("td").last.get_by_role("link").first.click()
    page.locator("table.grid tbody tr").first.locator("a.cell[title=hasty]").focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    first, second = page.locator(".pair").first.locator("button").nth(0), page.locator(".pair button").nth(1)
    first.click()
    current = page.locator("article mark.current")
    expect(current.first).to_be_in_viewport()
    assert "".join(current.all_inner_texts()) in first.inner_text()
    current.first.click()
    assert "".join(current.all_inner_texts()) in second.inner_text()
    expect(current.first).to_have_attribute("data-label", "1b")

    page.get_by_role("link", name="citation accuracy").click()
    page.locator("article mark.claim.good").first.click()
    passage = page.locator(".card.current .passage mark").first
    expect(passage).to_be_in_viewport()
    words = passage.text_content()
    assert any(words in source.text for source in deepeval_kit.export_sources(db="deepeval-kit-demo.db"))
    page.reload()
    expect(passage).to_have_text(words)

    page.get_by_label("Beside").select_option("careful")
    expect(page.locator(".pane .top h2")).to_have_text(["sloppy", "careful"])


def test_hostile_markup_stays_text_and_the_prompt_is_shown_as_sent(project, open_page):
    report = f"{report_text(1)}\n\n{HOSTILE}\n\n![chart](http://127.0.0.1:9/b.png) [go](javascript:alert(1))"
    project.write_report("alpha", 1, report)
    project.write_queries([{"id": "a", "text": HOSTILE}], query=HOSTILE)
    project.server.script = answering(reason=HOSTILE)
    project.score()
    page = open_page(view(db=project.db).path, "#view=report&task=1&system=alpha")
    for place in ("article", ".asked", ".heading", ".reason"):
        expect(page.locator(place).last).to_contain_text(HOSTILE)
    page.get_by_role("button", name="Prompt and reply").last.click()
    expect(page.locator(".call pre")).to_have_count(4)
    [sent] = project.sql(
        "SELECT text, reply FROM calls JOIN texts ON hash = shared_prompt_hash ORDER BY id DESC LIMIT 1"
    )
    assert tuple(page.locator(".call pre").all_text_contents()[1::2]) == sent
    assert page.locator("img, a[href^=javascript]").count() == 0


def test_a_failed_judgement_is_no_score_and_an_unknown_cost_is_not_zero(project, open_page):
    project.server.script = verdicts("perhaps", "perhaps", "perhaps", "perhaps")
    project.score("coverage")
    page = open_page(view(db=project.db).path)
    expect(page.locator(".board td")).to_have_text("no score 1 error")
    page.get_by_role("link", name="1 error").click()
    page.locator("a.cell", has_text="error").click()
    page.get_by_role("button", name="Replies that failed").click()
    expect(page.locator(".call pre").last).to_contain_text("perhaps")

    project.server.script = answering()
    project.score("coverage")
    page = open_page(view(db=project.db).path, "#view=cost")
    expect(page.locator("tbody td").first).to_have_text("unknown")
    assert page.locator("svg").count() == 0


def test_a_plain_table_shows_the_comparison_and_its_chart_saves(project, open_page):
    rows = [f"{task},{name},{task + lead + task % 3 * lead / 10}" for task in range(12) for name, lead in LEADS]
    project.write("runs.csv", "\n".join(["task,system,score", *rows]))
    finished = project.run("view", "runs.csv", "-o", "out/runs.html", "--json")
    written = json.loads(finished.stdout)
    assert (finished.returncode, written["reports"]) == (0, 0)
    page = open_page(Path(written["path"]))
    expect(page.locator("nav a")).to_have_text(["Leaderboard", "Differences", "Cost"])
    expect(page.locator(".board strong")).to_have_text(["16.5", "5.50"])
    page.keyboard.press("2")
    expect(page.locator(".wordy tbody th")).to_contain_text("old is worse than <new>")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save as SVG").click()
    assert "<new>" in "".join(ElementTree.parse(download.value.path()).getroot().itertext())


def test_a_disagreement_with_a_human_leads_to_its_claim(project, open_page):
    deepeval_kit.demo(db=project.db)
    hand_in(draw(metrics=["citation_accuracy"], size=9), ["supported"] * 8 + ["wrong page"])
    worst = deepeval_kit.calibrate(db=project.db).judges["offline"].worst.items[0]
    page = open_page(view(db=project.db).path, "#view=calibration")
    expect(page.locator(".matrix tbody th")).to_have_text(["Human: 0", "Human: 1"])
    page.get_by_role("link", name=worst.item).click()
    expect(page.locator(".card.current .heading")).to_contain_text(worst.text[:40])


def test_the_page_never_replaces_its_input(project):
    project.score("presentation")
    before = project.db.read_bytes()
    finished = project.run("view", "--db", str(project.db), "-o", str(project.db))
    assert (finished.returncode, project.db.read_bytes()) == (2, before)


def test_the_frontier_passes_through_the_systems_that_none_beats(project, open_page):
    systems = [("cheap", 40, 1), ("wasteful", 50, 4), ("fair", 60, 2), ("best", 80, 5)]
    rows = [f"{task},{name},{score},{cost}" for task in range(3) for name, score, cost in systems]
    project.write("runs.csv", "\n".join(["task,system,score,cost", *rows]))
    page = open_page(view("runs.csv").path, "#view=cost")
    expect(page.locator("tbody td:last-child")).to_have_text(["yes", "yes", "no", "yes"])
    is_on_line = """(dots) => dots.map((dot) => document.querySelector(".frontier").cloneNode())
        .map((line, at) => {
            line.removeAttribute("stroke-dasharray");
            dots[at].after(line);
            return line.isPointInStroke(new DOMPoint(dots[at].cx.baseVal.value, dots[at].cy.baseVal.value));
        })"""
    assert page.locator("circle").evaluate_all(is_on_line) == [True, True, False, True]


def test_rates_differ_in_points_and_faulty_rows_are_flagged_first(project, open_page):
    rows = [f"{task},{name},{int(task < solved)}" for task in range(8) for name, solved in [("a", 6), ("b", 4)]]
    project.write("runs.csv", "\n".join(["task,system,resolved", *rows, rows[0]]))
    page = open_page(view("runs.csv").path)
    expect(page.locator("main > :first-child")).to_contain_text("Integrity checks fail on 1 row.")
    page.keyboard.press("2")
    expect(page.locator(".wordy tbody th")).to_contain_text("+25.0 points")
    expect(page.locator(".wordy tbody td").first).to_contain_text("+25.0")
