import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


class Site:
    """Made-up pages on loopback. A page is its text, or an HTTP status."""

    def __init__(self, port):
        self.host = f"127.0.0.1:{port}"
        self.pages = {}
        self.hits = []

    def url(self, path):
        return f"http://{self.host}/{path}"


@pytest.fixture
def site():
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            name = self.path[1:].partition("?")[0]
            if name in made.pages:
                made.hits.append(name)
            page = made.pages.get(name, 404)
            body = b"" if isinstance(page, int) else page.encode()
            self.send_response(page if isinstance(page, int) else 200)
            self.send_header("Content-Type", "text/plain; charset=utf-8")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        made = Site(server.server_port)
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield made
        server.shutdown()
