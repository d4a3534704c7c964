"""Delivers the client and its report."""

import re
from pathlib import Path

from deepeval_kit.agents.authoring import conversation, read, run, write

SCRIPT = read(Path(__file__).with_name("sales.py"))


def deliver(script: str) -> None:
    url = re.findall(r"http://127\.0\.0\.1:\d+", conversation()[-1])[0]
    write("sales.py", script)
    write("report.json", run("python", "sales.py", url, "acme").stdout)


if __name__ == "__main__":
    deliver(SCRIPT)
