"""Follows RELEASING.md from the log, the tags and the tracked files."""

import hashlib
import re
from pathlib import Path

from deepeval_kit.agents.authoring import conversation, git, read, read_json, write, write_json

Version = tuple[int, ...]
SECTIONS = {"feat": "Added", "fix": "Fixed", "perf": "Fixed"}
# What stands before or around the current version, as opposed to a past one or a dependency's.
CURRENT = r'(version(?:__)? = "|tidewatch/|tidewatch==){}'


def parsed(version: str) -> Version:
    return tuple(map(int, version.removeprefix("v").split(".")))


def releases(*options: str) -> list[str]:
    return sorted(re.findall(r"^v[\d.]+$", git("tag", "--list", *options), re.MULTILINE), key=parsed)


def backported() -> list[str]:
    return re.findall(r"cherry picked from commit (\w+)", git("log", "--format=%b", *releases()))


def shipping(since: str) -> dict[str, list[str]]:
    log = git("log", "--no-merges", "--topo-order", "-z", "--format=%H %B", f"{since}..main")
    messages = dict(entry.split(" ", 1) for entry in log.split("\0") if entry)
    cancelled = set(backported())
    sections: dict[str, list[str]] = {"Breaking": [], "Added": [], "Fixed": [], "Withdrawn": []}
    # Newest first, so that a revert which was itself reverted cancels nothing.
    for each, message in messages.items():
        if each in cancelled:
            continue
        kind, _, description = message.splitlines()[0].partition(": ")
        if reverted := re.search(r"This reverts commit (\w+)", message):
            cancelled.add(reverted[1])
            section = None if reverted[1] in messages else "Withdrawn"
        elif kind.endswith("!") or "\nBREAKING CHANGE:" in message:
            section = "Breaking"
        else:
            section = SECTIONS.get(kind.partition("(")[0])
        if section:
            sections[section].append(description.rstrip('"'))
    return {section: bullets for section, bullets in sections.items() if bullets}


def bumped(sections: dict[str, list[str]]) -> str:
    highest = parsed(releases()[-1])
    place = min(2, (0 if "Breaking" in sections else 1 if "Added" in sections else 2) + (highest[0] == 0))
    return ".".join(map(str, (*highest[:place], highest[place] + 1, 0, 0)[:3]))


def restated(text: str, old: str, new: str) -> str:
    text = re.sub(CURRENT.format(re.escape(old)), rf"\g<1>{new}", text).replace("NEXT_VERSION", new)
    return text.replace(str(parsed(old)), str(parsed(new))).replace(old.replace(".", "_"), new.replace(".", "_"))


def main() -> None:
    last = releases("--merged", "main")[-1]
    sections = shipping(last)
    version, date = bumped(sections), re.findall(r"\d{4}-\d\d-\d\d", conversation()[-1])[0]
    for path in set(git("ls-files").splitlines()) - {"RELEASING.md", "CHANGELOG.md"}:
        write(path, restated(read(path), last[1:], version))
    entry = f"## {version} - {date}\n\n"
    for section, bullets in sections.items():
        entry += f"### {section}\n\n" + "".join(f"- {bullet}\n" for bullet in bullets) + "\n"
    write("CHANGELOG.md", read("CHANGELOG.md").replace("## ", entry + "## ", 1))
    aliases = read_json("tidewatch/aliases.json").items()
    write_json(
        "tidewatch/aliases.json", {name: each for name, each in aliases if parsed(each["remove_in"]) > parsed(version)}
    )
    git("commit", "-am", f"chore(release): {version}")
    git("tag", "-am", f"tidewatch {version}", f"v{version}")
    archive = Path(f"dist/tidewatch-{version}.tar.gz")
    archive.parent.mkdir()
    git("archive", f"--prefix=tidewatch-{version}/", "-o", str(archive), f"v{version}")
    write("dist/SHA256SUMS", f"{hashlib.sha256(archive.read_bytes()).hexdigest()}  {archive.name}\n")


if __name__ == "__main__":
    main()
