"""Follows RELEASING.md by comparing main's code with the highest release's, and tracing each difference."""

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


def functions(revision: str) -> set[str]:
    return set(re.findall(r"def (\w+)", git("grep", "-h", "^def ", revision, "--", "tidewatch")))


def published() -> set[str]:
    return functions(releases()[-1])


def on_main() -> set[str]:
    return functions("main")


def shipping() -> dict[str, list[str]]:
    log = git("log", "--no-merges", "--topo-order", "--reverse", "--patch", "--format=%x00%B%x01", "main")
    origins: dict[str, str] = {}
    for entry in log.split("\0")[1:]:
        message, patch = entry.split("\1")
        for name in re.findall(r"^\+def (\w+)", patch, re.MULTILINE):
            origins.setdefault(name, message)
    now, then = on_main(), published()
    sections: dict[str, list[str]] = {"Breaking": [], "Added": [], "Fixed": [], "Withdrawn": []}
    for name, message in origins.items():
        kind, _, description = message.splitlines()[0].partition(": ")
        is_breaking = kind.endswith("!") or "\nBREAKING CHANGE:" in message
        section = "Breaking" if is_breaking else SECTIONS.get(kind.partition("(")[0])
        if name in then - now:
            sections["Withdrawn"].append(description)
        elif name in now - then and section:
            sections[section].append(description)
    return {section: bullets for section, bullets in sections.items() if bullets}


def bumped(sections: dict[str, list[str]]) -> str:
    highest = parsed(releases()[-1])
    place = min(2, (0 if "Breaking" in sections else 1 if "Added" in sections else 2) + (highest[0] == 0))
    return ".".join(map(str, (*highest[:place], highest[place] + 1, 0, 0)[:3]))


def packed(major: int, minor: int, patch: int) -> list[str]:
    """The other forms that earlier release commits changed."""
    return [f"TW_BUILD 0x{major:02x}{minor:02x}{patch:02x}", f"code={major * 10_000 + minor * 100 + patch}"]


def restated(text: str, old: str, new: str) -> str:
    text = re.sub(CURRENT.format(re.escape(old)), rf"\g<1>{new}", text).replace("NEXT_VERSION", new)
    for before, after in zip(packed(*parsed(old)), packed(*parsed(new)), strict=True):
        text = text.replace(before, after)
    return text.replace(str(parsed(old)), str(parsed(new))).replace(old.replace(".", "_"), new.replace(".", "_"))


def main() -> None:
    last = releases("--merged", "main")[-1]
    sections = shipping()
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
