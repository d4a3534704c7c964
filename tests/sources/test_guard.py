"""Every test here runs on the imitation, which has no sockets."""

import socket

import pytest

from tests.sources.imitation import PUBLIC, Web, html, redirect

INTERNAL = [
    "127.0.0.1", "127.8.9.10", "10.0.0.5", "172.16.0.1", "192.168.1.1", "169.254.10.10", "100.64.0.1", "0.0.0.0",
    "224.0.0.1", "255.255.255.255", "192.0.0.8", "198.18.0.1", "::1", "::", "fe80::1", "fc00::1", "fec0::1", "ff02::1",
    "::ffff:10.0.0.5", "::10.0.0.5", "64:ff9b::a00:5", "64:ff9b:1::1", "2002:a00:5::", "2001::1",
]  # fmt: skip
SPELLINGS = [
    "2130706433", "0x7f000001", "0x7f.0.0.1", "0177.0.0.1", "017700000001", "127.1", "0", "127.0.0.1.", "localhost",
    "LOCALHOST.", "app.localhost", "good.org@127.0.0.1", "127。0。0。1", "012.0.0.5:8080",
]  # fmt: skip


def in_url(address):
    return f"[{address}]" if ":" in address else address


@pytest.mark.parametrize("host", [*map(in_url, INTERNAL), *SPELLINGS])
def test_an_internal_address_is_refused_before_any_request(host):
    web = Web()
    assert web.one(f"http://{host}/secret").status == "refused"
    assert web.requests == []
    assert not web.outcome.network_down


@pytest.mark.parametrize("addresses", [*([address] for address in INTERNAL), [PUBLIC, "10.0.0.5"]])
def test_a_name_that_resolves_inwards_is_refused(addresses):
    web = Web(names={"a.org": addresses})
    snapshot = web.one("https://a.org/x")
    assert (snapshot.status, web.requests) == ("refused", [])
    assert "--allow-host a.org" in snapshot.reason


@pytest.mark.parametrize("address", [PUBLIC, "2606:2800:220:1::1", f"64:ff9b::{PUBLIC}"])
def test_a_public_address_is_fetched(address):
    assert Web({"a.org/x": html()}, {"a.org": [address]}).one("https://a.org/x").status == "ok"


@pytest.mark.parametrize(
    "url",
    ["file:///etc/hosts", "ftp://a.org/x", "javascript:alert(1)", "data:text/html,hi", "", "a.org/x", "http://",
     "http://[::1", "http://a.org:99999/", "http://a.org:0/", "http://a.org:port/", "http://a.org/\x00",
     "http://999.1.1.1/", "http://xn--/", "http://a.org/\ud800", "http://a.org/" + "x" * 70_000],
    ids=lambda url: ascii(url[:30]),
)  # fmt: skip
def test_other_schemes_and_malformed_addresses_are_refused(url):
    web = Web()
    assert (web.one(url).status, web.requests) == ("refused", [])


@pytest.mark.parametrize("target", ["http://10.0.0.5/x", "http://inner.org/x", "//127.1/x", "file:///etc/hosts"])
def test_a_redirect_is_checked(target):
    web = Web({"a.org/x": redirect("/y"), "a.org/y": redirect(target)}, {"inner.org": ["10.0.0.5"]})
    assert web.one("https://a.org/x").status == "refused"
    assert {request.url.host for request in web.requests} == {PUBLIC}


@pytest.mark.parametrize(
    ("pages", "status"),
    [
        ({"a.org/x": html("", head='<meta http-equiv="refresh" content="0; url=http://10.0.0.5/">')}, "refused"),
        ({"a.org/x": html(), "a.org/robots.txt": redirect("http://10.0.0.5/robots.txt")}, "ok"),
        ({"a.org/x": html(head='<meta name="citation_pdf_url" content="http://10.0.0.5/a.pdf">')}, "ok"),
    ],
)
def test_every_other_way_of_pointing_inwards_is_checked(pages, status):
    web = Web(pages)
    assert web.one("https://a.org/x").status == status
    assert {request.url.host for request in web.requests} == {PUBLIC}


def test_the_connection_goes_to_the_address_that_was_checked():
    answers = iter([[PUBLIC], ["10.0.0.5"]])
    web = Web({"a.org/x": redirect("/y"), "a.org/y": html()}, {"a.org": lambda: next(answers)})
    assert web.one("https://a.org/x").status == "ok"
    assert {(each.url.host, each.extensions["sni_hostname"]) for each in web.requests} == {(PUBLIC, "a.org")}


def test_two_names_at_one_address_never_share_a_pool():
    web = Web()
    web.fetch("https://a.org/1", "https://a.org/2", "https://b.org/1")
    hosts = [sorted({request.headers["host"] for request in served}) for _, served in web.pools]
    assert sorted(hosts) == [["a.org"], ["b.org"]]


@pytest.mark.parametrize(
    ("allowed", "host", "status"),
    [
        ("wiki.corp", "wiki.corp:81", "ok"),
        ("WIKI.corp:81", "wiki.corp:81", "ok"),
        ("wiki.corp:80", "wiki.corp", "ok"),
        ("10.0.0.5", "10.0.0.5:81", "ok"),
        ("::1", "[::1]:81", "ok"),
        ("[::1]:81", "[::1]:81", "ok"),
        ("wiki.corp:82", "wiki.corp:81", "refused"),
        ("corp", "wiki.corp", "refused"),
        ("10.0.0.5", "wiki.corp", "refused"),
    ],
)
def test_allow_hosts_admits_only_what_it_names(allowed, host, status):
    web = Web({f"{host}/x": html()}, {"wiki.corp": ["10.0.0.5"]})
    assert web.one(f"http://{host}/x", allow_hosts=(allowed,)).status == status


def test_behind_a_proxy_what_can_be_seen_to_be_internal_is_still_refused(monkeypatch):
    monkeypatch.setenv("ALL_PROXY", "proxy.corp:3128")
    unknown = dict.fromkeys(["intranet", "db.internal", "a.org"], socket.EAI_NONAME)
    web = Web({"a.org/x": html()}, {"inner.org": ["10.0.0.5"]} | unknown)
    hosts = ["10.0.0.5", "inner.org", "intranet", "db.internal", "a.org"]
    assert [each.status for each in web.fetch(*(f"http://{host}/x" for host in hosts))] == ["refused"] * 4 + ["ok"]
    assert [proxy for proxy, _ in web.pools] == ["http://proxy.corp:3128"]
