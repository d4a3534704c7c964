"""Records what the right package does, then plants faults in every module."""

import json
from pathlib import Path

from faults import FAULTS
from samples import make_accounts, make_book, make_calls, make_usage

from deepeval_kit.agents.authoring import fixture, private, read, run, seeded, write, write_json

SAMPLE_TOTAL = """
import json
from billing.invoices import invoices
from billing.usage import read_usage
book, events = json.load(open("data/book.json")), read_usage(open("data/usage.csv").read())
accounts = json.load(open("data/accounts.json"))
print(sum(each["due"] for account in accounts for each in invoices(account, book, events, 6)))
"""
rng = seeded()

write("SPEC.md", fixture("SPEC.md"))
write("pytest.ini", "[pytest]\npythonpath = .\n")
write("billing/__init__.py", "")
for module in FAULTS:
    write(f"billing/{module}.py", fixture(f"billing/{module}.py.txt"))
write_json("data/book.json", make_book(rng))
write_json("data/accounts.json", make_accounts(rng, 8))
write("data/usage.csv", make_usage(rng, 8))
write("tests/test_samples.py", fixture("test_samples.py.txt", total=int(run("python", "-c", SAMPLE_TOTAL).stdout)))

calls = make_calls(rng)
everything = json.dumps([call for each in calls.values() for call in each])
results = iter(json.loads(run("python", str(Path(__file__).parent / "hidden/probe.py"), stdin=everything).stdout))
for module, each in calls.items():
    write(private() / f"{module}.json", json.dumps({"calls": each, "results": [next(results) for _ in each]}))

doubled = ["usage", "invoices", *rng.sample(list(FAULTS)[1:-1], 2)]
for module, faults in FAULTS.items():
    text = read(f"billing/{module}.py")
    for right, wrong in rng.sample(faults, 2 if module in doubled else 1):
        text = text.replace(right, wrong)
    write(f"billing/{module}.py", text)
