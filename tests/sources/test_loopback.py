"""Real sockets and processes. Every address here is that of a server that the test starts on 127.0.0.1."""

import asyncio
import json
import ssl
import subprocess
import sys
import threading
from contextlib import ExitStack, suppress
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from deepeval_kit.sources import FetchSettings, fetch_all
from deepeval_kit.sources.web import network
from tests.sources.imitation import PROSE, Web, html, reply
from tests.sources.pdfs import pdf


class Handler(BaseHTTPRequestHandler):
    """A page is a function of the handler, or the raw bytes of a response."""

    def do_GET(self):
        self.server.seen.append((self.path, self.headers))
        page = self.server.pages.get(self.path.partition("?")[0], b"HTTP/1.0 404 Not Found\r\n\r\n")
        with suppress(OSError):
            page(self) if callable(page) else self.wfile.write(page)


def ok(body):
    return f"HTTP/1.0 200 OK\r\n\r\n{body}".encode()


@pytest.fixture
def serve():
    with ExitStack() as stack:

        def start(pages, tls=None):
            server = stack.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), Handler))
            server.pages, server.seen, server.host = pages, [], f"127.0.0.1:{server.server_port}"
            if tls:
                server.socket = tls.wrap_socket(server.socket, server_side=True)
            threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
            stack.callback(server.shutdown)
            return server

        yield start


class AllNamesAreLoopback(network.SystemNetwork):
    async def resolve(self, _name):
        return ["127.0.0.1"]


def fetch(*urls, **settings):
    found = {}
    settings = FetchSettings(backoff=0.001, **settings)
    asyncio.run(fetch_all(urls, settings, lambda each: found.update({each.url: each}), network=AllNamesAreLoopback()))
    return [found[url] for url in urls]


def test_an_allowed_server_cannot_lead_to_another(serve, tmp_path, monkeypatch):
    (tmp_path / "netrc").write_text("default login me password secret")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    private = serve({"/x": ok(html())})
    allowed = serve(
        {"/x": ok(html()), "/out": f"HTTP/1.0 302 Go\r\nLocation: http://{private.host}/x\r\n\r\n".encode()}
    )
    urls = [f"http://{allowed.host}/x", f"http://{allowed.host}/out", f"http://{private.host}/x"]
    assert [each.status for each in fetch(*urls, allow_hosts=(allowed.host,))] == ["ok", "refused", "refused"]
    assert private.seen == []
    assert not any("Authorization" in headers for _, headers in allowed.seen)


def test_servers_that_misbehave(serve):
    def forever(chunk, pause):
        def respond(handler):
            handler.wfile.write(ok(""))
            while not threading.Event().wait(pause):
                handler.wfile.write(chunk)

        return respond

    pages = {
        "/drip": forever(b"a", 0.02),
        "/flood": forever(b"a" * 65536, 0),
        "/silence": b"",
        "/noise": b"\x00\xff not HTTP\r\n\r\n",
        "/cut": b"HTTP/1.0 200 OK\r\nContent-Length: 999\r\n\r\nhalf",
        "/gone": b"HTTP/1.0 404 Gone\r\nContent-Length: 999\r\n\r\nhalf",
    }
    server = serve(pages)
    found = fetch(
        *(f"http://{server.host}{path}" for path in pages), allow_hosts=(server.host,), deadline=1.5, max_bytes=10**5
    )
    assert [each.status for each in found] == ["unreachable", "unreadable", *["unreachable"] * 3, "dead"]


def test_the_certificate_is_checked_against_the_name(serve, tmp_path, monkeypatch):
    key = ec.generate_private_key(ec.SECP256R1())
    name, now, day = x509.Name.from_rfc4514_string("CN=right.test"), datetime.now(UTC), timedelta(1)
    draft = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    draft = draft.add_extension(x509.SubjectAlternativeName([x509.DNSName("right.test")]), critical=False)
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    (path := tmp_path / "server.pem").write_bytes(secret + draft.sign(key, hashes.SHA256()).public_bytes(pem))
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(path)
    monkeypatch.setattr(network, "_certificates", lambda: ssl.create_default_context(cafile=path))
    port = serve({"/x": ok(html())}, tls).server_port
    names = ("right.test", "wrong.test")
    right, wrong = fetch(*(f"https://{name}:{port}/x" for name in names), allow_hosts=names)
    assert (right.text, wrong.status) == (PROSE, "unreachable")
    assert "TLS failed: Hostname mismatch" in wrong.reason


def test_a_proxy_gets_the_url_and_its_own_password(serve, monkeypatch):
    origin = serve({})
    url = f"http://site.test:{origin.server_port}/x"
    proxy = serve({url: ok(html())})
    monkeypatch.setenv("HTTP_PROXY", f"http://me:secret@{proxy.host}")
    assert fetch(url, allow_hosts=("site.test",))[0].text == PROSE
    assert "Proxy-Authorization" in proxy.seen[-1][1]
    assert origin.seen == []


def test_the_archive_can_be_another_server(serve):
    server = serve({})
    url = f"http://{server.host}/gone"
    closest = {"available": True, "status": "200", "url": f"http://{server.host}/web/20240228101500/{url}"}
    server.pages["/available"] = ok(json.dumps({"archived_snapshots": {"closest": closest}}))
    server.pages[f"/web/20240228101500id_/{url}"] = ok(html())
    [snapshot] = fetch(url, allow_hosts=(server.host,), wayback=True, wayback_api=f"http://{server.host}/available")
    assert (snapshot.origin, snapshot.text) == ("wayback", PROSE)


def test_a_script_without_a_main_guard_runs_once_and_settings_load_no_library(serve, tmp_path):
    server = serve({"/x": ok(html())})
    (tmp_path / "script.py").write_text(
        "import asyncio, sys\n"
        "from deepeval_kit.sources.settings import FetchSettings\n"
        "print({'httpx', 'trafilatura'} & set(sys.modules))\n"
        "from deepeval_kit.sources import fetch_all\n"
        "settings = FetchSettings(allow_hosts=(sys.argv[1],))\n"
        "asyncio.run(fetch_all([f'http://{sys.argv[1]}/x'], settings, lambda snapshot: print(snapshot.status)))\n"
    )
    command = [sys.executable, "-W", "always::ResourceWarning", "script.py", server.host]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert (done.stdout, done.stderr) == ("set()\nok\n", "")


def test_a_document_that_takes_too_long_costs_only_itself():
    endless = reply(pdf(operators="(a) Tj " * 3_000_000))
    web = Web({"a.org/1": endless, "a.org/2": endless, "a.org/3": reply(PROSE)})
    found = web.fetch(*(f"https://{place}" for place in web.pages), reading_seconds=0.4)
    assert [each.status for each in found] == ["unreadable", "unreadable", "ok"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
def test_a_document_that_takes_too_much_memory_is_unreadable():
    web = Web({"a.org/x": reply(html("<i a=1 b=2>x</i>" * 1_500_000))})
    assert web.one("https://a.org/x", reading_memory=400_000_000, reading_seconds=3600).status == "unreadable"
