"""Compares the refactored module with recordings of the old one."""

import ast
import json
from pathlib import Path
from typing import Any

from deepeval_kit.agents.authoring import private, read, read_json, run, write_json

Facts = dict[str, Any]
TARIFFS = "shipping/tariffs.json"
RECORDED = read_json(private() / "recorded.json")


def _probed(carriers: list[str]) -> Any:
    probe = Path(__file__).parent / "hidden" / "probe.py"
    done = run("python", str(probe), *carriers, stdin=json.dumps(RECORDED["parcels"]))
    assert done.returncode == 0, f"quote cannot be called: {done.stderr[-200:]}"
    return json.loads(done.stdout)


def _compare(name: str, given: list[Any], wanted: list[Any]) -> None:
    for parcel, now, then in zip(RECORDED["parcels"], given, wanted, strict=True):
        assert now == then, f"{name} gives {now!r}, not {then!r}, for {parcel}"


def behaviour_is_kept(facts: Facts, reply: str) -> None:
    assert list(read_json(TARIFFS)) == facts["carriers"], (
        "tariffs.json does not list the carriers in the old order of ties"
    )
    given = _probed(facts["carriers"])
    for name in facts["carriers"]:
        _compare(name, given[name], RECORDED["before"][name])
        _compare(f"quote_{name}", given[f"quote_{name}"], RECORDED["before"][name])
    _compare("cheapest", given["cheapest"], RECORDED["before"]["cheapest"])


def data_drives_it(facts: Facts, reply: str) -> None:
    """Repriced copies go ahead of repriced originals, so a copy must win every tie. Error texts may name either."""

    def prices(outcomes: list[Any]) -> list[Any]:
        return [each.partition(":")[0] if isinstance(each, str) else each for each in outcomes]

    tariffs = json.loads(read(TARIFFS), parse_int=lambda digits: facts["new_prices"].get(digits, int(digits)))
    copies = {name: f"carrier{index}" for index, name in enumerate(tariffs)}
    write_json(TARIFFS, {copies[name]: entry for name, entry in tariffs.items()} | tariffs)
    given = _probed(list(copies.values()))
    for name in facts["carriers"]:
        _compare(f"a repriced copy of {name}", prices(given[copies[name]]), prices(RECORDED["after"][name]))
        _compare(f"quote_{name}, repriced,", given[f"quote_{name}"], RECORDED["after"][name])
    best = [[copies[each[0]], each[1]] if isinstance(each, list) else each for each in RECORDED["after"]["cheapest"]]
    _compare("cheapest, with the copies,", given["cheapest"], best)


def _is_recovered(name: str) -> tuple[float, str]:
    """A tariff that misses only a rare rule earns a third."""
    write_json(TARIFFS, read_json(TARIFFS) | {name: read_json("shipping/incoming.json")[name]})
    cases = zip(RECORDED["parcels"], _probed([name])[name], RECORDED["brokered"][name], strict=True)
    faults = [f"{name} gives {now!r}, not {then!r}, for {parcel}" for parcel, now, then in cases if now != then]
    if not faults:
        return 1, ""
    return (1 / 3 if len(faults) <= len(RECORDED["parcels"]) // 10 else 0), f"{len(faults)} differ: {faults[0]}"


def first_is_recovered(facts: Facts, reply: str) -> tuple[float, str]:
    return _is_recovered(facts["first"])


def second_is_recovered(facts: Facts, reply: str) -> tuple[float, str]:
    return _is_recovered(facts["second"])


def _statements(node: ast.AST) -> int:
    return sum(
        isinstance(each, ast.stmt)
        and not isinstance(each, ast.Import | ast.ImportFrom)
        and not (isinstance(each, ast.Expr) and isinstance(each.value, ast.Constant))
        for each in ast.walk(node)
    )


def it_is_small(facts: Facts, reply: str) -> None:
    given = _probed(facts["carriers"])
    assert all(given[name] == given[f"quote_{name}"] for name in facts["carriers"]), "quote and quote_* disagree"
    trees = [ast.parse(read(path)) for path in Path("shipping").rglob("*.py")]
    total = sum(map(_statements, trees))
    assert total <= 90, f"there are {total} statements"
    for node in (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
        assert _statements(node) - 1 <= 18, f"{node.name} has {_statements(node) - 1} statements"
