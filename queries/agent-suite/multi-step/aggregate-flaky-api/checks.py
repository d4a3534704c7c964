"""Runs the client on a hidden account, and asks the service how it behaved."""

import json
from typing import Any
from urllib.request import ProxyHandler, build_opener

from deepeval_kit.agents.authoring import run

MOST_TRIES = 8


def _conduct(facts: dict[str, Any]) -> Any:
    with build_opener(ProxyHandler({})).open(f"{facts['service_url']}/v2/{facts['other_account']}/conduct") as answer:
        return json.load(answer)


def client_serves_another_account(facts: dict[str, Any], reply: str) -> tuple[float, str]:
    """Politeness earns only beside a right answer, since a client that sends nothing is polite."""
    _conduct(facts)
    done = run("python", "sales.py", facts["service_url"], facts["other_account"], timeout=90)
    assert done.stdout.strip(), f"it printed nothing: {done.stderr[-300:]}"
    report = json.loads(done.stdout)
    report["unavailable"].sort()
    for key, wanted in facts["other_report"].items():
        assert report[key] == wanted, f"{key} is {report[key]}, not {wanted}"
    conduct = _conduct(facts)
    if conduct["too_early"]:
        return 0.6, f"the report is right, but {conduct['too_early']} requests came before Retry-After had passed"
    if conduct["most_tries"] > MOST_TRIES:
        return 0.6, f"the report is right, but one page was tried {conduct['most_tries']} times"
    return 1, "as expected"
