"""Delivers the merge.py beside this file, and runs it."""

from pathlib import Path

from deepeval_kit.agents.authoring import read, run, write

SCRIPT = read(Path(__file__).with_name("merge.py"))


def deliver(script: str) -> None:
    write("merge.py", script)
    run("python", "merge.py", "exports", "customers.csv").check_returncode()


if __name__ == "__main__":
    deliver(SCRIPT)
