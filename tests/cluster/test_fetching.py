import asyncio
import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

import deepeval_kit
from deepeval_kit.run.workplace import workplace
from deepeval_kit.sources import FetchSettings, fetch_all
from tests.cluster.support import rows

PAGES = 16
FILLER = "The harbour authority published its yearly figures on the freight that crossed its quays. " * 8


class Site(ThreadingHTTPServer):
    """`before` is called with each request's path, while it counts as in flight."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.host = f"127.0.0.1:{self.server_port}"
        self.hits, self.in_flight, self.most_in_flight, self.lock = [], 0, 0, threading.Lock()
        self.before = lambda path: time.sleep(0.05)

    def handle_error(self, *_):
        pass


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        site = self.server
        with site.lock:
            site.hits.append(self.path)
            site.in_flight += 1
            site.most_in_flight = max(site.most_in_flight, site.in_flight)
        site.before(self.path)
        with site.lock:
            site.in_flight -= 1
        status, headers, body = self.page()
        self.send_response(status)
        for name, value in {"Content-Type": "text/html", "Content-Length": len(body), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body.encode())

    def page(self):
        name = self.path[1:]
        if name == "robots.txt":
            return 200, {}, "User-agent: *\nDisallow: /private"
        if name == "moved":
            return 302, {"Location": "/members", "Set-Cookie": "seen=1"}, ""
        if name == "elsewhere":
            return 302, {"Location": f"http://localhost:{self.server.server_port}/unallowed"}, ""
        if name == "gone" or (name == "members" and self.headers["Cookie"] != "seen=1"):
            return 404, {}, ""
        return 200, {}, f"<html><body><article><p>{claim(name)}. {FILLER}</p></article></body></html>"

    def log_message(self, *_):
        pass


def claim(name):
    return f"Harbour {name} moved more freight after its quay was rebuilt"


@pytest.fixture
def site(project):
    with Site() as site:
        threading.Thread(target=site.serve_forever, args=[0.02], daemon=True).start()
        names = [*(f"p{number}" for number in range(PAGES)), "moved", "gone", "private", "elsewhere"]
        cited = [f"{claim(name)} ([source](http://{site.host}/{name}))." for name in names]
        project.write_report("alpha", 1, "# Ports\n\n" + "\n\n".join(cited))
        yield site
        site.shutdown()


def score(project, site, **options):
    project.score("citation_accuracy", judges="offline", fetch=True, allow_hosts=[site.host], **options)


def test_rows_equal_a_local_runs_within_the_hosts_limits(project, site, cluster):
    four = threading.Barrier(4, timeout=25)
    site.before = lambda path: four.wait() if path in site.hits[1:5] and not four.broken else time.sleep(0.05)
    score(project, site, scheduler=cluster.address)
    assert site.most_in_flight == 4
    assert site.hits.count("/robots.txt") == 1
    assert len(site.hits) == len(set(site.hits)) == sum(worker.jobs["fetch"] for worker in cluster.workers)
    assert not {"/private", "/unallowed"} & set(site.hits)
    assert cluster.all_did("fetch", "extract", "screen")

    site.before = lambda _: None
    score(project, site, db="local.db")
    assert rows(project.db) == rows("local.db")


def test_a_killed_worker_changes_no_pages_status(project, site, cluster):
    victim, four = cluster.workers[0], threading.Barrier(4, timeout=25)

    def before(_):
        if 1 < len(site.hits) <= 5 and victim.is_alive:
            four.wait()
            victim.kill()

    site.before = before
    score(project, site, scheduler=cluster.address)
    assert len(site.hits) > len(set(site.hits))
    assert site.most_in_flight == 4
    score(project, site, db="local.db")
    assert rows(project.db) == rows("local.db")


def test_the_citations_command_gives_each_status(project, site, cluster):
    done = project.run(
        "citations", "reports/alpha/1.md", "--allow-host", site.host, "--scheduler", cluster.address, "--json"
    )
    statuses = {each["url"].rpartition("/")[2]: each["status"] for each in json.loads(done.stdout)["sources"]}
    others = {"moved": "ok", "gone": "dead", "private": "blocked", "elsewhere": "refused"}
    assert statuses == {**{f"p{number}": "ok" for number in range(PAGES)}, **others}
    assert cluster.all_did("fetch")


def test_the_guard_refuses_a_host_that_was_not_allowed(project, site, cluster):
    check = deepeval_kit.citations("reports/alpha/1.md", scheduler=cluster.address)
    assert {source.status for source in check.sources} == {"refused"}
    assert not site.hits


def test_only_time_at_the_site_counts_against_a_pages_deadline(site, empty_cluster):
    release, found = threading.Event(), {}
    settings = FetchSettings(allow_hosts=(site.host,), deadline=4, retries=0)
    first = empty_cluster.add_worker()

    def before(path):
        if path == "/p1" and first.is_alive:
            first.kill()
            threading.Timer(settings.deadline, empty_cluster.add_worker).start()
        elif path == "/slow":
            release.wait(200)

    async def fetch():
        async with workplace(empty_cluster.address, lambda _: None) as place:
            urls = [f"http://{site.host}/{name}" for name in ("p1", "slow")]
            store = lambda page: found.update({page.url.rpartition("/")[2]: (page.status, page.reason)})  # noqa: E731
            await fetch_all(urls, settings, store, tools=place.fetch_tools(settings))

    site.before = before
    asyncio.run(fetch())
    release.set()
    assert found == {"p1": ("ok", ""), "slow": ("unreachable", "timed out")}
