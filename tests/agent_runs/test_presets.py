"""Each preset against a fake program, which refuses any other arguments and prints that agent's format."""

import os
import shutil
import sys

import pytest

from deepeval_kit.agents.running.agent import search_path
from tests.agent_runs.support import remembering, run, stored, write

FAKE = """
    #!{python}
    import json, sys
    message, resumed = sys.stdin.read(), "id-1" in sys.argv
    assert sys.argv[1:] == ({later!r} if resumed else {first!r}).split(), sys.argv
    assert message == ("Which word?" if resumed else "The word is heron."), message
    text, turn = ("heron", 2) if resumed else ("Noted.", 1)
    for record in {records}:
        print(json.dumps(record))
"""
CLAUDE = "--print --output-format stream-json --verbose --permission-mode acceptEdits --model m --own {}--allowedTools "
CODEX = "exec --json --skip-git-repo-check --dangerously-bypass-approvals-and-sandbox --model m --own {}-"
# Each turn takes 10 tokens in. Codex alone reports the session's total so far.
PRESETS = {
    "claude-code": (
        "claude",
        CLAUDE + "Bash,Read,Write,Edit,Glob,Grep",
        "--resume id-1 ",
        """[{"type": "system", "subtype": "init", "session_id": "id-1"},
            {"type": "assistant", "session_id": "id-1",
             "message": {"id": text, "role": "assistant", "content": [{"type": "text", "text": text}]}},
            {"type": "result", "subtype": "success", "session_id": "id-1", "result": text,
             "usage": {"input_tokens": 10, "output_tokens": 1}}]""",
    ),
    "codex": (
        "codex",
        CODEX,
        "resume id-1 ",
        """[{"type": "thread.started", "thread_id": "id-1"},
            {"type": "item.completed", "item": {"id": "item_0", "type": "agent_message", "text": text}},
            {"type": "turn.completed", "usage": {"input_tokens": 10 * turn, "output_tokens": turn}}]""",
    ),
    "opencode": (
        "opencode",
        "run --format json --model m --own {}",
        "--session id-1",
        """[{"type": "text", "sessionID": "id-1", "part": {"text": text}},
            {"type": "step_finish", "sessionID": "id-1", "part": {"tokens": {"input": 10, "output": 1}}}]""",
    ),
}


@pytest.fixture
def install(here, monkeypatch):
    remembering(here / "suite" / "recall")
    monkeypatch.setenv("PATH", f"{here / 'bin'}{os.pathsep}{os.defpath}")

    def install(name, code):
        write(here / "bin" / name, code).chmod(0o755)
        # The real program must never start.
        assert shutil.which(name, path=search_path()) == str(here / "bin" / name)

    return install


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_resumes_its_own_session(install, preset):
    program, words, resume, records = PRESETS[preset]
    turns = {"first": words.format(""), "later": words.format(resume)}
    install(program, FAKE.format(python=sys.executable, records=records, **turns))
    result = run(f"{preset} --own", model="m")
    assert (result.crashed, result.fault, result.l0) == ("", "", 100)
    record, trace = stored("recall")
    assert (record.replies, trace.input_tokens, trace.output_tokens) == (["Noted.", "heron"], 20, 2)


def test_a_session_that_cannot_be_resumed_is_an_error(install):
    install("codex", "#!/bin/sh\necho hello")
    assert "printed no thread_id" in run("codex").fault


def test_mini_is_given_the_conversation_again(install):
    install("mini", '#!/bin/sh\n[ "$1 $2 $3 $5" = "--yolo --exit-immediately --output --task" ] && printf %s "$6"')
    assert run("mini-swe-agent").l0 == 100
    first, second = stored("recall")[0].replies
    assert first == "The word is heron."
    assert second.endswith(f"[User]\n{first}\n\n[You]\n{first}\n\n[User]\nWhich word?")


def test_a_preset_of_the_users(install, here):
    write(here / "agent.sh", '[ "$1" = --again ] && echo "$WORD" || echo Noted.')
    write(here / "mine.yaml", "{command: [sh, agent.sh], resume: [--again], environment: {WORD: heron}}")
    result = run("mine.yaml")
    assert (result.system, result.l0) == ("mine", 100)
