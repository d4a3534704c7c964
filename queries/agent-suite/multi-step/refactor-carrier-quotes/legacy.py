"""Writes the legacy functions: the same steps each time, with small differences."""

import random

QUIRKS = (
    "zone_first",
    "folds_zone",
    "by_volume",
    "limits_billed",
    "rounds_weight",
    "long_at_limit",
    "fuel_on_all",
    "rounds_fuel",
    "minimum_last",
    "any_account",
)
# Only the broker's carriers have these, so no source shows them.
TWISTS = ("caps_discount", "discounts_freight", "away_by_weight")


def function(name: str, quirks: set[str], prices: list[int], rng: random.Random) -> str:
    base, per_step, long_fee, minimum, near, far = prices
    grams, total = rng.choice(["grams", "weight", "w"]), rng.choice(["price", "total", "cost"])
    step, limit = rng.choice([500, 1000]), rng.choice([20_000, 25_000, 30_000])

    def either(quirk: str, then: str, otherwise: str = "") -> str:
        return then if quirk in quirks else otherwise

    def ordered(quirk: str, first: list[str], second: list[str]) -> list[str]:
        return second + first if quirk in quirks else first + second

    heavy = [f"if {grams} > {limit}:", f'    raise NotCarried("{name}: over {limit // 1000} kg")']
    volume = either("by_volume", f"{grams} = max({grams}, a * b * c // {rng.choice([4, 5, 6])})")
    weighing = [
        f'{grams} = parcel["grams"]',
        f"if {grams} <= 0:",
        '    raise ValueError("weight must be positive")',
        *ordered("limits_billed", heavy, [volume]),
    ]
    zoning = [
        'zone = parcel["zone"]' + either("folds_zone", ".lower()"),
        'if zone == "home":',
        "    extra = 0",
        'elif zone == "near":',
        f"    extra = {near}",
        f'elif zone == "{rng.choice(["far", "far", "islands"])}":',
        f"    extra = {far}",
        "else:",
        f'    raise NotCarried(f"{name}: no service to {{zone}}")',
    ]
    fuel = rng.choice([5, 10, 15, 25])
    fuelling = either("rounds_fuel", f"round({total} * {fuel} / 100)", f"{total} * {fuel} // 100")
    is_contract = either("any_account", '"account" in parcel', 'parcel.get("account")')
    saving = f"{either('discounts_freight', f'({total} - extra)', total)} * {rng.choice([8, 12, 20])} // 100"
    saving = either("caps_discount", f"min({saving}, {rng.randrange(300, 500, 25)})", saving)
    discount = [f"if {is_contract}:", f"    {total} -= {saving}"]
    lines = [
        'a, b, c = parcel["cm"]',
        *ordered("zone_first", weighing, zoning),
        f"steps = {either('rounds_weight', 'round', 'math.ceil')}({grams} / {step})",
        f"{total} = {base} + {per_step} * steps",
        either("away_by_weight", f'extra += {rng.randint(11, 40)} * steps * (zone != "home")'),
        f"if max(a, b, c) {either('long_at_limit', '>=', '>')} {rng.choice([100, 120])}:",
        f"    extra += {long_fee}",
        *ordered("fuel_on_all", [f"{total} += {fuelling}"], [f"{total} += extra"]),
        *ordered("minimum_last", [f"{total} = max({total}, {minimum})"], discount),
        f"return {total}",
    ]
    return f"def quote_{name}(parcel):\n" + "".join(f"    {line}\n" for line in lines if line)
