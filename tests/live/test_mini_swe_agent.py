"""The real mini-swe-agent, through `agent run`. Its model is a script on loopback, which proves the plumbing alone."""

import json
import os
import re
import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.agent_runs.support import cli, remembering

FOLDER = os.environ.get("DEEPEVAL_KIT_MINI_BIN")
pytestmark = pytest.mark.skipif(
    not FOLDER, reason="no mini-swe-agent: .ci/run installs it and sets DEEPEVAL_KIT_MINI_BIN"
)

SUBMIT = "echo COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT"


def fix_sort_order(prompt):
    """Yields what to say and run, and is sent each command's output: it knows only what the agent shows it."""
    view = re.search(r"-m desk (\w+)", prompt)[1]
    package = re.search(rf'"{view}": "(\w+)"', (yield "Where is the view?", "grep -n : desk/routes.py"))[1]
    row = yield "What should it do?", f"grep '| {view} |' docs/views.md"
    words = re.search(rf"\| {view} \|[^|]*\| (\w+)[^|]*\| (\w+)", row).groups()
    first, second = ("opened" if word == "time" else word for word in words)
    path = f"desk/{package}/{view}.py"
    yield "What does it do?", f"grep -n sorted {path}"
    by_ties = f"sorted(shown, key=lambda t: (fields.{second}(t), fields.number(t)))"
    yield "Mending it.", f"sed -i 's/sorted(.*/sorted({by_ties}, key=fields.{first}, reverse=True)/' {path}"
    yield "The order is mended.", SUBMIT


def recall(prompt):
    yield re.search(r"The word is (\w+)", prompt)[1] if "Which word?" in prompt else "Noted.", SUBMIT


class Model(BaseHTTPRequestHandler):
    def do_POST(self):
        messages = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["messages"]
        steps = self.server.script(messages[1]["content"])
        said, command = next(steps)
        for message in messages:
            if message["role"] == "tool":
                said, command = steps.send(json.loads(message["content"])["output"])
        function = {"name": "bash", "arguments": json.dumps({"command": command})}
        calls = [{"id": f"call-{len(messages)}", "type": "function", "function": function}]
        reply = {"role": "assistant", "content": said, "tool_calls": calls}
        completion = {
            "id": f"reply-{len(messages)}",
            "object": "chat.completion",
            "model": "scripted",
            "choices": [{"index": 0, "finish_reason": "tool_calls", "message": reply}],
            "usage": {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110},
        }
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(completion).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def run_mini(tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), Model) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        environment = os.environ | {
            "PATH": f"{FOLDER}{os.pathsep}{os.environ['PATH']}",
            "HOME": str(tmp_path / "home"),
            "OPENAI_API_KEY": "unused",
            "LITELLM_LOCAL_MODEL_COST_MAP": "True",
            "MSWEA_COST_TRACKING": "ignore_errors",
            "MSWEA_MODEL_RETRY_STOP_AFTER_ATTEMPT": "1",
        }
        (tmp_path / "home").mkdir()
        agent = f"mini-swe-agent -c mini.yaml -c model.model_kwargs.api_base=http://127.0.0.1:{server.server_port}/v1"

        def run(script, *more):
            server.script = script
            arguments = ("--agent", agent, "--model", "openai/scripted", "--json", *more)
            done = cli("run", *arguments, cwd=tmp_path, env=environment)
            assert done.returncode == 0, done.stderr
            [task] = json.loads(done.stdout)["tasks"]
            [only] = task["runs"]
            assert not only["crashed"]
            return only, done.stderr

        yield run
        server.shutdown()


@pytest.mark.parametrize("isolate", [False, True])
def test_it_completes_a_bundled_task_and_its_trace_is_scored(run_mini, isolate):
    if isolate and not shutil.which("bwrap"):
        pytest.skip("bubblewrap is not installed")
    run, _ = run_mini(fix_sort_order, "--task", "fix-sort-order", *["--isolate"] * isolate)
    assert (run["l0"], run["l1"], run["l2"], run["earned"]) == (100, 100, 100, 100)
    expected = {"format": "mini-swe-agent", "tool_calls": 5, "errors": 0, "input_tokens": 500, "output_tokens": 50}
    assert expected.items() <= run["metrics"].items()


def test_later_turns_replay_the_conversation(run_mini, tmp_path):
    run, told = run_mini(recall, "--suite", remembering(tmp_path / "recall"))
    assert (run["l0"], run["metrics"]["tool_calls"], run["metrics"]["input_tokens"]) == (100, 2, 200)
    assert "replays the conversation" in told
