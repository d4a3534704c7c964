import json
from dataclasses import replace

import pytest
from playwright.sync_api import expect

import deepeval_kit
from deepeval_kit.agents.event import Event
from deepeval_kit.run.agent_rows import AgentRun, save_run
from deepeval_kit.run.compare_database import exclude
from deepeval_kit.run.view import view
from deepeval_kit.store.database import Database
from tests.layers.samples import GOOD, call, custom, run, shell, task

expect.set_options(timeout=120_000)
HOSTILE = '</script><img src="http://127.0.0.1:9/a.png" onerror="document.title=1"><!--'
OF_MINE = "#view=report&task=t&system=mine"
UNTIDY = (
    Event("prompt", text="Do it."),
    call("Read", "in.csv", text="a,b"),
    shell("pytest", failed=True, text="\x1b[31m1 failed\x1b[0m"),
    Event("compaction"),
    replace(call("Grep", "total"), agent="scout"),
    call("Write", "out.md", content="one\ntwo"),
    shell("make", failed=True),
)


@pytest.fixture
def db(tmp_path):
    return tmp_path / "runs.db"


def saved(db, *runs):
    with Database(db) as database:
        for each in runs:
            save_run(database, each)
    return db


def cells(page, table, row):
    return page.locator(f"{table} tbody tr", has=page.get_by_role("rowheader", name=row, exact=True)).locator("td")


def lanes(page):
    return page.locator("button.lane")


def test_systems_rank_by_earned_as_the_mean_of_domains(db, open_page):
    runs = [run("narrow", id, "research") for id in "abc"] + [run("narrow", "d", "memory", l0=0)]
    runs += [run("broad", "a", l0=0), run("broad", "b", crashed="it timed out"), run("broad", "c")]
    runs += [run("broad", "d", "memory"), AgentRun(task("d", "memory"), "broad", 1, fault="set-up failed")]
    written = view(db=saved(db, *runs))
    assert (written.reports, written.runs) == (0, 9)
    page = open_page(written.path)
    expect(page.locator(".overall tbody th")).to_have_text(["broad", "narrow"])
    expect(cells(page, ".overall", "narrow")).to_have_text(
        ["50.0", "80.0", "50.0", "100.0", "100.0", "4 tasks, 4 runs"]
    )
    expect(cells(page, ".overall", "broad").first).to_have_text("66.7")
    expect(cells(page, ".overall", "broad").locator(".badge")).to_have_text(["1 error", "1 crashed"])
    expect(cells(page, ".board", "earned").locator("strong")).to_have_text(["75.0", "50.0"])

    page.keyboard.press("2")
    expect(cells(page, ".across", "memory")).to_have_text(["100.0", "0.0"])
    cells(page, ".across", "memory").first.get_by_role("link").click()
    expect(page.locator("table.grid a.cell")).to_have_text(["0", "100", "error"])
    page.locator("a.cell.error").click()
    expect(page.locator("aside .banner")).to_contain_text("no score: set-up failed")
    page.get_by_role("button", name="Trace").click()
    expect(page.locator(".record .empty")).to_have_text("This run left no trace.")


def test_excluded_runs_leave_the_mean_and_unlike_means_are_flagged(db, open_page):
    saved(db, run("mine", "a"), run("mine", "b", l0=0), run("other", "a"), run("other", "b", l0=0))
    exclude("mine:b", "it read the answer", db=db)
    page = open_page(view(db=db).path)
    expect(cells(page, ".overall", "mine").first).to_have_text("100.0")
    expect(cells(page, ".overall", "mine").last).to_have_text("1 of 2 tasks, 1 run 1 excluded")
    expect(page.locator("p.banner")).to_contain_text("not all scored on the same tasks")

    page = open_page(view(db=saved(db, run("other", "a", fingerprint="two"))).path)
    expect(page.locator("p.banner").first).to_contain_text("Not compared")


def test_a_penalty_leads_to_its_events_and_the_address_keeps_them(db, open_page):
    page = open_page(view(db=saved(db, run("mine", l0=50, calls=UNTIDY))).path, "#view=grid")
    page.locator("a.cell").press("Enter")
    expect(page.locator(".card", has_text="It works")).to_have_text("It works◐ 15 of 30as it is")
    expect(page.locator("[data-item='l1/errors']")).to_contain_text("15 of 30")
    names = "Prompts 1, Looks 2, Writes 1, Other calls 2, Errors 2, Subagents 1, Compactions 1, Penalties 2"
    expect(lanes(page)).to_have_text(names.split(", "))
    expect(page.locator(".axis")).to_contain_text("by order")

    penalty, current = page.locator("[data-item='l2/failed_call']"), page.locator(".event.current")
    penalty.get_by_text("−14").click()
    expect(current).to_contain_text("Bash pytest")
    penalty.get_by_role("button", name="event 7").click()
    expect(current).to_contain_text("Bash make")
    page.reload()
    expect(current).to_contain_text("Bash make")
    expect(page.locator(".card.current")).to_contain_text("−14")
    page.keyboard.press("[")
    expect(current.locator("summary")).to_be_focused()
    expect(current).to_contain_text("Write out.md")
    page.keyboard.press("Enter")
    expect(current.locator("pre")).to_have_text(["out.md", "content: one\ntwo"])
    penalty.get_by_role("button", name="List its 2 events").click()
    expect(page.locator(".event .position")).to_have_text(["3", "7"])
    page.locator(".event summary").first.click()
    expect(current.locator("pre").last).to_have_text("1 failed")

    page.get_by_role("button", name="Messages and replies").click()
    page.reload()
    expect(page.locator(".said:visible")).to_have_text(["MessageDo it.", "ReplyDone."])


def test_the_timeline_is_by_time_where_that_is_known(db, open_page):
    timed = [replace(each, start=1e9 + at) for each, at in zip(GOOD, (0, 90, 95, 100), strict=True)]
    page = open_page(view(db=saved(db, run("mine", calls=timed))).path, OF_MINE)

    def place_of_the_write():
        return page.locator("svg.write .marks").evaluate(
            "(path) => path.getBBox().x / path.viewportElement.viewBox.baseVal.width"
        )

    expect(page.locator(".axis span")).to_have_text(["0", "by time", "1 min 40 s"])
    assert place_of_the_write() == pytest.approx(0.9, abs=0.01)
    page.get_by_role("button", name="Show by order").click()
    assert 0.25 <= place_of_the_write() <= 0.5
    page.locator("svg.write").click()
    expect(page.locator(".event.current")).to_contain_text("Write out.md")


def test_a_long_trace_is_listed_a_page_at_a_time(db, open_page):
    calls = [call("Read", f"{at}.py", text=f"text {at}", failed=at == 2345) for at in range(1, 3001)]
    page = open_page(view(db=saved(db, run("mine", calls=calls))).path, OF_MINE)
    page.locator("[data-item='l2/failed_call'] .heading").click()
    expect(page.get_by_role("status")).to_have_text("Events: 2,301 to 2,400 of 3,000")
    expect(page.locator(".event.current")).to_be_in_viewport()
    page.locator(".event.current summary").click()
    expect(page.locator(".event.current pre")).to_have_text(["2345.py", "text 2345"])
    page.locator(".event summary").last.press("ArrowDown")
    expect(page.locator(".event.current .what")).to_have_text("Read 2401.py")
    expect(page.locator(".event")).to_have_count(100)


def test_a_hostile_trace_stays_text_on_a_narrow_screen(db, open_page):
    calls = [Event("call", HOSTILE, HOSTILE, {HOSTILE: [float("nan")]}, f"{HOSTILE}\u202e\ud800", True, agent=HOSTILE)]
    hostile = replace(run(HOSTILE, domain="__proto__", calls=calls, model=HOSTILE), replies=[HOSTILE + "x" * 500])
    page = open_page(view(db=saved(db, hostile)).path, "#view=domains")
    page.set_viewport_size({"width": 375, "height": 700})
    page.locator(".across a.cell").first.click()
    page.locator("table.grid a.cell").click()
    page.locator(".event summary").click()
    expect(page.locator(".event pre")).to_have_text([HOSTILE, f"{HOSTILE}: [NaN]", f"{HOSTILE}‹U+202E›\ufffd"])
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    page.get_by_role("button", name="Messages and replies").click()
    expect(page.locator(".said.reply")).to_contain_text(HOSTILE)
    assert (page.locator("img").count(), page.evaluate("document.documentElement.scrollWidth")) == (0, 375)


def test_custom_prompts_rank_by_composite_and_open_side_by_side(db, open_page):
    def of_prompt(system, calls):
        return replace(run(system, calls=calls), task=None, structure=None, layers=custom(calls))

    page = open_page(view(db=saved(db, of_prompt("untidy", UNTIDY), of_prompt("with-skill", GOOD))).path)
    expect(page.locator("h2").first).to_have_text("Leaderboard: composite")
    expect(page.locator(".overall tbody th")).to_have_text(["with-skill", "untidy"])
    page.keyboard.press("5")
    page.locator("a.cell[title=with-skill]").click()
    page.get_by_label("Beside").select_option("untidy")
    page.locator("[data-item='b:l2/failed_call'] .heading").click()
    expect(page.locator(".pane").last.locator(".event.current")).to_contain_text("pytest")
    expect(page.locator(".event.current")).to_have_count(1)


def test_reports_and_runs_in_one_database_are_shown_apart(project, open_page):
    deepeval_kit.demo(db=project.db)
    saved(project.db, run("mine"), run("careful"))
    written = json.loads(project.run("view", "--db", str(project.db), "--json").stdout)
    assert (written["reports"], written["runs"]) == (9, 2)
    page = open_page(project.db.with_suffix(".html"), "#view=grid")
    expect(page.locator("table.grid a.cell")).to_have_count(9)
    page.get_by_label("Show").select_option("Agents' runs")
    expect(page.locator("table.grid a.cell")).to_have_text(["100", "100"])
    expect(page.locator("#scope")).to_have_text("2 systems · 1 task · 2 runs")
    page.get_by_label("Show").select_option("Reports")
    expect(page.locator("table.grid a.cell")).to_have_count(9)

    page = open_page(view(db=project.db, metrics="l0").path)
    expect(page.locator(".overall tbody th")).to_have_text(["careful", "mine"])


def test_a_cited_url_leads_to_the_event_that_showed_it(db, open_page):
    evidence = [
        ("cited_urls_seen", "", 50.0, "ok", {}),
        ("cited_urls_seen", "https://a.example", 1.0, "ok", {"found": "seen", "event": 3}),
        ("cited_urls_seen", "https://b.example", 0.0, "ok", {"found": "never", "event": None}),
    ]
    page = open_page(view(db=saved(db, replace(run("mine"), evidence=evidence))).path, OF_MINE)
    expect(page.locator(".measures").last).to_have_text("cited urls seen50")
    expect(page.locator(".card", has_text="b.example")).to_contain_text("never seen")
    page.get_by_text("https://a.example").click()
    expect(page.locator(".event.current .what")).to_have_text("Bash pwd")
