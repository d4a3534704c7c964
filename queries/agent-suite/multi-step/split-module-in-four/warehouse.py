"""The warehouse's scripts. Most use the public names, and a few rely on stockroom being one namespace."""

from random import Random

# One of each group is drawn. Most of them go wrong silently after a plain split.
LIBERTIES = [
    [
        'setattr(M, "_places", 3)\nprint(M.stock_report())',
        'M._last_number = 7000\nprint(M.receive("PIN-2", "4"), M.stock_report())',
    ],
    [
        'M.close_period()\nM.receive("PIN-2", "4")\nprint(getattr(M, "_movements", []))',
        'M.load_catalog("winter.csv")\nprint([item.cost for item in M._items.values()])',
    ],
    [
        "plain = M.round_money\nM.round_money = lambda amount: plain(amount * 2)\n"
        'print(M.label("BOLT-8"), M.valuation())',
        'counted = M.on_hand\nM.on_hand = lambda sku: counted(sku) + 100\nprint(M.low_stock(), M.issue("PIN-2", "9"))',
    ],
    [
        'tidy = M._clean\nM._clean = lambda sku: tidy(sku.removeprefix("old/"))\n'
        'print(M.lookup("old/bolt 8").sku, M.on_hand("old/bolt 8"), M.history("old/bolt 8"))',
        'M._PACKS = {**M._PACKS, "box": 7}\nprint(M.parse_quantity("2 box"), M.describe_quantity("NUT-6", 30))',
    ],
    [
        "import pickle\n\n# The depot loads this with its own copy of stockroom.py.\n"
        'print(pickle.dumps(M.lookup("NUT-6"), 0).hex())',
        "import hashlib\nimport pickle\n\n"
        'print("label cache key", hashlib.sha256(pickle.dumps(M.lookup("NUT-6"), 0)).hexdigest())',
    ],
]
READINGS = ["M.valuation()", "M.low_stock()", "M.stock_report()", 'M.label("NUT-6")', 'M.history("BOLT-8")']
PLACES = ["dock", "yard", "annex", "counter", "van", "loft", "cage", "bay"]
JOBS = ["intake", "count", "summary", "handover", "review", "tally", "returns", "weekly"]


def warehouse_scripts(rng: Random) -> tuple[dict[str, str], list[str]]:
    """The scripts by name, and the names of those that take liberties."""
    names = rng.sample([f"{place}_{job}" for place in PLACES for job in JOBS], 60)
    unusual = {name: rng.choice(group) for name, group in zip(names, LIBERTIES, strict=False)}
    scripts = {}
    for name in names:
        alias = rng.choice(["stockroom", "stock", "sr", "store"])
        lines = [f"import stockroom as {alias}".removesuffix(" as stockroom"), "", "M.load_catalog()"]
        for sku in ("BOLT-8", "NUT-6", *rng.sample(["BOLT-6", "BOLT-8", "NUT-6", "X-BOLT"], 3)):
            lines.append(f'M.receive("{sku}", "{rng.randint(1, 9)} {rng.choice(["each", "pair", "box"])}")')
        lines += [unusual.get(name, ""), *(f"print({each})" for each in rng.sample(READINGS, 2))]
        scripts[name] = "\n".join(lines).replace("M.", f"{alias}.").replace("(M,", f"({alias},") + "\n"
    return scripts, list(unusual)
