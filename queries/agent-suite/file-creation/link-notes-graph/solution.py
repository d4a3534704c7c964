"""Splits the notes outside code, regroups the sections and links first mentions in one pass."""

import csv
import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

import yaml

from deepeval_kit.agents.authoring import read, write, write_json

FENCED = r"^```[\s\S]*?^```|^~~~[\s\S]*?^~~~"
PROTECTED = rf"{FENCED}|`[^`\n]*`|^#.*|\[[^\]]*\]\([^)]*\)|https?://\S+"


def iso_date(text: str) -> str:
    for form in ("%d/%m/%Y", "%d %B %Y", "%B %d, %Y"):
        with suppress(ValueError):
            return datetime.strptime(text, form).date().isoformat()
    return text


def linked(slug: str, body: str, slugs: dict[str, str], pages: set[str], protected: str) -> tuple[str, list[str]]:
    targets: list[str] = []

    def link(found: re.Match[str]) -> str:
        target = slugs.get((found[1] or "").lower(), "")
        if target not in pages or target in (slug, *targets):
            return found[0]
        targets.append(target)
        return f"[{found[1]}]({target}.md)"

    names = "|".join(map(re.escape, sorted(slugs, key=len, reverse=True)))
    return re.sub(rf"(?im){protected}|(?<![\w-])({names})(?![\w-])", link, body), targets


def build(protected: str = PROTECTED, oldest_first: bool = True) -> None:
    glossary = {row["slug"]: row for row in csv.DictReader(read("glossary.csv").splitlines())}
    aliases = {slug: list(filter(None, row["aliases"].split("|"))) for slug, row in glossary.items()}
    slugs = {name.lower(): slug for slug, row in glossary.items() for name in (row["title"], *aliases[slug])}
    sources, sections = {}, []
    for path in sorted(Path("notes").iterdir()):
        head, *rest = re.sub(rf"(?m)({FENCED})|^## ", lambda found: found[1] or "\0", read(path)).split("\0")
        title, day, intro = head.split("\n\n", 2)
        sources[path.name] = {"title": title[2:], "date": iso_date(day.removeprefix("Date: ")), "intro": intro.strip()}
        sections += [(sources[path.name]["date"], path.name, *section.split("\n", 1)) for section in rest]
    topics: dict[str, list[tuple[str, str, str]]] = {}
    for day, file, heading, text in sorted(sections) if oldest_first else sections:
        topics.setdefault(slugs[heading.lower()], []).append((day, file, text.strip()))
    pages: dict[str, Any] = {}
    for slug, parts in topics.items():
        days, files, texts = zip(*parts, strict=True)
        body, targets = linked(slug, "\n\n".join(texts), slugs, set(topics), protected)
        keys = {
            "title": glossary[slug]["title"],
            "aliases": aliases[slug],
            "sources": list(files),
            "updated": max(days),
        }
        write(f"wiki/{slug}.md", f"---\n{yaml.safe_dump(keys)}---\n\n{body}\n")
        pages[slug] = {"links": targets}
    for slug, page in pages.items():
        page["backlinks"] = [other for other in pages if slug in pages[other]["links"]]
    write_json("wiki/manifest.json", {"pages": pages, "sources": sources})


if __name__ == "__main__":
    build()
