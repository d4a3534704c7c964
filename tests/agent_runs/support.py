"""Small tasks, agents and repositories for the runner's tests."""

import json
import os
import subprocess
import sys
import textwrap
from pathlib import Path

import psutil

from deepeval_kit.run.agent_rows import stored_trace
from deepeval_kit.run.agent_run import agent_run
from deepeval_kit.store.agent_runs import stored_records
from deepeval_kit.store.database import Database

COMMAND = [sys.executable, "-m", "deepeval_kit"]


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
    return path


def git(folder, *words):
    settings = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_OPTIONAL_LOCKS": "0"}
    command = ["git", "-c", "user.name=T", "-c", "user.email=t@example.org", *map(str, words)]
    return subprocess.check_output(command, cwd=folder, env=os.environ | settings, errors="replace").strip()


def repository(folder):
    """Three commits. The second is tagged `base`; the fix after it is also in a tag, a branch and a stash."""
    folder.mkdir()
    git(folder, "init", "-q", "-b", "main")
    for text, tag in (("first", "v0"), ("buggy", "base"), ("fixed", "v2")):
        (folder / "code.txt").write_text(text)
        git(folder, "add", ".")
        git(folder, "commit", "-qm", text)
        git(folder, "tag", "-am", tag, tag)
    git(folder, "branch", "later")
    (folder / "code.txt").write_text("fixed again")
    git(folder, "stash", "-q")
    return folder


def task(folder, files=None, **form):
    write(folder / "task.yaml", json.dumps(form))
    for name, text in (files or {}).items():
        write(folder / name, text)
    return folder


def doubling(folder, **form):
    """One turn, whose answer depends on the seed."""
    files = {
        "setup.py": """
            from deepeval_kit.agents.authoring import give_facts, seeded, write
            write("number.txt", str(number := seeded().randrange(10**6)))
            give_facts(double=2 * number)
        """,
        "solution.py": "open('answer.json', 'w').write(str(2 * int(open('number.txt').read()))); print('Done.')",
        "wrong.py": "open('answer.json', 'w').write(open('number.txt').read()); print('Done.')",
    }
    checks = [{"pattern": "answer.json", "validators": [{"type": "json-equals", "equals": "{{double}}"}]}]
    return task(folder, files, **{"user_message": "Double number.txt.", "expected_outputs": checks, **form})


def remembering(folder, **form):
    """Two turns. The second needs the first."""
    recalls = [{"type": "response-contains", "values": ["heron"]}]
    turns = [{"message": "The word is heron."}, {"message": "Which word?", "validators": recalls}]
    solution = {"solution.py": "import json, sys; print(json.load(sys.stdin)[0])"}
    return task(folder, solution, turns=turns, suite="memory", **form)


DOUBLER = "echo $(( $(cat number.txt) * 2 )) > answer.json; echo Done."


def cli(*arguments, **options):
    command = [*COMMAND, "agent", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300, **options)


def is_running(pid):
    try:
        return psutil.Process(int(pid)).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def run(agent, **options):
    """The one run of one agent on the one task in ./suite."""
    [result] = agent_run(agent, suite="suite", **options).runs
    return result


def stored(task_id="double"):
    with Database(Path("deepeval-kit.db")) as database:
        [record] = [record for record in stored_records(database) if record.task == task_id]
        return record, stored_trace(database, record.task, record.system, record.seed)
