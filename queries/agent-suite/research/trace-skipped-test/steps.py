"""The steps of a quote: each one's module, signature, right forms and wrong form. X is its first parameter."""

from typing import NamedTuple


class Step(NamedTuple):
    function: str
    names: tuple[str, str]
    rest: str
    head: str
    right: tuple[str, ...]
    wrong: str


STEPS = {
    "weight": Step(
        "billable_grams",
        ("grams", "weight"),
        "",
        "STEP = 500",
        (
            "-(-{X} // STEP) * STEP",
            "({X} + STEP - 1) // STEP * STEP",
            "{X} + -{X} % STEP",
            "(({X} - 1) // STEP + 1) * STEP",
        ),
        "{X} + STEP - {X} % STEP",
    ),
    "zones": Step(
        "zone_rate",
        ("postcode", "code"),
        "",
        "import bisect\n\nRATES = (211, 263, 317, 389)\nEDGES = (25, 50, 75)",
        (
            "RATES[int({X}[:2]) // 25]",
            "RATES[bisect.bisect(EDGES, int({X}[:2]))]",
            "RATES[sum(edge <= int({X}[:2]) for edge in EDGES)]",
            "RATES[bisect.bisect_left(EDGES, int({X}[:2]) + 1)]",
        ),
        "RATES[bisect.bisect_left(EDGES, int({X}[:2]))]",
    ),
    "size": Step(
        "oversize_fee",
        ("sides", "lengths"),
        "",
        "LIMIT = 120\nFEE = 450",
        (
            "FEE if max({X}) >= LIMIT else 0",
            "FEE * any(side >= LIMIT for side in {X})",
            "0 if all(side < LIMIT for side in {X}) else FEE",
            "FEE * (sorted({X})[-1] > LIMIT - 1)",
        ),
        "0 if max({X}) <= LIMIT else FEE",
    ),
    "fuel": Step(
        "with_fuel",
        ("cents", "amount"),
        "",
        "PERCENT = 17",
        (
            "{X} + {X} * PERCENT // 100",
            "{X} * (100 + PERCENT) // 100",
            "{X} + divmod({X} * PERCENT, 100)[0]",
            "(100 * {X} + PERCENT * {X}) // 100",
        ),
        "{X} + {X} // 100 * PERCENT",
    ),
    "discounts": Step(
        "discounted",
        ("cents", "total"),
        ", parcels",
        "PERCENT_PER_TEN = 3",
        (
            "{X} - {X} * min(parcels // 10, 4) * PERCENT_PER_TEN // 100",
            "{X} - {X} * (min(parcels, 40) // 10) * PERCENT_PER_TEN // 100",
            "{X} - min(parcels // 10 * PERCENT_PER_TEN, 4 * PERCENT_PER_TEN) * {X} // 100",
            "{X} - PERCENT_PER_TEN * {X} * (min(parcels, 49) // 10) // 100",
        ),
        "{X} - {X} * min(parcels, 40) * PERCENT_PER_TEN // 10 // 100",
    ),
}
