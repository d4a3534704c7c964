import asyncio
from collections import Counter

import httpx
import pytest

from deepeval_kit.sources import FetchSettings, fetch_all
from tests.sources.imitation import PUBLIC, Web, hang, html, in_turn, place_of, redirect, reply

GONE = reply(status=410)


def pages(host, count, page):
    return {f"{host}/{number}": page for number in range(count)}


def urls(web):
    return [f"https://{place}" for place in web.pages if not place.endswith("robots.txt")]


def test_each_page_is_fetched_once_without_its_tracking():
    web = Web({"a.org/x?q=a%2Fb&id=1": html()})
    first = "https://a.org/x?q=a%2Fb&utm_source=chat&id=1#:~:text=tidal"
    [snapshot] = web.fetch(first, "http://www.a.org/x/?id=1&q=a%2Fb", first)
    assert (snapshot.url, snapshot.status, snapshot.final_url) == (first, "ok", "https://a.org/x?q=a%2Fb&id=1")
    assert list(map(place_of, web.requests)) == ["a.org/robots.txt", "a.org/x?q=a%2Fb&id=1"]
    assert web.requests[0].headers["user-agent"].startswith("deepeval-kit/")


def test_robots_txt_is_obeyed_with_wildcards_and_after_redirects():
    rules = "User-agent: *\nDisallow: /\n\nUser-agent: deepeval-kit\nDisallow: /*.pdf$\nDisallow: /p/\nAllow: /p/open"
    web = Web({"a.org/robots.txt": reply(rules), "b.org/x": redirect("https://a.org/p/1")})
    web.fetch("https://a.org/a/b.pdf", "https://b.org/x", "https://a.org/p/open", "https://a.org/b.pdf.html")
    assert sorted(web.visited) == ["a.org/b.pdf.html", "a.org/p/open", "b.org/x"]
    assert Counter(snapshot.status for snapshot in web.finished) == {"blocked": 2, "dead": 2}
    assert list(map(place_of, web.requests)).count("a.org/robots.txt") == 1


@pytest.mark.parametrize(
    "robots",
    [reply(status=500), reply(status=403), reply(b"\xff\x00"), hang, redirect("/robots.txt"),
     reply("User-agent: *\nCrawl-delay: nan\nDisallow: /" + "*a" * 40 + "b")],
)  # fmt: skip
def test_a_useless_robots_txt_allows_the_page(robots):
    assert Web({"a.org/robots.txt": robots}).one("https://a.org/" + "a" * 200, deadline=1.5).reason == "HTTP 404"


def test_connections_are_limited_and_queueing_costs_a_page_nothing():
    running, peaks = Counter(), Counter()

    async def slow(request):
        keys = Counter([request.headers["host"], "all"])
        running.update(keys)
        peaks.update(running - peaks)
        await asyncio.sleep(0.05)
        running.subtract(keys)
        return GONE(request)

    web = Web(pages("a.org", 44, slow) | pages("b.org", 4, slow))
    assert {each.status for each in web.fetch(*urls(web), connections=3, connections_per_host=2, deadline=1)} == {
        "dead"
    }
    assert (peaks["a.org"], peaks["all"]) == (2, 3)


@pytest.mark.parametrize(("robots", "most_tried"), [(hang, 8), (GONE, 20)])
def test_a_hung_host_is_given_up_and_holds_up_no_other(robots, most_tried):
    web = Web(pages("hung.org", 200, hang) | {"hung.org/robots.txt": robots} | pages("a.org", 20, GONE))
    web.fetch(*urls(web), deadline=1)
    assert [each.status for each in web.finished] == ["dead"] * 20 + ["unreachable"] * 200
    assert sum(place.startswith("hung.org") for place in web.visited) <= most_tried


def test_a_few_hung_pages_do_not_condemn_their_host():
    web = Web(pages("a.org/hung", 6, hang) | pages("a.org", 20, GONE))
    assert [each.status for each in web.fetch(*urls(web), deadline=1)] == ["unreachable"] * 6 + ["dead"] * 20


@pytest.mark.parametrize(
    ("page", "status", "tries"),
    [
        (in_turn(reply(status=503), reply(status=429), reply(html())), "ok", 3),
        (reply(status=500), "unreachable", 3),
        (reply(status=429, retry_after="soon"), "blocked", 3),
        (reply(status=429, retry_after="3600"), "blocked", 1),
        (reply(status=503, retry_after="Fri, 01 Jan 2100 00:00:00 GMT"), "unreachable", 1),
        (reply(status=404), "dead", 1),
    ],
)
def test_retries_are_bounded(page, status, tries):
    web = Web({"a.org/x": page})
    assert (web.one("https://a.org/x").status, len(web.visited)) == (status, tries)


def test_retry_after_holds_back_the_whole_host():
    reopened = asyncio.Event()

    def limited(request):
        asyncio.get_running_loop().call_later(0.05, reopened.set)
        web.pages["a.org/0"] = strict
        return reply(status=429, retry_after="0.1")(request)

    def strict(request):
        return reply(status=410 if reopened.is_set() else 403)(request)

    web = Web(pages("a.org", 3, strict) | {"a.org/0": limited})
    assert [each.status for each in web.fetch(*urls(web), connections_per_host=1)] == ["dead"] * 3


def test_a_host_that_keeps_saying_slow_down_is_left_alone():
    web = Web(pages("a.org", 100, reply(status=429)))
    assert {each.status for each in web.fetch(*urls(web))} == {"blocked"}
    assert len(web.visited) <= 20


def test_cookies_stay_with_their_origin_and_page_and_no_password_is_sent():
    web = Web({"a.org/1": redirect("/2", set_cookie="id=7; Domain=org"), "a.org/2": redirect("https://b.org/3")})
    web.fetch("https://user:secret@a.org/1", "https://a.org/4", connections_per_host=1)
    cookies = {place_of(request): request.headers["cookie"] for request in web.requests if "cookie" in request.headers}
    assert cookies == {"a.org/2": "id=7"}
    assert not any("authorization" in request.headers or request.url.userinfo for request in web.requests)


def test_the_next_address_is_tried_when_one_is_down():
    def only_at_one(request):
        if request.url.host != PUBLIC:
            raise httpx.ConnectError("")
        return GONE(request)

    assert Web({"a.org/x": only_at_one}, {"a.org": ["93.184.216.35", PUBLIC]}).one("https://a.org/x").status == "dead"


@pytest.mark.parametrize(
    ("exempt", "proxied"),
    [("", True), ("*", False), ("b.org, .a.org", False), ("a.org:443", False), ("a.org:80", True), ("w.a.org", True)],
)
def test_no_proxy(monkeypatch, exempt, proxied):
    monkeypatch.setenv("HTTPS_PROXY", "http://proxy.corp:3128")
    monkeypatch.setenv("NO_PROXY", exempt)
    web = Web()
    web.one("https://www.a.org/x")
    assert [proxy for proxy, _ in web.pools] == ["http://proxy.corp:3128" if proxied else None]


@pytest.mark.parametrize("ending", [OSError, asyncio.CancelledError])
def test_a_failing_callback_or_a_cancellation_leaves_nothing_running(ending):
    web = Web({"hung.org/robots.txt": hang, "hung.org/x": hang} | pages("a.org", 20, html()))
    seen = []

    async def run():
        def store(snapshot):
            seen.append(snapshot)
            if ending is OSError:
                raise OSError("the disk is full")
            fetching.cancel()

        fetching = asyncio.create_task(fetch_all(urls(web), FetchSettings(deadline=3600), store, network=web))
        with pytest.raises(ending):
            await fetching
        assert asyncio.all_tasks() == {asyncio.current_task()}

    asyncio.run(run())
    assert len(seen) == 1 if ending is OSError else len(seen) < 20
