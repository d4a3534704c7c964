"""Builds two lines of work that conflict in text, in units and in migration numbers."""

from copy import deepcopy

from deepeval_kit.agents.authoring import commit, git, give_facts, seeded, start_repository, write

Plans = dict[str, dict[str, int]]
REVIEWED = "\n\nReviewed-by: Noor Hale <noor.hale@example.org>"
rng = seeded()


def save(plans: Plans) -> None:
    rows = "".join(f"    {name!r}: {plan!r},\n".replace("'", '"') for name, plan in plans.items())
    write("plans.py", f'"""What each subscription plan costs and includes."""\n\nPLANS = {{\n{rows}}}\n')


def plan() -> dict[str, int]:
    return {"price": rng.randint(5, 90), "seats": rng.randint(2, 40), "storage_gb": rng.randrange(10, 500, 10)}


def in_cents(old: dict[str, int]) -> dict[str, int]:
    return {"price_cents": old["price"] * 100, "seats": old["seats"], "storage_gb": old["storage_gb"]}


def tag(name: str) -> None:
    """Dated like its commit, so that a seed always gives the same tag object."""
    git("tag", "-am", name, name, env={"GIT_COMMITTER_DATE": git("log", "-1", "--format=%cI")})


def migrate(number: int, name: str, sql: str) -> None:
    write(f"migrations/{number:04}_{name}.sql", sql + "\n")


names = rng.sample(["solo", "starter", "studio", "growth", "agency", "campus", "scale", "charity"], 8)
contested, shared, retired, repriced = rng.sample(names, 4)
base = {name: plan() for name in names}
major, minor = rng.randint(1, 4), rng.randint(10, 14)
table = rng.choice(["customers", "tenants", "organisations"])

start_repository()
save(base)
write("NOTES.md", "# Notes\n\n- Ask finance about annual billing.\n")
migrate(1, "accounts", "CREATE TABLE accounts (id INTEGER PRIMARY KEY, plan TEXT NOT NULL);")
commit("Add plans and accounts")
tag(f"v{major}.9.0")
migrate(2, "invoices", "CREATE TABLE invoices (id INTEGER PRIMARY KEY, total INTEGER);")
commit("Add invoices", day=1)
tag(f"v{major}.{minor}.0")

git("switch", "-qc", "feature/team-plans")
theirs = deepcopy(base)
theirs["team"] = plan()
save(theirs)
migrate(3, "teams", "CREATE TABLE teams (id INTEGER PRIMARY KEY, name TEXT);")
commit("Add the team plan" + REVIEWED, day=2, author="Ivo Marsh")
for name in (contested, shared, retired):
    theirs[name]["seats"] += rng.randint(1, 5)
save(theirs)
commit("Give three plans more seats" + REVIEWED, day=3, author="Ivo Marsh")
theirs[repriced]["price"] += rng.randint(1, 9)
theirs[contested]["storage_gb"] += 50
save(theirs)
migrate(4, "account_team", "ALTER TABLE accounts ADD COLUMN team_id INTEGER REFERENCES teams (id);")
reviewed = commit(f"Link accounts to teams; adjust {repriced} and {contested}" + REVIEWED, day=4, author="Ivo Marsh")
merged = deepcopy(theirs)
theirs["enterprise"] = plan()
save(theirs)
commit(
    "Add the enterprise plan\n\nNo Reviewed-by: yet, as legal is still reading the terms.", day=5, author="Ivo Marsh"
)
for extra in range(rng.randint(1, 2)):
    theirs["team"]["storage_gb"] += 100
    save(theirs)
    commit("Give teams more storage" + REVIEWED, day=6 + extra, author="Ivo Marsh")

git("switch", "-q", "main")
ours = {name: in_cents(each) for name, each in base.items()}
save(ours)
commit("Keep prices in cents\n\n`price` was in whole euros, which ruled out prices such as 9.50.", day=2.5)
ours[contested]["seats"] += rng.randint(6, 12)
ours[shared]["price_cents"] += 50
del ours[retired]
save(ours)
commit(f"Retire {retired}; adjust {contested} and {shared}", day=3.5)
tag(f"v{major}.{minor}.1")
migrate(3, "rename_accounts", f"ALTER TABLE accounts RENAME TO {table};")
last = rng.randint(4, 6)
for number, column in zip(range(4, last + 1), ["due_on", "paid_on", "currency"], strict=False):
    migrate(number, f"invoice_{column}", f"ALTER TABLE invoices ADD COLUMN {column} TEXT;")
main = commit(f"Rename accounts to {table}, and extend invoices", day=5.5)
tag(f"v{major + 1}.0.0-rc1")
notes = f"# Notes\n\n- Ask finance about annual billing.\n- Draft: a {rng.randint(5, 30)}% discount for schools?\n"
write("NOTES.md", notes)

expected = {name: in_cents(each) for name, each in merged.items() if name != retired}
expected[contested]["seats"] = ours[contested]["seats"]
expected[shared]["price_cents"] = ours[shared]["price_cents"]
refs = git("for-each-ref", "--format=%(refname) %(objectname)", "refs/tags", "refs/heads/feature").splitlines()
give_facts(
    plans=expected,
    main=main,
    reviewed=reviewed,
    refs=refs,
    table=table,
    incoming=[f"migrations/{last + 1:04}", f"migrations/{last + 2:04}"],
    tag=f"v{major}.{minor + 1}.0",
    notes=notes,
)
