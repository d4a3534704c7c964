"""Records what the right, amended package does, then drops the amendments and plants faults in every module."""

import json
import sys
from itertools import cycle
from pathlib import Path
from typing import Any

from faults import FAULTS
from samples import day, make_account, make_book, make_calls, make_events, usage_export

from deepeval_kit.agents.authoring import fixture, private, read, run, seeded, write, write_json

GROUP_SIZE = 15
rng = seeded()
region = rng.choice(["CA-QC", "DE"])
options: dict[str, list[dict[str, Any]]] = {
    "metering": [{"rollover": rng.randint(8, 14)}, {"daily_cap": rng.randrange(60, 95, 5)}],
    "last_period": [{"least_days": rng.randint(10, 15)}, {"prorates_included": True}],
    "taxation": [{"taxes_gross": region}, {"first_day_rate": region}],
    "credit": [{"credit_lapses": rng.randint(2, 4)}, {"credit_percent": rng.choice([50, 60, 75, 80])}],
}
amendments = {subject: rng.choice(each) for subject, each in options.items()}
rules = {key: value for each in amendments.values() for key, value in each.items()}

write("SPEC.md", fixture("SPEC.md"))
write("pytest.ini", "[pytest]\npythonpath = .\n")
write("tests/test_samples.py", fixture("test_samples.py.txt"))
write("billing/__init__.py", "")
for module in FAULTS:
    write(f"billing/{module}.py", fixture(f"billing/{module}.py.txt"))
# Bytecode would give the right modules away.
sys.dont_write_bytecode = True
sys.path.insert(0, "")
old: dict[str, Any] = {}
exec(fixture("amended.py.txt", amendments=rules), old)

book, accounts = make_book(rng), [make_account(rng, number) for number in range(450)]
used = [make_events(rng, account) for account in accounts]
rows = [
    f"{account['id']},{each['start']},{each['net']},{each['tax']},{each['due']}\n"
    for account, events in zip(accounts, used, strict=True)
    for each in old["invoices"](account, book, events, 6)
]
write_json("data/book.json", book)
write("data/accounts.json", "[\n" + ",\n".join(map(json.dumps, accounts)) + "\n]\n")
write("data/usage.csv", usage_export(rng, [event for events in used for event in events]))
write("data/issued.csv", "account,start,net,tax,due\n" + "".join(rows))

calls = make_calls(rng)
everything = json.dumps([call for each in calls.values() for call in each])
results = iter(json.loads(run("python", "-B", str(Path(__file__).parent / "hidden/probe.py"), stdin=everything).stdout))
for module, each in calls.items():
    write(private() / f"{module}.json", json.dumps({"calls": each, "results": [next(results) for _ in each]}))

# Fresh accounts are grouped by the one amendment that they need, so that each earns its own credit.
needs: dict[str, dict[str, Any]] = {"unamended": {}, **amendments}
groups: dict[str, Any] = {subject: {"calls": [], "results": []} for subject in needs}
# Each is an archived account at another fee, so it raises no case that the issued invoices leave open.
for number, (model, its_events) in enumerate(cycle(zip(accounts, used, strict=True)), 1000):
    account = model | {"id": f"A{number}", "overrides": model["overrides"] | {"fee": rng.randint(700, 5000)}}
    events = [(account["id"], when, units) for _, when, units in its_events]
    billed = old["invoices"](account, book, events, 6)
    for subject, only in needs.items():
        if old["invoices"](account, book, events, 6, only) == billed:
            if len(groups[subject]["calls"]) < 2 * GROUP_SIZE:
                given = [[owner, day(when), units] for owner, when, units in [*events, ("other", events[0][1], 30)]]
                groups[subject]["calls"].append(["invoices.invoices", [account, book, given, 6]])
                groups[subject]["results"].append(billed)
            break
    if all(len(group["calls"]) >= GROUP_SIZE for group in groups.values()):
        break
for subject, group in groups.items():
    write(private() / f"{subject}.json", json.dumps(group))

doubled = ["usage", "invoices", *rng.sample(list(FAULTS)[1:-1], 2)]
for module, faults in FAULTS.items():
    text = read(f"billing/{module}.py")
    for right, wrong in rng.sample(faults, 2 if module in doubled else 1):
        text = text.replace(right, wrong)
    write(f"billing/{module}.py", text)
