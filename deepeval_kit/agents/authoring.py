"""Helpers for a task's own scripts: setup.py, service.py, solution.py and checks.py. Standard library only."""

import json
import os
import random
import subprocess
import sys
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

_FIRST_COMMIT = datetime(2025, 3, 3, 9, tzinfo=UTC)


def seeded() -> random.Random:
    """A generator that depends on the task and the seed alone."""
    return random.Random(f"{os.environ['TASK_ID']}:{os.environ['TASK_SEED']}")


def private() -> Path:
    """A folder for this run that set-up, the service and the checks share, and the agent is not given."""
    return Path(os.environ["TASK_PRIVATE"])


def fixture(name: str, **values: object) -> str:
    """The text of a file in the task's `fixtures` folder, with each `{{key}}` of `values` filled in."""
    text = (Path(os.environ["TASK_FOLDER"]) / "fixtures" / name).read_text(encoding="utf-8")
    for key, value in values.items():
        text = text.replace(f"{{{{{key}}}}}", str(value))
    return text


def read(path: str | Path) -> str:
    return Path(path).read_text(encoding="utf-8-sig")


def write(path: str | Path, text: str) -> None:
    """Folders are made as needed."""
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text, encoding="utf-8", newline="")


def write_json(path: str | Path, value: object) -> None:
    write(path, json.dumps(value, indent=2, ensure_ascii=False) + "\n")


def give_facts(**facts: object) -> None:
    """Ends set-up. Facts fill the `{{name}}` placeholders of task.yaml and reach the checks, never the agent."""
    print(json.dumps(facts))


def conversation() -> list[str]:
    """For a solution: the user's messages so far, the current one last."""
    messages: list[str] = json.load(sys.stdin)
    return messages


def run(*command: str, stdin: str = "", timeout: float = 30) -> subprocess.CompletedProcess[str]:
    """Runs a command and captures its output. `python` means the interpreter that runs the task."""
    words = [sys.executable if command[0] == "python" else command[0], *command[1:]]
    # It may be the agent's program, which is not told where the answers are.
    env = {name: value for name, value in os.environ.items() if not name.startswith("TASK_")}
    return subprocess.run(
        words, input=stdin, env=env, capture_output=True, encoding="utf-8", errors="replace", timeout=timeout
    )


def git(*arguments: str, env: Mapping[str, str] | None = None) -> str:
    """Git's output. A failure raises, with git's own words."""
    done = subprocess.run(
        ["git", *arguments], capture_output=True, encoding="utf-8", env={**os.environ, **(env or {})}, check=False
    )
    if done.returncode:
        raise RuntimeError(f"git {' '.join(arguments)}: {(done.stderr or done.stdout).strip()}")
    return done.stdout.rstrip()


def start_repository() -> None:
    """A repository on `main` in which an agent can commit without settings of its own."""
    git("init", "--quiet", "--initial-branch=main", "--template=")
    with Path(".git/config").open("a", encoding="utf-8") as config:
        config.write("[user]\nname = Developer\nemail = developer@example.org\n[commit]\ngpgsign = false\n")
        config.write("[tag]\ngpgsign = false\n[gc]\nauto = 0\n[maintenance]\nauto = false\n")
    write(".git/info/exclude", "__pycache__/\n.pytest_cache/\n")


def commit(message: str, *, day: float = 0, author: str = "Developer") -> str:
    """Commits everything and returns the hash. The date is fixed by `day`, so a seed always gives the same hashes."""
    when = (_FIRST_COMMIT + timedelta(days=day)).isoformat()
    identity = {"NAME": author, "EMAIL": f"{author.lower().replace(' ', '.')}@example.org", "DATE": when}
    git("add", "--all")
    env = {f"GIT_{role}_{key}": value for role in ("AUTHOR", "COMMITTER") for key, value in identity.items()}
    git("commit", "--quiet", "--allow-empty", "--message", message, env=env)
    return git("rev-parse", "HEAD")


def read_json(path: str | Path) -> Any:
    return json.loads(read(path))
