"""The faults that a module may have, each as its right text and its wrong text."""

FAULTS = {
    "usage": [
        ("moment.astimezone(timezone.utc)", "moment.replace(tzinfo=timezone.utc)"),
        ('key=lambda row: int(row["revision"])', 'key=lambda row: row["revision"]'),
        ('events[row["account"], row["id"]]', 'events[row["id"]]'),
        (
            "list(csv.DictReader(text.splitlines()))",
            '[row for row in csv.DictReader(text.splitlines()) if row["units"]]',
        ),
    ],
    "periods": [
        ("_add_months(anchor, index + 1)", "_add_months(start, 1)"),
        ("monthrange(year, month + 1)", "monthrange(day.year, month + 1)"),
        ("year = day.year + years", "year = day.year + min(years, 1)"),
    ],
    "money": [
        ("math.floor(abs(exact) + Fraction(1, 2))", "abs(math.floor(exact + Fraction(1, 2)))"),
        ("key=lambda at: -losses[at])", "key=lambda at: (losses[at], at), reverse=True)"),
        ("total * weight % whole", "total % whole * weight"),
    ],
    "tiers": [
        ("if inside <= 0:", "if inside < 0:"),
        ("priced = top", "priced += top"),
        ('min(units, tier["up_to"])', 'min(units, priced + tier["up_to"])'),
    ],
    "plans": [
        ("in layer.items() if value is not None}", "in layer.items() if value}"),
        ("settings = {}", "settings = layers[0]"),
        ('[*_chain(catalogue, plan["extends"]), plan]', '[catalogue[plan["extends"]], plan]'),
    ],
    "coupons": [
        ('<= coupon["until"]', '< coupon["until"]'),
        ("amount -= amount * percent // 100", "amount = amount * (100 - percent) // 100"),
        ('sum(coupon.get("cents", 0) for coupon in valid)', 'sum({coupon.get("cents", 0) for coupon in valid})'),
    ],
    "tax": [
        ("if percent is not None:", "if percent:"),
        ("if begun else None", "if entries else None"),
        ('key=lambda entry: entry["from"])', 'key=lambda entry: entry["from"][:4])'),
    ],
    "invoices": [
        ("start <= day < stop", "start <= day < end"),
        ("money.to_cents(fee + metered)", "money.to_cents(fee) + money.to_cents(metered)"),
        ("if start >= ends:", "if start > ends:"),
        ("end - timedelta(days=1)", "stop - timedelta(days=1)"),
        ("credit -= paid", "credit -= min(credit, net)"),
    ],
}
