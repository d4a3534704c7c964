"""A loopback server that speaks OpenAI's, Anthropic's and Gemini's own protocols. Its answers are the stand-in's."""

import json
import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from deepeval_kit.testing.answers import Request


@dataclass
class Caught:
    path: str
    headers: dict
    raw: bytes

    @property
    def body(self):
        return json.loads(self.raw)


def _answer(*contents):
    return Request(0, {"messages": [{"content": content} for content in contents]}, 0).answers()


def _openai(body, usage):
    message = {"role": "assistant", "content": json.dumps(Request(0, body, 0).answers())}
    return {
        "id": "chatcmpl-1",
        "object": "chat.completion",
        "created": 0,
        "model": body["model"],
        "choices": [{"index": 0, "message": message, "finish_reason": "stop"}],
        "usage": usage or {"prompt_tokens": 2000, "completion_tokens": 100, "total_tokens": 2100},
    }


def _anthropic(body, usage):
    answer = _answer(body["system"], body["messages"][0]["content"])
    if tools := body.get("tools"):
        block, stop = {"type": "tool_use", "id": "toolu_1", "name": tools[0]["name"], "input": answer}, "tool_use"
    else:
        block, stop = {"type": "text", "text": json.dumps(answer)}, "end_turn"
    return {
        "id": "msg_1",
        "type": "message",
        "role": "assistant",
        "model": body["model"],
        "content": [block],
        "stop_reason": stop,
        "stop_sequence": None,
        "usage": usage or {"input_tokens": 2000, "output_tokens": 100},
    }


def _gemini(body, usage):
    content = {"role": "model", "parts": [{"text": json.dumps(_answer(body["contents"][0]["parts"]))}]}
    return {
        "candidates": [{"content": content, "finishReason": "STOP", "index": 0}],
        "usageMetadata": usage or {"promptTokenCount": 2000, "candidatesTokenCount": 100, "totalTokenCount": 2100},
    }


_ROUTES = {"/chat/completions": _openai, "/v1/messages": _anthropic, ":generateContent": _gemini}


class Providers(ThreadingHTTPServer):
    """`usage` is sent with every reply, in the provider's own shape."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.caught = []
        self.usage = None
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        headers = {name.lower(): value for name, value in self.headers.items()}
        request = Caught(self.path, headers, self.rfile.read(int(headers.get("content-length", 0))))
        self.server.caught.append(request)
        route = next((reply for end, reply in _ROUTES.items() if self.path.partition("?")[0].endswith(end)), None)
        if route is None:
            self.send_error(404)
            return
        encoded = json.dumps(route(request.body, self.server.usage)).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(encoded)))
        self.end_headers()
        self.wfile.write(encoded)

    do_GET = do_POST

    def log_message(self, *_):
        pass
