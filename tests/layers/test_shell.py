import random

import pytest

from deepeval_kit.agents.actions import action_of, shell_action
from deepeval_kit.agents.event import Event
from deepeval_kit.agents.shell import simple_commands
from deepeval_kit.agents.traces import read_trace
from tests.layers.samples import call
from tests.real_data import real_data


@pytest.mark.parametrize(
    ("text", "commands"),
    [
        ("/bin/zsh -lc 'cd a && ls -l | wc'", ["cd a", "ls -l", "wc"]),
        ("bash -euo pipefail -c 'ls'", ["ls"]),
        ("bash run.sh -c x", ["bash run.sh -c x"]),
        ("bash <<'END'\nls\nEND\npwd", ["ls", "pwd"]),
        ('echo "at $(git log -1) and `pwd`"', ["git log -1", "pwd", "echo at ${...} and ${...}"]),
        ("echo 'a; rm b' # rm c", ["echo a; rm b"]),
        ("cat > f <<-END\n\trm x\n\tEND\nls", ["cat", "ls"]),
        ("A=1 sudo -u me timeout -s KILL 5 env B=2 uv run pytest -q", ["pytest -q"]),
        ("for f in a b; do if [ -f $f ]; then cat $f; fi; done", ["[ -f $f ]", "cat $f"]),
        (r"find . -exec grep x {} \; -print", ["find . -exec grep x {} ; -print", "grep x {}"]),
        ("diff <(sort a) b", ["sort a", "diff ${...} b"]),
        ("git \\\n  log 2>&1\r\nls", ["git log", "ls"]),
        ("(cd a; make) & eval 'ls b'", ["cd a", "make", "ls b"]),
        ("echo 'cut off", ["echo cut off"]),
        ("", []),
    ],
)
def test_simple_commands(text, commands):
    assert [" ".join(words) for words in simple_commands(text)] == commands


@pytest.mark.parametrize(
    ("text", "read", "written"),
    [
        ("cat a b 2>/dev/null", "a b", None),
        ("head -n 5 a | tail -1", "a", None),
        ("sed -n '1,20p' a", "a", None),
        ("grep -rn -A 2 'x > y' src", "src", None),
        ("rg needle", "", None),
        ("ls -la", "", None),
        ("find src -name '*.py' | xargs wc -l", "src", None),
        ("git -C repo log --oneline", "", None),
        ("git show HEAD~1:a.py", "a.py", None),
        ("git diff -- a", "a", None),
        ("awk -F, '$2 > 5' a", "a", None),
        ("jq '.x' a", "a", None),
        ("sqlite3 a.db 'select 1 > 0'", "a.db", None),
        ("while read x; do echo $x; done < a", "a", None),
        ("cd src && cat ../a b", "a src/b", None),
        ("python -c \"print(open('a').read())\"", "a", None),
        ("python -c \"print(open('a', 'rb').read())\"", "a", None),
        ("python -c \"import pandas; print(pandas.read_csv('a').to_csv(index=False))\"", "a", None),
        ("echo x > a", None, "a"),
        ("printf x>>'a b'", None, "a b"),
        ("make &> log", None, "log"),
        ("cat <<EOF > a\ncat b\nEOF", None, "a"),
        ("echo x | tee a /dev/null", None, "a"),
        ("sed -i.bak -e s/x/y/ a", None, "a"),
        ("sed -i '' s/x/y/ a", None, "a"),
        ("perl -pi -e s/x/y/ a", None, "a"),
        ("apply_patch <<'E'\n*** Begin Patch\n*** Update File: a\n-x\n+y\n*** End Patch\nE", None, "a"),
        ("git apply <<E\n--- a/x\n+++ b/x\nE", None, "x"),
        ("cp -r a b", None, "b"),
        ("mv a b", None, "a b"),
        ("sqlite3 a.db 'delete from t'", None, "a.db"),
        ("python3 -c \"open('a', 'w').write('x')\"", None, "a"),
        ("python - <<E\nfrom pathlib import Path\nPath('a').write_text('x')\nE", None, "a"),
        ("python -c \"with open(name, mode='a') as f: pass\"", None, ""),
        ("python -c \"p.open('w')\"", None, ""),
        ("node -e \"fs.writeFileSync('a', 'x')\"", None, "a"),
        ("sort a > b", "a", "b"),
        ("echo 'cat a > b'", None, None),
        ('git commit -m "cat a; rm b"', None, None),
        ("pytest -q 2>&1 | tail -5 | grep passed", None, None),
        ("make >/dev/null 2>&1; echo failed >&2", None, None),
        ("[[ a > b ]] && (( 2 > 1 )) && echo $((3 > 2))", None, None),
        ("python -c 'print(2 > 1)'", None, None),
        ("mkdir -p out", None, None),
    ],
)
def test_reads_and_writes(text, read, written):
    action = shell_action(text)
    assert (" ".join(action.read_paths) if action.looks else None) == read
    assert (" ".join(action.written_paths) if action.writes else None) == written


@pytest.mark.parametrize(
    ("event", "read", "written"),
    [
        (call("Read", "a"), "a", None),
        (call("read", filePath="a"), "a", None),
        (call("mcp__files__read_file", path="a"), "a", None),
        (call("Grep", "needle", path="src"), "src", None),
        (call("Glob", "*.py"), "", None),
        (call("str_replace_editor", command="view", path="a"), "a", None),
        (call("str_replace_editor", command="str_replace", path="a"), None, "a"),
        (call("MultiEdit", "a"), None, "a"),
        (call("file_change", changes=[{"path": "a", "kind": "update"}, {"path": "b", "kind": "add"}]), None, "a b"),
        (call("apply_patch", input="*** Begin Patch\n*** Add File: a\n+x"), None, "a"),
        (call("shell", command=["bash", "-lc", "cat a"]), "a", None),
        (call("bash_command", keystrokes="ls src\n"), "src", None),
        (call("code_interpreter_call", code="open('a', 'w')"), None, "a"),
        (call("TodoWrite"), None, None),
        (call("mcp__tickets__create", "a"), None, None),
        (Event("message", text="cat a"), None, None),
    ],
)
def test_tools(event, read, written):
    action = action_of(event)
    assert (" ".join(action.read_paths) if action.looks else None) == read
    assert (" ".join(action.written_paths) if action.writes else None) == written


def test_any_text_can_be_classed():
    words = [*"'\"`\\()<>|&;#\n ={}-", "$(", "<<", "$'", " -c ", " -i ", " -o ", " -- ", "[[ ", "(("]
    words += [f"{name} " for name in ("cat", "sed", "git", "bash", "python", "find", "sort", "jq", "cd", "timeout")]
    draw = random.Random(0)
    texts = ["".join(draw.choices(words, k=draw.randint(1, 12))) for _ in range(5000)]
    for text in [*texts, "$(" * 3000, 'bash -c "$(' * 200, "eval " * 500, "find -exec " * 500]:
        assert shell_action(text).is_shell


@pytest.mark.parametrize(
    ("name", "classes"),
    [
        ("atif/harbor_terminus2_invalid_json.json", "w - -"),
        ("atif/openhands_hello-world.trajectory.json", "w -"),
        ("claude-code-stream/sample-turns.json", "l w -"),
        ("codex-exec/codex_exec_json_all_formats.jsonl", "- - w w - - -"),
        ("codex-exec/json_session.jsonl", "l"),
        ("mini-swe-agent/github_issue.traj.json", "l l l l w l - - w l"),
        ("mini-swe-agent/v2_scripted.traj.json", "l l lw -"),
        ("openai-responses/openai-code-interpreter-tool.1.json", "- w w"),
        ("swe-agent/6e44b9__sweagenttestrepo-1c2844.traj", "l l w - -"),
    ],
)
def test_real_traces(name, classes):
    """l is a look, w a write, and - neither."""
    actions = map(action_of, read_trace(real_data("traces", name)).calls)
    assert " ".join("l" * each.looks + "w" * each.writes or "-" for each in actions) == classes
