"""Delivers the migrate.py beside this file, and runs it."""

from pathlib import Path

from deepeval_kit.agents.authoring import read, run, write

SCRIPT = read(Path(__file__).with_name("migrate.py"))


def deliver(script: str) -> None:
    write("migrate.py", script)
    run("python", "migrate.py", "legacy.json", "config").check_returncode()


if __name__ == "__main__":
    deliver(SCRIPT)
