"""Credits each family of discrepancies. A false alarm costs as much as a miss."""

import csv
from collections import Counter
from typing import Any

from deepeval_kit.agents.authoring import read

Facts = dict[str, Any]


def _family(facts: Facts, *kinds: str) -> tuple[float, str]:
    def picked(rows: Any) -> Counter[tuple[str, str, float]]:
        return Counter(
            (row["kind"], row["ref"], round(float(row["difference"]), 2)) for row in rows if row["kind"] in kinds
        )

    found = picked(csv.DictReader(read("discrepancies.csv").splitlines(), skipinitialspace=True))
    wanted = picked(facts["rows"])
    reason = f"{(wanted - found).total()} missed and {(found - wanted).total()} false"
    return (found & wanted).total() / (found | wanted).total(), reason


def invoices(facts: Facts, reply: str) -> tuple[float, str]:
    return _family(facts, "unpaid", "wrong_amount")


def charges(facts: Facts, reply: str) -> tuple[float, str]:
    return _family(facts, "no_invoice", "wrong_fee")


def payouts(facts: Facts, reply: str) -> tuple[float, str]:
    return _family(facts, "payout_missing", "payout_amount")
