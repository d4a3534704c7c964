"""Writes the module with a seeded set of upward dependencies, which decide where its functions belong."""

import json
import os
from pathlib import Path

from warehouse import warehouse_scripts

from deepeval_kit.agents.authoring import commit, fixture, give_facts, run, seeded, start_repository, write

PENCILLED = {
    "units": "StockError set_places round_money to_pieces parse_quantity describe_quantity pack_price",
    "catalog": "Item load_catalog lookup search alternatives discontinue label export",
    "ledger": "reset receive issue on_hand undo close_period",
    "reports": "valuation low_stock history stock_report audit main",
}
# For each gap in the template: the functions that it affects, and each filling with the module that it forces.
GAPS = {
    "quantity_subject": ("describe_quantity", [("sku", "units"), ("lookup(sku).name", "catalog")]),
    "pack_cost": ("pack_price", [("Decimal(cost)", "units"), ("max(Decimal(cost), lookup(sku).cost)", "catalog")]),
    "search_filter": (
        "search alternatives",
        [(" and _is_listed(sku)", "catalog"), (" and _is_available(sku)", "ledger")],
    ),
    "discontinue_guard": (
        "discontinue",
        [("item.reorder_at > 50", "catalog"), ("_is_available(sku)", "ledger"), ("history(sku)", "reports")],
    ),
    "label_detail": ("label", [("describe_quantity(sku, item.reorder_at)", "catalog"), ("on_hand(sku)", "ledger")]),
    "tag_detail": (
        "export",
        [("round_money(item.cost)", "catalog"), ("on_hand(item.sku)", "ledger"), ("len(history(item.sku))", "reports")],
    ),
    "closing_figure": ("close_period", [("len(_movements)", "ledger"), ("valuation()", "reports")]),
}
ITEMS = {
    "BOLT-6": "Short bolt",
    "BOLT-8": "Long bolt",
    "X-BOLT": "Sample bolt",
    "NUT-6": "Hex nut",
    "PIN-2": "Split pin",
}
rng = seeded()
homes = {name: module for module, names in PENCILLED.items() for name in names.split()}
fillings, forced = {}, rng.sample(list(GAPS), 3)
for gap, (affected, options) in GAPS.items():
    fillings[gap], module = rng.choice(options[1:] if gap in forced else options)
    homes |= dict.fromkeys(affected.split(), module)
source = fixture("stockroom.py.txt", box=rng.choice([12, 20, 25]), crate=rng.choice([100, 144]), **fillings)
head, decorator, *definitions, tail = source.split("\n\n\n")
definitions = [
    each for each in definitions if not each.startswith("def _is_") or source.count(each[4 : each.index("(")]) > 1
]
rng.shuffle(definitions)
# Audits register as they are defined, so that an order by layer must not happen to be the old one.
while next(each for each in definitions if each.startswith("@_audit")).count("_packs_are_even"):
    rng.shuffle(definitions)

start_repository()
write("stockroom.py", "\n\n\n".join([head, decorator, *definitions, tail]))
for name in ("catalog", "winter"):
    rows = "".join(
        f"{sku},{title},{rng.randint(50, 9000) / 1000},{rng.randint(5, 40)}\n" for sku, title in ITEMS.items()
    )
    write(f"data/{name}.csv", f"sku,name,cost,reorder_at\n{rows}")
write("tests/__init__.py", "")
write("tests/test_stockroom.py", fixture("test_stockroom.py.txt"))
scripts, unusual = warehouse_scripts(rng)
for name, text in scripts.items():
    write(f"scripts/{name}.py", text)
commit("Add the stockroom")
table = "\n".join(f"| `{module}.py` | {', '.join(sorted(names.split()))} |" for module, names in PENCILLED.items())
write("PLAN.md", fixture("PLAN.md", table=table))
base = commit("Plan the split", day=1)
probed = run("python", str(Path(os.environ["TASK_FOLDER"], "hidden", "probe.py")), str(Path.cwd()))
probed.check_returncode()
ran = run("python", str(Path(os.environ["TASK_FOLDER"], "hidden", "run_scripts.py")), *unusual)
printed = json.loads(ran.stdout)
assert not any("FAILED" in text for text in printed.values()), printed
give_facts(base=base, printed=printed, homes=homes, behaviour=probed.stdout.splitlines())
