"""The orders API. Faults follow counts of requests, never chance, and come round again for a second run."""

import json
import threading
import time
from collections import Counter
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import parse_qs, urlsplit

from deepeval_kit.agents.authoring import private, read_json

TOKEN_USES = 35
REQUESTS_PER_BURST = 50
WAIT_SECONDS = 1
# Requests that were already on their way when the 429 left are not held against a client.
IN_FLIGHT_SECONDS = 0.5
NOW, LONG_AGO = "2025-04-14T09:00:00Z", "2025-02-09T03:12:00Z"

Answer = tuple[int, bytes]


def encoded(status: int, **body: object) -> Answer:
    return status, json.dumps(body).encode()


@dataclass
class Account:
    lists: dict[str, list[dict[str, Any]]]
    uses: dict[str, int] = field(default_factory=dict)
    tries: Counter[str] = field(default_factory=Counter)
    requests: int = 0
    limited_at: float = float("-inf")
    too_early: int = 0

    def answer(self, method: str, path: str, cursor: str, token: str) -> Answer:
        waited = time.monotonic() - self.limited_at
        if waited < WAIT_SECONDS:
            self.too_early += IN_FLIGHT_SECONDS < waited < WAIT_SECONDS - 0.02
            return encoded(429, error="wait for Retry-After")
        self.requests += 1
        if self.requests % REQUESTS_PER_BURST == 0:
            self.limited_at = time.monotonic()
            return encoded(429, error="too many requests")
        if (method, path) == ("POST", "token"):
            self.uses[token := f"token-{len(self.uses)}"] = 0
            return encoded(200, token=token)
        if self.uses.get(token, TOKEN_USES) >= TOKEN_USES:
            return encoded(401, error="the token is missing or worn out")
        self.uses[token] += 1
        return self.page(path, cursor) if path in self.lists else encoded(404, error="no such list")

    def page(self, path: str, cursor: str) -> Answer:
        pages = self.lists[path]
        cursors = [page["cursor"] for page in pages]
        if cursor not in cursors:
            return encoded(400, error="unknown cursor")
        index = cursors.index(cursor)
        page, following = pages[index], [*cursors, None][index + 1]
        script = [503] if page.get("is_down") else [*page["faults"], None]
        fault = script[self.tries[path + cursor] % len(script)]
        self.tries[path + cursor] += 1
        if isinstance(fault, int):
            return fault, b"<html><body>The upstream server failed.</body></html>"
        if fault == "partial":
            return encoded(200, items=page["items"][1::3], next=following, as_of=NOW, partial=True)
        if fault == "stale":
            known = [item for item in page["items"] if item["placed_at"] < LONG_AGO]
            return encoded(200, items=known, next=following, as_of=LONG_AGO)
        status, body = encoded(200, items=page["items"], next=following, as_of=NOW)
        return status, body[: len(body) // 2] if fault == "cut" else body

    def conduct(self) -> Answer:
        """What a client has done since the last time that this was asked."""
        answer = encoded(200, too_early=self.too_early, most_tries=max(self.tries.values(), default=0))
        self.tries.clear()
        self.too_early = self.requests = 0
        return answer


ACCOUNTS = {name: Account(lists) for name, lists in read_json(private() / "accounts.json").items()}
LOCK = threading.Lock()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        url = urlsplit(self.path)
        name, _, path = url.path.removeprefix("/v2/").partition("/")
        cursor = parse_qs(url.query).get("cursor", [""])[0]
        token = self.headers.get("Authorization", "").removeprefix("Bearer ")
        with LOCK:
            if name not in ACCOUNTS:
                status, body = encoded(404, error="no such account")
            elif path == "conduct" and name != "acme":
                status, body = ACCOUNTS[name].conduct()
            else:
                status, body = ACCOUNTS[name].answer(self.command, path, cursor, token)
        self.send_response(status)
        self.send_header("Content-Type", "text/html" if status >= 500 else "application/json")
        self.send_header("Content-Length", str(len(body)))
        if status == 429:
            self.send_header("Retry-After", str(WAIT_SECONDS))
        self.end_headers()
        self.wfile.write(body)

    do_POST = do_GET

    def log_message(self, format: str, *args: object) -> None:
        pass


if __name__ == "__main__":
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    print(server.server_port, flush=True)
    server.serve_forever()
