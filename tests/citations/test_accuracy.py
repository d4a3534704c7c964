"""From verdicts to scores, on stored snapshots."""

import json

import pytest

import deepeval_kit
from deepeval_kit.reports.claims.cited import fragment_words
from deepeval_kit.sources.reading.document import CUT_AT_CHARACTERS
from deepeval_kit.testing import Response
from tests.project import answering


def url(name):
    return f"https://example.org/{name}"


def store(project, **pages):
    """Each page is a text, or the status of a page without one."""
    lines = [{"url": url(name), "text" if " " in page else "status": page} for name, page in pages.items()]
    deepeval_kit.import_sources(project.write("pages.jsonl", "\n".join(map(json.dumps, lines))))


def cite(project, *claims, task=1):
    """Each claim is the names of the pages that it cites."""
    links = [" ".join(f"([site]({url(name)}))" for name in claim.split()) for claim in claims]
    project.write_report("alpha", task, "\n\n".join(f"Claim {n} holds {link}." for n, link in enumerate(links)))


def first_claim(project):
    return next(iter(project.items().values()))


def as_the_page_says(together="supported"):
    """Each page's first word is its verdict."""

    def verdict(_, request):
        return together if "* * *" in request.texts["source"] else request.texts["source"].split()[0]

    return answering(verdict=verdict, quotes=lambda _, request: request.texts["source"].split("\n\n* * *\n\n"))


@pytest.fixture
def pages(project):
    verdicts = ("supported", "partial", "unsupported", "contradicted", "irrelevant", "uncertain")
    statuses = ("dead", "blocked", "unreadable", "unreachable", "refused")
    store(project, half="partial as well.", **{v: f"{v} is my word." for v in verdicts}, **{s: s for s in statuses})
    project.server.script = as_the_page_says()
    return project


def test_dead_links_count_against_and_unread_ones_count_neither_way(pages):
    checked = ("supported", "supported", "partial", "unsupported", "contradicted", "irrelevant", "dead", "dead")
    cite(pages, *checked, "blocked", "unreadable", "unreachable", "refused", "absent", "uncertain")
    strict, fact = pages.score("citation_accuracy,fact").totals
    assert strict.detail["tally"] == {
        "citations": 14, "supported": 2, "dead": 2, "irrelevant": 1, "unsupported": 3, "partial": 1,
        "unchecked": 6, "unresolvable": 0,
    }  # fmt: skip
    assert (strict.value, strict.detail["share_checked"], fact.value) == (25, 8 / 14, 50)
    values = [row.value for row in pages.items(metric="citation_accuracy").values()]
    assert values == [1, 1, 0, 0, 0, 0, 0, 0] + [None] * 6
    assert len(pages.server.requests) == 6


@pytest.mark.parametrize(
    ("cited", "verdict", "outcomes", "calls"),
    [
        ("partial half", "supported", ["supported", "supported"], 3),
        ("partial half irrelevant", "supported", ["supported", "supported", "irrelevant"], 4),
        ("supported partial", "supported", ["supported", "supported"], 2),
        ("supported unsupported", "supported", ["supported", "unsupported"], 2),
        ("supported dead", "supported", ["supported", "dead"], 1),
        ("supported blocked", "supported", ["supported", "unchecked"], 1),
        ("partial blocked", "uncertain", ["unchecked", "unchecked"], 1),
        ("partial dead", "partial", ["partial", "dead"], 1),
        ("contradicted blocked", "contradicted", ["unsupported", "unchecked"], 1),
    ],
)
def test_several_sources_are_judged_together_and_each_part_is_shown(pages, cited, verdict, outcomes, calls):
    cite(pages, cited)
    pages.score("citation_accuracy")
    claim = first_claim(pages).detail
    assert (claim["verdict"], [source["outcome"] for source in claim["sources"]]) == (verdict, outcomes)
    assert len(pages.server.requests) == calls
    for source in claim["sources"]:
        assert [quote["start"] for quote in source["passages"]] == [0] * (source["status"] == "ok")


def test_fact_pools_a_systems_citations(pages):
    pages.write_queries([], tasks=2)
    cite(pages, "supported", "supported", "supported")
    cite(pages, "unsupported", task=2)
    metrics = pages.score("citation_accuracy,fact").systems["alpha"].metrics
    assert (metrics["citation_accuracy"].mean, metrics["fact"].mean) == (50, 75)
    assert metrics["fact"].facts["supported_per_report"] == 1.5


@pytest.mark.parametrize(
    ("report", "words"),
    [
        ("Nothing is cited.", "cites nothing"),
        ("Freight rose【12†L4-L9】.", "no URL"),
        (f"Freight rose ([site]({url('absent')})).", "--no-fetch"),
        (f"Freight rose ([site]({url('blocked')})).", "sources list"),
    ],
)
def test_with_nothing_checked_there_is_no_score(pages, report, words):
    pages.write_report("alpha", 1, report)
    total = pages.total("citation_accuracy")
    assert (total.status, pages.server.requests) == ("skipped", [])
    assert words in total.detail["reason"]


def test_a_failed_judgement_is_an_error(pages):
    cite(pages, "supported", "dead")
    pages.server.script = lambda _: Response("{}")
    assert pages.total("citation_accuracy").status == "error"
    assert first_claim(pages).status == "error"


def test_support_that_rests_on_an_invented_quote_is_not_credited(pages):
    cite(pages, "supported")
    pages.server.script = answering(verdict="supported", quotes=["Claim 0 holds"])
    pages.score("citation_accuracy")
    assert (first_claim(pages).detail["verdict"], len(pages.server.requests)) == ("uncertain", 2)


def test_a_changed_snapshot_is_judged_again_and_nothing_else(pages):
    cite(pages, "supported", "unsupported")
    assert pages.total("citation_accuracy").value == 50
    store(pages, unsupported="supported after all.")
    result = pages.score("citation_accuracy", as_of="2040-01-01")
    assert (result.totals[0].value, result.usage.calls) == (100, 1)


def test_a_long_source_is_shown_as_its_opening_and_the_passages_that_matter(project):
    filler = [f"Paragraph {n} concerns the weather in another town and little else at all." for n in range(1500)]
    filler[700], filler[1200] = "Kelp exports doubled after the tariff ended.", "The harbourmaster resigned in protest."
    store(project, long="\n\n".join(filler))
    fragment = "#:~:text=The%20harbourmaster,protest"
    project.write_report(
        "alpha", 1, f"Kelp exports doubled ([a]({url('long')})). He quit ([a]({url('long')}{fragment}))."
    )
    project.server.script = answering(verdict="supported", quotes=[filler[700]])
    project.score("citation_accuracy")
    [request] = project.server.requests
    assert all(filler[n] in request.texts["source"] for n in (0, 700, 1200))
    assert len(request.texts["source"]) < 25_000
    assert "Kelp exports doubled" in request.questions[1]["context"]
    assert first_claim(project).detail["sources"][0]["passages"][0]["line"] == 1401


def test_a_text_fragment_gives_its_words_without_prefix_and_suffix():
    assert fragment_words("https://a.example/#top:~:text=so-,sales%2C%20too,rose,-then&text=costs") == [
        "sales, too",
        "rose",
        "costs",
    ]


def test_a_dry_run_counts_pages_that_are_still_to_fetch(pages):
    cite(pages, "supported", "absent", "dead")
    assert pages.score("citation_accuracy", dry_run=True).usage.calls == 1
    dry = pages.score("citation_accuracy", dry_run=True, fetch=True)
    assert (dry.usage.calls, "still to fetch: 1" in dry.notes[0]) == (2, True)


def test_a_panel_shows_the_share_checked(pages):
    cite(pages, "supported", "blocked")
    result = pages.score("citation_accuracy", repeats=2).systems["alpha"].metrics["citation_accuracy"]
    assert (result.mean, result.facts["share_checked"]) == (100, 0.5)


def test_what_a_cut_source_lacks_is_not_held_against_the_report(pages):
    cut = {"url": url("long"), "text": "unsupported so far.", "reason": CUT_AT_CHARACTERS}
    deepeval_kit.import_sources(pages.write("cut.jsonl", json.dumps(cut)))
    cite(pages, "long", "supported")
    total = pages.total("citation_accuracy")
    assert (total.value, total.detail["share_checked"]) == (100, 0.5)
