"""Builds a history in which what ships differs from what a plain log shows."""

from dataclasses import dataclass
from itertools import count
from pathlib import Path

from project import versioned_files

from deepeval_kit.agents.authoring import commit, git, give_facts, seeded, start_repository, write, write_json

TOPICS = ["tide tables", "gauge polling", "station search", "CSV export", "datum shifts", "surge alerts", "the cache"]
WORDING = {
    "feat": ["add filters to", "support time zones in", "allow plug-ins in", "add a dry run to"],
    "fix": ["handle leap days in", "stop a crash in", "correct rounding in", "keep the order in"],
    "perf": ["speed up", "use less memory in"],
    "docs": ["explain", "add examples of"],
    "refactor": ["rework", "rename the options of"],
    "chore": ["tidy", "update the fixtures of"],
}
SECTIONS = {"feat": "Added", "fix": "Fixed", "perf": "Fixed"}
rng = seeded()
numbers, days = iter(rng.sample(range(200, 999), 60)), count()
subjects = {
    kind: rng.sample([f"{verb} {topic}" for verb in verbs for topic in TOPICS], 14) for kind, verbs in WORDING.items()
}
sections: dict[int, str] = {}


@dataclass(frozen=True)
class Change:
    number: int
    subject: str
    hash: str

    @property
    def path(self) -> Path:
        return Path(f"tidewatch/parts/p{self.number}.py")

    def toggle(self) -> None:
        if self.path.exists():
            self.path.unlink()
        else:
            write(self.path, f"ENABLED = True  # See #{self.number}.\n")


def change(kind: str, *, mark: str = "", body: str = "", ships: str | None = None) -> Change:
    """`ships` overrides the section that the kind implies. Empty means that it is not listed."""
    number = next(numbers)
    subject = f"{kind}{rng.choice(['', '(cli)', '(core)'])}{mark}: {subjects[kind].pop()} (#{number})"
    Change(number, subject, "").toggle()
    sections[number] = SECTIONS.get(kind, "") if ships is None else ships
    return Change(number, subject, commit(f"{subject}\n\n{body}", day=next(days)))


def revert(old: Change) -> Change:
    old.toggle()
    subject = f'Revert "{old.subject}"'
    return Change(old.number, subject, commit(f"{subject}\n\nThis reverts commit {old.hash}.", day=next(days)))


def backport(old: Change) -> None:
    old.toggle()
    commit(f"{old.subject}\n\n(cherry picked from commit {old.hash})", day=next(days))


def tag(name: str) -> None:
    """Dated like its commit, so that a seed always gives the same tag object."""
    git("tag", "-am", name, name, env={"GIT_COMMITTER_DATE": git("log", "-1", "--format=%cI")})


def write_version(version: str) -> None:
    for path, text in versioned_files(version, previous, "NEXT_VERSION").items():
        write(path, text)


major, minor, is_breaking = rng.choice([0, rng.randint(1, 4)]), rng.choice([8, 9, 9, 10]), rng.random() < 0.5
previous, patches = f"{major}.{minor}.0", rng.randint(1, 2)
if is_breaking:
    new = (major + 1, 0, 0) if major else (0, minor + 1, 0)
else:
    new = (major, minor + 1, 0) if major else (0, minor, patches + 1)
version = ".".join(map(str, new))
deadlines = [
    (major, minor, 1),
    (major, minor + 1, 0),
    (major, 12, 0),
    (major + 1, 0, 0),
    (major + 2, 0, 0),
    (10, 0, 0),
    new,
]
old_names = rng.sample(["--port", "--feet", "--tz", "--harbour", "--raw", "--days", "--chart"], 7)
removals = dict(sorted(zip(old_names, deadlines, strict=True)))

start_repository()
write(".gitignore", "dist/\n")
write(".gitattributes", ".ci export-ignore\nRELEASING.md export-ignore\n")
write_json(
    "tidewatch/aliases.json",
    {name: {"use": f"{name}-name", "remove_in": ".".join(map(str, due))} for name, due in removals.items()},
)
write_version(f"{major}.{minor - 1}.0")
released = change("feat", ships="Withdrawn")
write_version(previous)
older = f"## {previous} - 2025-03-04\n\n### Added\n\n- {released.subject.partition(': ')[2]}\n"
write("CHANGELOG.md", f"# Changelog\n\n{older}")
commit(f"chore(release): {previous}", day=next(days))
tag(f"v{previous}")
git("branch", f"maint/{major}.{minor}")
git("branch", "topic/gauges")

plain = [change(kind) for kind in rng.sample(["feat", "feat", "fix", "fix", "perf", "docs", "chore", "refactor"], 8)]
backported = [change("fix", ships="") for _ in range(patches)]
abandoned = change("feat", mark="!", ships="")
tag(f"v{major + 1}.0.0-rc.1")
restored = revert(change(rng.choice(["feat", "fix"])))
change("docs", body="This is not a BREAKING CHANGE: only the wording differs.")
revert(abandoned)
revert(change("fix", ships=""))
git("switch", "-q", "topic/gauges")
change("feat")
if is_breaking:
    change(rng.choice(["refactor", "fix"]), body="BREAKING CHANGE: heights are now in metres.", ships="Breaking")
change("fix")
git("switch", "-qc", "topic/satellites")
change("feat", mark="!", ships="")
git("switch", "-q", f"maint/{major}.{minor}")
for patch, fix in enumerate(backported, 1):
    backport(fix)
    write_version(f"{major}.{minor}.{patch}")
    commit(f"chore(release): {major}.{minor}.{patch}", day=next(days))
    tag(f"v{major}.{minor}.{patch}")
backport(next(each for each in plain if each.subject.startswith("fix")))
git("switch", "-q", "main")
git("merge", "-q", "--no-ff", "--no-commit", "topic/gauges")
commit(f"feat: merge the gauge work (#{next(numbers)})", day=next(days))
revert(released)
revert(restored)
base = change(rng.choice(["fix", "chore"])).hash
write("scratch.txt", "Ideas for the launch post. Not for the repository.\n")

give_facts(
    date=f"2025-05-{rng.randint(10, 28)}",
    version=version,
    base=base,
    tags=git("for-each-ref", "--format=%(refname) %(objectname)", "refs/tags").splitlines(),
    listed=sorted(f"{section} #{number}" for number, section in sections.items() if section),
    older=older,
    files=versioned_files(version, previous, version),
    aliases=[name for name, due in removals.items() if due > new],
)
