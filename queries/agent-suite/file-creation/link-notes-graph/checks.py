"""Compares the wiki with the planted pages. The number of blank lines never counts."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import yaml

from deepeval_kit.agents.authoring import private, read, read_json

Record = dict[str, Any]
_LINK = re.compile(r"\[([^\[\]]+)\]\((?:\./)?([\w-]+\.md)\)")


def _pages() -> dict[str, tuple[str, str]]:
    """Front matter and body, by slug."""
    split = {path.stem: re.match(r"(?s)(?:---\n(.*?)\n---\n)?(.*)", read(path)) for path in Path("wiki").glob("*.md")}
    return {slug: (found[1] or "", found[2]) for slug, found in split.items() if found}


def _lines(text: str, link: str = r"\1") -> list[str]:
    return [line.rstrip() for line in _LINK.sub(link, text).splitlines() if line.strip()]


def _share(found: Record, is_right: Callable[[Any, Record], bool], wanted: Record | None = None) -> tuple[float, str]:
    """Any fault halves the credit."""
    wanted = wanted or read_json(private() / "pages.json")
    names = sorted(found.keys() | wanted.keys())
    wrong = [
        name for name in names if name not in found or name not in wanted or not is_right(found[name], wanted[name])
    ]
    if not wrong:
        return 1, "as expected"
    return (1 - len(wrong) / len(names)) / 2, f"wrong, missing or extra: {', '.join(wrong)}"


def content(facts: Record, reply: str) -> tuple[float, str]:
    return _share(_pages(), lambda page, wanted: _lines(page[1]) == _lines(wanted["body"]))


def links(facts: Record, reply: str) -> tuple[float, str]:
    def linking(text: str) -> list[str]:
        return sorted(line for line in _lines(text, r"[\1](\2)") if _LINK.search(line))

    return _share(_pages(), lambda page, wanted: linking(page[1]) == linking(wanted["body"]))


def front_matter(facts: Record, reply: str) -> tuple[float, str]:
    def is_right(page: tuple[str, str], wanted: Record) -> bool:
        try:
            keys = yaml.load(page[0], yaml.BaseLoader)
        except yaml.YAMLError:
            return False
        names = ("title", "aliases", "sources", "updated")
        return isinstance(keys, dict) and all(keys.get(name) == wanted[name] for name in names)

    return _share(_pages(), is_right)


def graph(facts: Record, reply: str) -> tuple[float, str]:
    return _share(
        read_json("wiki/manifest.json")["pages"],
        lambda page, wanted: all(sorted(page[key]) == sorted(wanted[key]) for key in ("links", "backlinks")),
    )


def sources(facts: Record, reply: str) -> tuple[float, str]:
    return _share(
        read_json("wiki/manifest.json")["sources"],
        lambda note, wanted: all(note[key].split() == text.split() for key, text in wanted.items()),
        facts["sources"],
    )
