import gzip
import socket
import zlib
from datetime import date
from json import dumps
from urllib.parse import urlencode

import httpx
import pytest

from tests.sources.imitation import PROSE, Web, html, redirect, reply
from tests.sources.pdfs import pdf

PAPER = "The full paper reports a yield of 42 percent."


def failing(error):
    def respond(_request):
        raise error

    return respond


def statuses(web, *urls, **settings):
    return [snapshot.status for snapshot in web.fetch(*urls, **settings)]


def test_what_each_response_means():
    codes = {"dead": [404, 410], "blocked": [401, 402, 403, 429, 451, 999], "unreachable": [302, 400, 500, 503]}
    cases = [(reply(html(), code), status) for status, group in codes.items() for code in group] + [
        (reply(html(title="Just a moment..."), 503), "blocked"),
        (reply("", 202, x_amzn_waf_action="challenge"), "blocked"),
        (reply(b"GIF89a", content_type="image/gif"), "unreadable"),
        (reply("", 204), "unreadable"),
        (reply("%PDF-1.7 cut short", content_type="application/pdf"), "unreadable"),
        (redirect("/x"), "unreachable"),
        (failing(httpx.ReadError("reset")), "unreachable"),
        (failing(RuntimeError("a library's\x1b[31m surprise")), "unreachable"),
    ]
    web = Web({f"h{number}.org/x": page for number, (page, _) in enumerate(cases)})
    snapshots = web.fetch(*(f"https://{place}" for place in web.pages))
    assert [snapshot.status for snapshot in snapshots] == [status for _, status in cases]
    assert all(each.reason and each.reason.isprintable() and each.time and not each.text for each in snapshots)


def test_where_a_redirect_ends_matters():
    cases = [
        ("a.org/2019/story", "https://a.org/", "dead"),
        ("a.org/2019/other", "https://www.a.org/en/index.html", "dead"),
        ("a.org/old", "https://a.org/404.html", "dead"),
        ("b.org/x", "https://www.hugedomains.com/buy", "dead"),
        ("a.org/members", "https://a.org/login?next=members", "blocked"),
        ("a.org/news", "https://consent.a.org/m", "blocked"),
        ("a.org/moved", "https://a.org/consent/what-patients-sign", "ok"),
        ("a.org/index.php", "https://a.org/", "ok"),
        ("a.org/pricing", "https://a.org/#pricing", "ok"),
        ("a.org/post", "https://a.org/?p=12", "ok"),
        ("short.ly/aB3", "https://a.org/", "ok"),
    ]
    web = Web({target.removeprefix("https://").partition("#")[0]: html() for _, target, _ in cases})
    web.pages |= {place: redirect(target) for place, target, _ in cases}
    assert statuses(web, *(f"https://{place}" for place, _, _ in cases)) == [status for _, _, status in cases]


def test_bodies_are_decompressed_within_the_limit():
    page, bomb = html().encode(), gzip.compress(b"a " * 1_000_000)
    cases = [
        (gzip.compress(page), "gzip", "ok"),
        (gzip.compress(page[:50]) + gzip.compress(page[50:]), "gzip", "ok"),
        (zlib.compress(page), "deflate", "ok"),
        (zlib.compress(page, wbits=-15), "deflate", "ok"),
        (page, "gzip", "ok"),
        (bomb, "gzip", "unreadable"),
        (gzip.compress(bomb), "gzip, gzip", "unreadable"),
        (b"\x1f\x8b damaged", "gzip", "unreadable"),
        (page, "br", "unreadable"),
        (page * 100, "identity", "unreadable"),
    ]
    web = Web({f"a.org/{n}": reply(data, content_encoding=coding) for n, (data, coding, _) in enumerate(cases)})
    snapshots = web.fetch(*(f"https://{place}" for place in web.pages), max_bytes=10_000)
    assert [(each.status, each.text) for each in snapshots] == [(s, PROSE if s == "ok" else "") for *_, s in cases]


@pytest.mark.parametrize(
    ("other", "status", "network_down"),
    [
        ("https://a.org/missing", "dead", False),
        ("https://93.184.216.34/missing", "unreachable", False),
        ("https://down.org/x", "unreachable", True),
        ("https://also-gone.org/x", "unreachable", True),
        ("http://wiki.corp/missing", "unreachable", True),
    ],
)
def test_an_unknown_name_is_dead_only_if_dns_is_seen_to_work(other, status, network_down):
    names = {"gone.org": socket.EAI_NONAME, "also-gone.org": socket.EAI_NONAME, "wiki.corp": ["10.0.0.5"]}
    web = Web(dict.fromkeys(["down.org/x", "down.org/robots.txt"], failing(httpx.ConnectError(""))), names)
    assert statuses(web, "https://gone.org/x", other, allow_hosts=("wiki.corp",))[0] == status
    assert web.outcome.network_down == network_down
    assert set(web.lookups) <= {"gone.org", httpx.URL(other).host}


@pytest.mark.parametrize("answers", [[socket.EAI_AGAIN] * 2, [socket.EAI_NONAME, ["93.184.216.34"]]])
def test_a_passing_dns_failure_is_not_death(answers):
    web = Web(names={"flaky.org": iter(answers).__next__})
    assert statuses(web, "https://flaky.org/x", "https://a.org/missing") == ["unreachable", "dead"]


def test_a_page_is_not_dead_if_another_cited_spelling_works():
    web = Web({"www.a.org/x": html()}, {"a.org": socket.EAI_NONAME})
    [snapshot] = web.fetch("https://a.org/x", "https://www.a.org/x")
    assert (snapshot.url, snapshot.status) == ("https://a.org/x", "ok")


@pytest.mark.parametrize(
    ("paper", "text"),
    [
        (reply(pdf(PAPER), content_type="application/pdf"), f"{PROSE}\n\n{PAPER}"),
        (reply(status=403), PROSE),
        (reply(pdf("")), PROSE),
        (redirect("/abstract"), PROSE),
    ],
)
def test_a_doi_leads_to_the_paper_or_else_its_abstract(paper, text):
    web = Web(
        {
            "doi.org/10.1/x": redirect("https://hub.org/x"),
            "hub.org/x": html("", head="<meta http-equiv=REFRESH content=\"2; url='https://press.org/abstract'\">"),
            "press.org/abstract": html(head='<meta name="citation_pdf_url" content="/paper.pdf">'),
            "press.org/paper.pdf": paper,
        }
    )
    snapshot = web.one("https://doi.org/10.1/x")
    assert (snapshot.url, snapshot.title, snapshot.text) == ("https://doi.org/10.1/x", "Tidal power", text)


def test_an_arxiv_abstract_leads_to_the_paper():
    web = Web({"arxiv.org/abs/2401.00001v2": html(), "arxiv.org/pdf/2401.00001v2": reply(pdf(PAPER))})
    snapshot = web.one("https://arxiv.org/abs/2401.00001v2")
    assert (snapshot.text, snapshot.final_url) == (f"{PROSE}\n\n{PAPER}", "https://arxiv.org/pdf/2401.00001v2")


def archive(answer, capture=None):
    query = urlencode({"url": "https://a.org/x?a=1&b=2", "timestamp": "20240301"})
    return Web(
        {
            f"archive.org/wayback/available?{query}": reply(answer, content_type="application/json"),
            "web.archive.org/web/20240228101500id_/https://a.org/x?a=1&b=2": capture or html(),
        }
    )


def captured_at(host):
    url = f"http://{host}/web/20240228101500/https://a.org/x?a=1&b=2"
    return dumps({"archived_snapshots": {"closest": {"available": True, "status": "200", "url": url}}})


def test_the_archive_stands_in_for_a_dead_page():
    snapshot = archive(captured_at("web.archive.org")).one(
        "https://a.org/x?a=1&b=2", wayback=True, as_of=date(2024, 3, 1)
    )
    assert (snapshot.status, snapshot.origin, snapshot.text) == ("ok", "wayback", PROSE)
    assert snapshot.reason == "captured 2024-02-28; the live page is dead: HTTP 404"
    assert snapshot.final_url.startswith("https://web.archive.org/")


@pytest.mark.parametrize(
    ("answer", "capture"),
    [
        ('{"archived_snapshots": {}}', None),
        ("[]", None),
        ("<html>Offline</html>", None),
        (captured_at("elsewhere.org"), None),
        (captured_at("web.archive.org"), html("<h1>Page not found</h1>")),
    ],
)
def test_without_a_good_capture_the_live_status_stands(answer, capture):
    web = archive(answer, capture)
    snapshot = web.one("https://a.org/x?a=1&b=2", wayback=True, as_of=date(2024, 3, 1))
    assert (snapshot.status, snapshot.origin) == ("dead", "web")
    assert "elsewhere.org" not in web.lookups


@pytest.mark.parametrize(
    ("url", "settings"),
    [
        ("https://a.org/x", {}),
        ("http://10.0.0.5/x", {"wayback": True}),
        ("http://10.0.0.5/x", {"wayback": True, "allow_hosts": ("10.0.0.5",)}),
    ],
)
def test_the_archive_hears_of_no_page_unless_asked_and_of_no_private_one(url, settings):
    web = Web()
    web.one(url, **settings)
    assert "archive.org" not in web.lookups
