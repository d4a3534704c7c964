"""Serves the stand-in's answers on loopback, in OpenAI's chat format."""

import contextlib
import json
import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self

from deepeval_kit.testing.answers import Request
from deepeval_kit.testing.batches import BatchService

_CHARACTERS_A_TOKEN = 4


@dataclass(frozen=True)
class Response:
    """A scripted reply. With a status of 200, `content` is the model's text, or an object to send as JSON text.

    With another status it is the error's message, or the error object. `usage` replaces the token counts.
    """

    content: object = None
    status: int = 200
    finish_reason: str = "stop"
    headers: Mapping[str, str] = field(default_factory=dict)
    usage: Mapping[str, Any] | None = None


Script = Callable[[Request], Response | None]


class StandIn:
    """Use it in a `with` block, and point a judge such as `openai/stand-in` at `api_base`.

    `script` sees each request first, and may return a `Response` to send in place of the usual answers.
    `batches` serves batch jobs, whose lines are requests like any other, with the job's id in the header `batch`.
    """

    def __init__(self, port: int = 0, latency: float = 0.0, script: Script | None = None, record: bool = True) -> None:
        self.latency = latency
        self.script = script
        self.requests: list[Request] = []
        self.most_in_flight = 0
        self.batches = BatchService(self._answer_line)
        self._record = record
        self._count = 0
        self._in_flight = 0
        self._lock = threading.Lock()
        self._server = _Server(("127.0.0.1", port), _Handler)
        self._server.stand_in = self

    @property
    def api_base(self) -> str:
        return f"http://127.0.0.1:{self._server.server_port}/v1"

    def __enter__(self) -> Self:
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._server.shutdown()
        self._server.server_close()

    def _answer_line(self, body: dict[str, Any], headers: dict[str, str]) -> tuple[int, dict[str, Any]]:
        response, payload = self._respond(body, headers)
        return response.status, payload

    def _respond(self, body: dict[str, Any], headers: dict[str, str]) -> tuple[Response, dict[str, Any]]:
        with self._lock:
            self._count += 1
            request = Request(self._count, body, time.monotonic(), headers=headers)
            if self._record:
                self.requests.append(request)
            self._in_flight += 1
            self.most_in_flight = max(self.most_in_flight, self._in_flight)
        try:
            response = (self.script and self.script(request)) or _usual_response(request)
            time.sleep(max(0.0, request.started + self.latency - time.monotonic()))
            return response, _payload(request, response)
        finally:
            with self._lock:
                self._in_flight -= 1
                request.finished = time.monotonic()


def _usual_response(request: Request) -> Response:
    try:
        return Response(request.answers())
    except (KeyError, TypeError, ValueError, StopIteration):
        return Response("The stand-in judge answers only the prompts of deepeval-kit.", status=400)


def _payload(request: Request, response: Response) -> dict[str, Any]:
    content = response.content
    if response.status != 200:
        return {"error": content if isinstance(content, dict) else {"message": content}}
    text = content if content is None or isinstance(content, str) else json.dumps(content, ensure_ascii=False)
    read, written = (len(part) // _CHARACTERS_A_TOKEN for part in (request.prompt, text or ""))
    counted = {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written}
    return {
        "id": f"stand-in-{request.number}",
        "object": "chat.completion",
        "created": 0,
        "model": request.body.get("model"),
        "choices": [
            {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": response.finish_reason}
        ],
        "usage": counted if response.usage is None else dict(response.usage),
    }


class _Server(ThreadingHTTPServer):
    request_queue_size = 1024
    stand_in: StandIn


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: _Server

    def handle(self) -> None:
        # Clients hang up when they time out or are killed, which tests do on purpose.
        with contextlib.suppress(ConnectionError):
            super().handle()

    def do_DELETE(self) -> None:
        if not self._serve_batches(b""):
            self._send(404, {"error": {"message": "Only files can be deleted."}})

    def do_GET(self) -> None:
        if self._serve_batches(b""):
            return
        self._send(
            200, {"object": "list", "data": [{"id": "stand-in", "object": "model"}], "note": "It judges nothing."}
        )

    def do_POST(self) -> None:
        try:
            content = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            if self._serve_batches(content):
                return
            body = json.loads(content)
        except ValueError:
            body = None
        if not self.path.partition("?")[0].endswith("/chat/completions"):
            self._send(404, {"error": {"message": "The stand-in judge is at /v1/chat/completions."}})
        elif not isinstance(body, dict):
            self._send(400, {"error": {"message": "The request is not a JSON object."}})
        else:
            response, payload = self.server.stand_in._respond(body, {k.lower(): v for k, v in self.headers.items()})
            self._send(response.status, payload, response.headers)

    def _serve_batches(self, content: bytes) -> bool:
        outcome = self.server.stand_in.batches.handle(self.command, self.path, self.headers, content)
        if outcome:
            self._send(*outcome)
        return outcome is not None

    def _send(self, status: int, payload: object, headers: Mapping[str, str] | None = None) -> None:
        encoded = payload if isinstance(payload, bytes) else json.dumps(payload).encode()
        self.send_response(status)
        for name, value in {
            "Content-Type": "application/json",
            "Content-Length": len(encoded),
            **(headers or {}),
        }.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(encoded)

    def log_message(self, format: str, *args: object) -> None:
        pass
