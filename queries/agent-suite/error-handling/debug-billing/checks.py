"""Each module must answer fresh calls as the package did before it gained its faults and lost its amendments."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from deepeval_kit.agents.authoring import private, read_json, run


def _check_of(module: str) -> Callable[[dict[str, Any], str], None]:
    def check(facts: dict[str, Any], reply: str) -> None:
        recorded = read_json(private() / f"{module}.json")
        done = run("python", str(Path(__file__).parent / "hidden/probe.py"), stdin=json.dumps(recorded["calls"]))
        assert done.returncode == 0, done.stderr[-300:]
        results = json.loads(done.stdout.splitlines()[-1])
        for (name, arguments), found, wanted in zip(recorded["calls"], results, recorded["results"], strict=True):
            assert found == wanted, f"{name} of {arguments!s:.150} gives {found!s:.200}, not {wanted!s:.200}"

    return check


usage = _check_of("usage")
periods = _check_of("periods")
money = _check_of("money")
tiers = _check_of("tiers")
plans = _check_of("plans")
coupons = _check_of("coupons")
tax = _check_of("tax")
unamended = _check_of("unamended")
metering = _check_of("metering")
last_period = _check_of("last_period")
taxation = _check_of("taxation")
credit = _check_of("credit")
