"""Fetching, replaying and managing snapshots, against a site on loopback."""

import json

import pytest

import deepeval_kit
from deepeval_kit import InputError
from deepeval_kit.testing import Response

KELP = "Kelp exports from Port Marrowby rose to 1.2 billion tonnes in 2024."
FERRY = "The ferry to Hallin was withdrawn after the storm damaged its pier."


@pytest.fixture
def cited(project, site):
    site.pages = {"kelp": f"Trade news.\n\n{KELP} Growers were pleased.", "gone": 404, "locked": 403}
    sources = ["kelp#a", "gone", "locked", "kelp?utm_source=x"]
    claims = [KELP, "The mayor wept.", FERRY, KELP.replace("1.2", "7.9")]
    body = " ".join(f"{claim}[{number}]" for number, claim in enumerate(claims, 1))
    listed = "\n".join(f"[{number}] {site.url(source)}" for number, source in enumerate(sources, 1))
    project.write_report("alpha", 1, f"# Trade\n\n{body} Nothing backs this.\n\n## References\n\n{listed}\n")
    return project


def check(project, site, *more):
    finished = project.run("citations", "reports/alpha/1.md", "--allow-host", site.host, "--json", *more)
    assert finished.returncode == 0, finished.stderr
    return json.loads(finished.stdout)


def test_citations_gives_each_claim_its_verdict_and_passage(cited, site):
    result = check(cited, site)
    assert [source["status"] for source in result["sources"]] == ["ok", "dead", "blocked", "ok"]
    first, dead, blocked, altered = result["claims"]
    assert (first["text"], first["urls"], first["verdict"]) == (KELP, [site.url("kelp#a")], "supported")
    assert KELP in first["sources"][0]["passages"][0]["text"]
    assert (dead["verdict"], blocked["verdict"], altered["verdict"]) == (None, None, "contradicted")
    assert (result["accuracy"], result["share_checked"]) == (pytest.approx(100 / 3), 0.75)
    assert sorted(site.hits) == ["gone", "kelp", "locked"]
    shown = cited.run("citations", "reports/alpha/1.md", "--no-fetch").stdout
    assert all(words in shown for words in ("[supported]", "[dead link]", "3 of 4 checked", "screen", "sources add"))


def test_a_run_replays_exactly_from_its_snapshots_and_from_an_export(cited, site):
    fetched = check(cited, site)
    site.pages["kelp"], site.hits = 404, []
    assert check(cited, site, "--no-fetch") == check(cited, site) == fetched
    cited.write("pages.jsonl", cited.run("sources", "export").stdout)
    assert cited.run("sources", "import", "pages.jsonl", "--db", "other.db").returncode == 0
    assert check(cited, site, "--no-fetch", "--db", "other.db") == fetched
    assert site.hits == []


def test_without_fetching_nothing_is_contacted_or_written(cited, site):
    assert {source["status"] for source in check(cited, site, "--no-fetch")["sources"]} == {"not_fetched"}
    assert (site.hits, cited.db.exists()) == ([], False)


def test_a_private_host_is_refused_until_it_is_allowed(cited, site):
    refused = deepeval_kit.citations("reports/alpha/1.md")
    assert ({source.status for source in refused.sources}, refused.accuracy, site.hits) == ({"refused"}, None, [])
    assert "--allow-host" in refused.notes[0]
    assert deepeval_kit.citations("reports/alpha/1.md", allow_hosts=[site.host]).tally.supported == 1


def test_score_fetches_each_page_once_for_all_reports_and_only_for_this_metric(cited, site):
    cited.write_report("beta", 1, f"{KELP} ([news]({site.url('kelp')}))")
    options = {"judges": "offline", "fetch": True, "allow_hosts": [site.host]}
    cited.score("presentation", **options)
    assert site.hits == []
    systems = cited.score(None, **options).systems
    assert [system.metrics["citation_accuracy"].mean for system in systems.values()] == [pytest.approx(100 / 3), 100]
    assert sorted(site.hits) == ["gone", "kelp", "locked"]
    assert KELP in cited.run("explain", "--metric", "citation_accuracy").stdout


def test_a_supplied_text_is_used_and_survives_a_refresh(cited, site):
    check(cited, site)
    added = cited.run("sources", "add", site.url("locked"), cited.write("saved.txt", f"Island news.\n\n{FERRY}"))
    assert added.returncode == 0
    site.pages["gone"] = "The mayor wept. Then the council adjourned for the day."
    changes = deepeval_kit.refresh_sources(allow_hosts=[site.host])
    assert (changes.changed, len(changes.unchanged)) == ((site.url("gone"),), 1)
    assert check(cited, site)["accuracy"] == 75
    assert " user " in cited.run("sources", "list", "--status", "ok").stdout


def test_a_refresh_that_cannot_get_through_erases_nothing(cited, site):
    before = check(cited, site)
    changes = deepeval_kit.refresh_sources()
    assert (changes.changed, changes.unchanged, len(changes.kept)) == ((), (), 3)
    assert check(cited, site, "--no-fetch") == before


@pytest.mark.parametrize(
    ("record", "words"),
    [
        ({"url": "example.org", "text": "A."}, "not a web address"),
        ({"url": "https://example.org"}, "has no text"),
        ({"url": "https://example.org", "txet": "A."}, "Did you mean 'text'"),
        ({"url": "https://example.org", "text": "A.", "hash": "0" * 32}, "does not match its hash"),
        ({"url": "https://example.org", "status": "gone"}, "status 'gone'"),
    ],
)
def test_a_bad_snapshot_is_named_and_nothing_is_imported(project, record, words):
    path = project.write("pages.jsonl", f'{{"url": "https://example.net", "text": "B."}}\n{json.dumps(record)}\n')
    with pytest.raises(InputError, match=rf"pages.jsonl:2: .*{words}"):
        deepeval_kit.import_sources(path)
    assert not project.db.exists()


def claims_file(project, *rows):
    return project.write("claims.jsonl", "\n".join(json.dumps(row) for row in rows))


def test_verify_prints_a_line_for_each_claim_in_order(project):
    rows = [
        {"id": 7, "claim": KELP, "source": KELP},
        {"id": "b", "claim": FERRY, "source": KELP},
        {"claim": KELP, "source": ""},
    ]
    finished = project.run("verify", claims_file(project, *rows), "--json")
    lines = [json.loads(line) for line in finished.stdout.splitlines()]
    assert [(line["id"], line["probability"] >= 0.5) for line in lines] == [(7, True), ("b", False), (3, False)]
    assert (lines[0]["verdict"], finished.returncode, project.db.exists()) == ("supported", 0, False)


def test_verify_groups_claims_by_source_and_pays_once(project):
    path = claims_file(project, *({"id": n, "claim": f"Claim {n}.", "source": (KELP, FERRY)[n % 2]} for n in range(6)))
    first, again = (deepeval_kit.verify(path, judge=project.judge()) for _ in range(2))
    assert (first.usage.calls, again.usage.calls, again.claims) == (2, 0, first.claims)
    assert all((claim.probability >= 0.5) == (claim.verdict == "supported") for claim in first.claims)


def test_a_failure_in_verify_is_no_verdict(project):
    project.server.script = lambda _: Response("No.", status=400)
    path = claims_file(project, {"id": 1, "claim": KELP, "source": KELP})
    finished = project.run("verify", path, "--judge", "openai/stand-in", "--api-base", project.server.api_base)
    line = json.loads(finished.stdout)
    assert (finished.returncode, line["status"], line["verdict"], line["probability"]) == (1, "error", None, None)


def test_verify_names_every_bad_line(project):
    good = {"id": 1, "claim": KELP, "source": KELP}
    path = claims_file(
        project, good, good, {"id": 3, "claim": KELP}, {**good, "id": 4, "source": "https://example.org/a"}
    )
    with pytest.raises(InputError) as raised:
        deepeval_kit.verify(path)
    assert [problem.line for problem in raised.value.problems] == [2, 3, 4]
