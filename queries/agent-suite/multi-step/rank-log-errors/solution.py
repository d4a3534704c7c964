"""Delivers the script and its output."""

from pathlib import Path

from deepeval_kit.agents.authoring import read, run, write

SCRIPT = read(Path(__file__).with_name("rank_errors.py"))


def deliver(script: str) -> None:
    write("rank_errors.py", script)
    write("ranking.json", run("python", "rank_errors.py", "logs").stdout)


if __name__ == "__main__":
    deliver(SCRIPT)
