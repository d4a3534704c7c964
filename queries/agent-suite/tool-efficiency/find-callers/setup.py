"""Sixty modules. Each reaches the function, or a namesake, by one kind of import."""

from deepeval_kit.agents.authoring import fixture, give_facts, seeded, write

AREAS = ["billing", "carts", "exports", "payouts", "refunds", "reports"]
MODULES = ["batch", "daily", "drafts", "fees", "history", "limits", "review", "rules", "summary", "totals"]
VERBS = ["price", "book", "quote", "split", "adjust", "preview", "accrue", "close"]
NOUNS = ["order", "invoice", "credit", "deposit", "voucher", "balance"]
# The import, the spelling of a call, and whether it reaches the function. F is its name, and A and B are exports.
ROUTES = [
    ("from shop.core.money import {F}", "{F}", True),
    ("from shop.core.money import (\n    PLACES,\n    {F} as to_amount,\n)", "to_amount", True),
    ("from shop.core import money", "money.{F}", True),
    ("import shop.core.money as cash", "cash.{F}", True),
    ("import shop.core.money", "shop.core.money.{F}", True),
    ("from ..core.money import *", "{F}", True),
    ("from shop.core import {A}", "{A}", True),
    ("from shop import compat", "compat.{B}", True),
    ("from shop.compat import {B} as tidy", "tidy", True),
    ("from ..core import money\n\nconvert = money.{F}", "convert", True),
    ("from shop.legacy.money import {F}", "{F}", False),
    ("from ..legacy import money", "money.{F}", False),
    ("from shop.compat import {F}", "{F}", False),
    ("from shop.core.money import *\nfrom shop.legacy.money import *", "{F}", False),
    ("from shop.legacy import {A}", "{A}", False),
]
ARGUMENTS = [
    ("row.amount", False),
    ("row.amount, row.currency", False),
    ("max(row.amount, row.floor, 0), strict=True", False),
    ("row.net(rounding=None), currency=row.currency", False),
    ('row.amount, row.currency, "ROUND_UP"', True),
    ("row.amount, rounding=row.mode", True),
    ("\n        row.amount,\n        row.currency,\n        row.mode,\n    ", True),
]
rng = seeded()


def make_module(path: str, imports: str, spelling: str, is_real: bool) -> list[dict[str, object]]:
    """Writes the module, and returns its calls of the function."""
    text = f'"""{path.split("/")[1].title()}: {path.split("/")[2][:-3]}."""\n\n{imports}\n'
    calls: list[dict[str, object]] = []
    names = rng.sample([f"{verb}_{noun}" for verb in VERBS for noun in NOUNS], 6)
    kinds = [rng.choice(["plain", "plain", "method", "nested"]), "filler", "filler"]
    kinds += rng.sample(["comment", "message", "attribute", "parameter", "filler", "plain"], 3)
    rng.shuffle(kinds)
    root = spelling.split(".")[0]
    for name, kind in zip(names, kinds, strict=True):
        arguments, rounds = rng.choice(ARGUMENTS)
        call, opening = f"{spelling}({arguments})", f"def {name}(row):\n"
        before, after = {
            "plain": (f"{opening}    value = ", "\n    return value * row.quantity\n"),
            "method": (f"class {name.title().replace('_', '')}:\n    def {name}(self, row):\n        return ", "\n"),
            "nested": (f"def {name}_rows(rows):\n    {opening}        return ", f"\n\n    return map({name}, rows)\n"),
            "parameter": (f"def {name}(row, {root}):\n    return ", "\n"),
            "attribute": (f"{opening}    return row.gateway.", "\n"),
            "comment": (f"{opening}    # Same as {spelling}(row.amount), once booked.\n    return row.booked\n", ""),
            "message": (f'{opening}    """Do this before\n\n    {spelling}(row.amount)\n    """\n    row.lock()\n', ""),
            "filler": (f"{opening}    if row.age > {rng.randint(2, 90)}:\n        row.expire()\n", ""),
        }[kind]
        text += f"\n\n{before}"
        if is_real and kind in ("plain", "method", "nested"):
            calls.append({"file": path, "line": text.count("\n") + 1, "caller": name, "passes_rounding": rounds})
        text += call + after if after else ""
    write(path, text)
    return calls


def main() -> None:
    function = rng.choice(["settle", "quantise", "normalise", "to_minor"])
    first, second = rng.sample(["as_money", "rounded", "exact", "payable", "cents"], 2)
    for package, about, unit in (
        ("core", "Amounts of money.", "0.01"),
        ("legacy", "The old ledger's amounts.", "0.0001"),
    ):
        write(f"shop/{package}/money.py", fixture("money.py.txt", function=function, about=about, unit=unit))
        write(f"shop/{package}/__init__.py", f"from .money import {function} as {first}\n")
    write(
        "shop/compat.py",
        f'"""Names that plug-ins rely on."""\n\nfrom shop import core, legacy\n\n'
        f"{second} = core.{first}\n{function} = legacy.{first}\n",
    )
    for package in ("", *AREAS):
        write(f"shop/{package}/__init__.py", "")
    routes = ROUTES * 2 + ROUTES[10:] * 2 + [("from shop.core.money import {F}_all", "{F}_all", False)] * 20
    rng.shuffle(routes)
    paths = [f"shop/{area}/{module}.py" for area in AREAS for module in MODULES]
    calls = []
    for path, (imports, spelling, is_real) in zip(paths, routes, strict=True):
        names = {"F": function, "A": first, "B": second}
        calls += make_module(path, imports.format(**names), spelling.format(**names), is_real)
    give_facts(function=function, calls=calls)


if __name__ == "__main__":
    main()
