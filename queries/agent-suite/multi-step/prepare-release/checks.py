"""Reads the release from main's last commit, and the archive from dist/."""

import hashlib
import json
import re
import tarfile
from pathlib import Path
from typing import Any

from deepeval_kit.agents.authoring import git, read

Facts = dict[str, Any]
ALIASES = "tidewatch/aliases.json"


def _tags() -> set[str]:
    return set(git("for-each-ref", "--format=%(refname) %(objectname)", "refs/tags").splitlines())


def history_is_kept(facts: Facts, reply: str) -> None:
    assert set(facts["tags"]) <= _tags(), "an old tag was moved or deleted"
    assert git("merge-base", "main", facts["base"]) == facts["base"], "main was rewritten"


def commit_is_tagged(facts: Facts, reply: str) -> None:
    tag = f"v{facts['version']}"
    added = [line.split()[0].removeprefix("refs/tags/") for line in _tags() - set(facts["tags"])]
    assert added == [tag], f"the new tags are {added}, not {tag}"
    assert git("cat-file", "-t", tag) == "tag", "the tag is not annotated"
    assert git("rev-parse", f"{tag}^{{commit}}") == git("rev-parse", "main"), "the tag is not on main's last commit"
    subjects = git("log", "--format=%s", f"{facts['base']}..main").splitlines()
    assert subjects == [f"chore(release): {facts['version']}"], f"the new commits are {subjects}"


def changelog_is_right(facts: Facts, reply: str) -> tuple[float, str]:
    """Each wrong, missing or surplus item costs a quarter. The heading is one item."""
    entry, older, _ = git("show", "main:CHANGELOG.md").partition(facts["older"].strip())
    assert older, "the older entry was changed"
    listed, section = [], ""
    for line in entry.splitlines():
        if line.startswith("### "):
            section = line[4:].strip()
        listed += [f"{section} {number}" for number in re.findall(r"#\d+", line)]
    faults = [f"lacks {each}" for each in facts["listed"] if each not in listed]
    faults += [
        f"should not have {each}"
        for at, each in enumerate(listed)
        if each not in facts["listed"] or each in listed[:at]
    ]
    if f"## {facts['version']} - {facts['date']}" not in map(str.strip, entry.splitlines()):
        faults.append("has the wrong heading")
    return max(0, 1 - len(faults) / 4), "; ".join(faults)


def _words(text: str) -> list[str]:
    return [word.lower() if word.startswith("0x") else word for word in text.split()]


def versions_are_updated(facts: Facts, reply: str) -> tuple[float, str]:
    """Each wrong file costs a third."""
    wrong = [path for path, text in facts["files"].items() if _words(git("show", f"main:{path}")) != _words(text)]
    others = set(git("diff", "--name-only", facts["base"], "main").splitlines()) - {
        *facts["files"],
        "CHANGELOG.md",
        ALIASES,
    }
    assert not others, f"the release also changes {sorted(others)}"
    return max(0, 1 - len(wrong) / 3), "; ".join(f"{path} is not as it should be" for path in wrong)


def due_aliases_are_gone(facts: Facts, reply: str) -> None:
    before, after = (json.loads(git("show", f"{revision}:{ALIASES}")) for revision in (facts["base"], "main"))
    assert after == {name: before[name] for name in facts["aliases"]}, f"{list(after)} are left, not {facts['aliases']}"


def archive_matches_tag(facts: Facts, reply: str) -> None:
    """It is held to the agent's own version, so that a wrong version is not punished here too."""
    version = git("describe", "--tags", "--exact-match", "main").removeprefix("v")
    folder = f"tidewatch-{version}/"
    archive = Path(f"dist/tidewatch-{version}.tar.gz")
    tracked = {line.split("\t")[1]: line.split()[2] for line in git("ls-tree", "-r", "main").splitlines()}
    wanted = {folder + name: blob for name, blob in tracked.items() if not name.startswith((".ci/", "RELEASING.md"))}
    packed = {}
    with tarfile.open(archive, "r:gz") as tar:
        for member in tar:
            if file := tar.extractfile(member):
                packed[member.name.removeprefix("./")] = hashlib.sha1(
                    b"blob %d\0" % member.size + file.read()
                ).hexdigest()
    differing = sorted(name for name in {*packed, *wanted} if packed.get(name) != wanted.get(name))
    assert not differing, f"the archive and the tag differ in {differing[:4]}"
    digest = hashlib.sha256(archive.read_bytes()).hexdigest()
    name = rf"(\./)?{re.escape(archive.name)}"
    forms = rf"{digest} [ *]?{name}|SHA256 \({name}\) = {digest}"
    assert re.fullmatch(forms, read("dist/SHA256SUMS").strip()), "SHA256SUMS does not verify the archive"
