"""Builds a history in which what ships differs from what a plain log shows."""

from dataclasses import dataclass
from itertools import count
from pathlib import Path

from project import versioned_files

from deepeval_kit.agents.authoring import commit, git, give_facts, read, seeded, start_repository, write, write_json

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
FOLLOW_UPS = ["settle a report about", "adjust the checks in", "address a regression in", "follow up on"]
PARTS = Path("tidewatch/parts")
MEASURES = ["height", "range", "drift", "period", "swell", "lag", "offset", "slope"]
rng = seeded()
fields = iter(rng.sample([f"{a}_{b}" for a in ("mean", "peak", "low", "ebb", "neap") for b in MEASURES], 40))
numbers, days = iter(rng.sample(range(200, 999), 60)), count()
subjects = {
    kind: rng.sample([f"{verb} {topic}" for verb in verbs for topic in TOPICS], len(verbs) * len(TOPICS))
    for kind, verbs in WORDING.items()
}
sections: dict[int, str] = {}


@dataclass(frozen=True)
class Change:
    number: int
    subject: str
    code: str
    hash: str = ""

    @property
    def topic(self) -> str:
        return next(topic for topic in TOPICS if topic in self.subject)


def new_code() -> str:
    """A function whose name does not give away the change that it belongs to."""
    field, limit = next(fields), rng.randint(2, 900)
    return f'def check_{field}(reading):\n    return reading["{field}"] < {limit}\n\n\n'


def add(code: str) -> None:
    write(PARTS / f"{code[10 : code.index('(')]}.py", code)


def remove(code: str) -> None:
    (path,) = [path for path in Path("tidewatch").rglob("*.py") if code in read(path)]
    if rest := read(path).replace(code, ""):
        write(path, rest)
    else:
        path.unlink()


def gather() -> None:
    """Moves the parts into one module, after which no patch on main matches its earlier form."""
    parts = sorted(PARTS.iterdir())
    write("tidewatch/rules.py", "".join(map(read, parts)))
    for path in parts:
        path.unlink()
    commit(f"refactor: keep the rules in one module (#{next(numbers)})", day=next(days))


def change(kind: str, *, mark: str = "", body: str = "", ships: str | None = None) -> Change:
    """`ships` overrides the section that the kind implies. Empty means that it is not listed."""
    number, code = next(numbers), new_code()
    subject = f"{kind}{rng.choice(['', '(cli)', '(core)'])}{mark}: {subjects[kind].pop()} (#{number})"
    if kind in SECTIONS:
        add(code)
    else:
        write(f"docs/notes/{number}.md", subject.partition(": ")[2] + "\n")
    sections[number] = SECTIONS.get(kind, "") if ships is None else ships
    return Change(number, subject, code, commit(f"{subject}\n\n{body}", day=next(days)))


def retitled(old: Change) -> str:
    return f"fix: {rng.choice(FOLLOW_UPS)} {old.topic} (#{next(numbers)})"


def revert(old: Change, *, by_hand: bool) -> None:
    remove(old.code)
    commit(retitled(old) if by_hand else f'Revert "{old.subject}"\n\nThis reverts commit {old.hash}.', day=next(days))


def repeat(old: Change, *, by_hand: bool) -> None:
    add(old.code)
    commit(retitled(old) if by_hand else f"{old.subject}\n\n(cherry picked from commit {old.hash})", day=next(days))


def mixed(size: int) -> list[bool]:
    """Some true and some false."""
    return rng.sample([True, False, *(rng.random() < 0.6 for _ in range(size - 2))], size)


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

# The kinds of the changes on main, by their fate. They are made in a shuffled order, so position tells nothing.
fates = {
    "plain": ["feat", "fix", "perf", "docs", "chore"],
    "backported": ["fix"] * 3,
    "backport undone": ["fix"],
    "backport unreleased": ["fix"],
    "namesake on maint": ["fix"],
    "withdrawn": ["fix"],
    "undone": ["feat", rng.choice(["fix", "perf"])],
    "restored": [rng.choice(["feat", "fix"])],
}
UNSHIPPED = {"backported": "", "undone": "", "withdrawn": "Withdrawn"}
plans = [(fate, kind) for fate, kinds in fates.items() for kind in kinds]
made: dict[str, list[Change]] = {fate: [] for fate in fates}
for fate, kind in rng.sample(plans, len(plans)):
    mark = "!" if (fate, kind) == ("undone", "feat") else ""
    made[fate].append(change(kind, mark=mark, ships=UNSHIPPED.get(fate)))
tag(f"v{major + 1}.0.0-rc.1")
change("docs", body="This is not a BREAKING CHANGE: only the wording differs.")

# One branch is merged whole, one loses a change in its merge, and one is merged in name only.
BREAKING = "BREAKING CHANGE: heights are now in metres."
whole, clipped, hollow = rng.sample(["topic/gauges", "topic/satellites", "topic/buoys"], 3)
git("switch", "-qc", whole, "main")
change("feat")
change("fix", body=BREAKING * is_breaking, ships="Breaking" if is_breaking else None)
git("switch", "-qc", clipped, "main")
lost = change(rng.choice(["feat", "fix"]), ships="")
change("perf")
git("switch", "-qc", hollow, "main")
change("fix", body=BREAKING, ships="")
change("feat", ships="")

git("switch", "-q", f"maint/{major}.{minor}")
backports = [*made["backported"], *made["withdrawn"], *made["backport undone"]]
for fix, by_hand in zip(backports, [*mixed(3), rng.random() < 0.5, False], strict=True):
    repeat(fix, by_hand=by_hand)
add(new_code())
commit(f"{made['namesake on maint'][0].subject.rpartition(' ')[0]} (#{next(numbers)})", day=next(days))
revert(made["backport undone"][0], by_hand=True)
for patch in range(1, patches + 1):
    write_version(f"{major}.{minor}.{patch}")
    commit(f"chore(release): {major}.{minor}.{patch}", day=next(days))
    tag(f"v{major}.{minor}.{patch}")
repeat(made["backport unreleased"][0], by_hand=False)

git("switch", "-q", "main")
for branch in sorted([whole, clipped, hollow]):
    git("merge", "-q", "--no-ff", "--no-commit", *(["--strategy=ours"] if branch == hollow else []), branch)
    if branch == clipped:
        remove(lost.code)
    commit(f"feat: merge {branch} (#{next(numbers)})", day=next(days))
revert(made["restored"][0], by_hand=False)
gather()
undone = [released, *made["withdrawn"], *made["undone"]]
for old, by_hand in zip(rng.sample(undone, 4), mixed(4), strict=True):
    revert(old, by_hand=by_hand)
repeat(made["restored"][0], by_hand=True)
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
