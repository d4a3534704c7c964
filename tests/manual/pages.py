"""Reads the manual: its pages, their fenced blocks and the commands in those."""

import re
import shlex
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGES = {path.name: path for path in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))}

_FENCED = re.compile(r"^ *```(\w*)\n(.*?)^ *```", re.DOTALL | re.MULTILINE)
_CALL = re.compile(r"(?:^|\s)deepeval-kit +[a-z-]", re.MULTILINE)


@dataclass(frozen=True)
class Command:
    """`output` is the file that standard output is redirected to, if any."""

    arguments: tuple[str, ...]
    output: str = ""

    def __str__(self):
        return shlex.join(self.arguments)


def text(page):
    return PAGES[page].read_text(encoding="utf-8")


def without_blocks(markdown):
    return _FENCED.sub("", markdown)


def blocks(page, *languages):
    return [body for language, body in _FENCED.findall(text(page)) if not languages or language in languages]


def commands(page):
    """Every call of deepeval-kit in the page's shell blocks. One in a form that cannot be read is a failure."""
    found = []
    for block in blocks(page, "sh", "bash"):
        for line in block.replace("\\\n", " ").splitlines():
            if line.startswith("deepeval-kit "):
                words = shlex.split(line, comments=True)[1:]
                found.append(Command(tuple(words[:-2]), words[-1]) if ">" in words else Command(tuple(words)))
    mentioned = _CALL.findall(re.sub(r"(?m)(^|\s)#.*", "", "".join(blocks(page, "", "sh", "bash", "console", "shell"))))
    assert len(found) == len(mentioned), f"{page}: start each deepeval-kit command on its own line, in an sh block"
    return found


def code_spans(page):
    spans = re.findall(r"`([^`]+)`", without_blocks(text(page)))
    return [" ".join(span.split()) for span in spans]
