"""Plants the surviving rows first, then buries them in spellings, earlier submissions and rejects."""

import csv
from datetime import UTC, datetime, timedelta, timezone
from pathlib import Path
from typing import Any

from deepeval_kit.agents.authoring import give_facts, seeded, write

PRODUCTS = {
    "KT-1": ["Trail Kettle", "camp kettle", "kettle"],
    "KT-2": ["Trail Kettle XL", "big kettle", "kettle xl"],
    "LN-4": ["Dusk Lantern", "lantern", "dusk lamp"],
    "ST-7": ["Pocket Stove", "stove", "burner"],
    "MT-3": ["Ridge Mat", "sleeping mat", "ridge pad"],
}
COMMENTS = [
    "Arrived early, well packed",
    'The "quick" latch takes two hands',
    "Lighter than my old one; no complaints",
    "Second one I have bought",
    "Paint chipped after 3 trips, otherwise fine",
    "Très pratique, merci",
    "Instructions were for another model",
    "N/A",
]
rng = seeded()
minutes = iter(rng.sample(range(0, 80 * 1440, 400), 250))
ids = iter(rng.sample(range(1000, 9999), 250))
rows: list[list[str]] = []


def spelt_time(when: datetime) -> tuple[str, str]:
    offset = timezone(timedelta(hours=rng.choice([-8, -5, 0, 5.5, 9])))
    return rng.choice(
        [
            ("web", when.astimezone(offset).isoformat()),
            ("app", str(int(when.timestamp()) * 1000)),
            ("kiosk", f"{when + timedelta(hours=2):%d/%m/%Y %H:%M}"),
        ]
    )


def spelt_rating(rating: int) -> str:
    word = ["one", "Two", "three", "FOUR", "Five"][rating - 1]
    stars = "★" * rating + "☆" * (5 - rating)
    return rng.choice([str(rating), f"{rating}.0", word, f"{rating}/5", stars, f"{rating * 2 - rng.randrange(2)}/10"])


def add(when: datetime, email: str, product: str, rating: str, comment: str) -> str:
    if product in PRODUCTS:
        product = rng.choice([product, *PRODUCTS[product]]).replace(" ", rng.choice([" ", "  ", "-", "_"]))
        product = rng.choice([product, product.lower(), product.upper()])
    if email:
        email = rng.choice([email, email, email.title(), f" {email} ", email.replace("@", "+shop@")])
    comment = comment.replace(" ", rng.choice([" ", " ", "  ", "\n"]), 1) + rng.choice(["", "", " "])
    rows.append([f"F{next(ids)}", *spelt_time(when), email, product, rating, comment])
    return rows[-1][0]


def moment() -> datetime:
    return datetime(2025, 4, 5, tzinfo=UTC) + timedelta(minutes=next(minutes) + rng.randrange(60))


people = [
    f"{first}{dot}{last}@{host}"
    for first in ("ana", "bo", "cleo", "dev", "eli")
    for last in ("marsh", "okoro", "vance")
    for dot in (".", "")
    for host in ("example.org", "tempstaff.example.org")
]
pairs = rng.sample([(email, code) for email in people for code in PRODUCTS], 88)
pairs += [("", code) for code in PRODUCTS for _ in range(2)]
clean: list[dict[str, Any]] = []
dropped = []
for index, (email, code) in enumerate(pairs):
    when, rating = moment(), rng.choice([1, 2, 2, 3, 4, 4, 5])
    comment = "" if index % 4 == 0 else rng.choice(COMMENTS)
    kept = add(when, email, code, spelt_rating(rating), comment)
    # Resubmissions are closer together than the time zones are apart.
    for step in range(1, rng.choice([1, 1, 2]) + 1 if index < 32 else 0):
        said = rng.choice(["", *COMMENTS[:3]])
        earlier = add(when - timedelta(minutes=47 * step), email, code, spelt_rating(rng.randint(1, 5)), said)
        dropped.append({"id": earlier, "reason": "duplicate", "kept_id": kept})
        comment = comment or said
    if 26 <= index < 40:
        bad = rng.choice(["", "n/a", "0", "7", "3.5", "6/5", "0/10", "☆☆☆☆☆"])
        later = add(when + timedelta(minutes=20), email, code, bad, rng.choice(COMMENTS))
        dropped.append({"id": later, "reason": "bad_rating", "kept_id": ""})
    stamp = f"{when:%Y-%m-%dT%H:%M:%SZ}"
    clean.append(
        {"id": kept, "submitted_utc": stamp, "email": email, "product": code, "rating": rating, "comment": comment}
    )
for _ in range(rng.randint(6, 9)):
    email = rng.choice(["qa@staff.example.org", "demo@kiosk.staff.example.org"])
    found = add(moment(), email, rng.choice([*PRODUCTS, "test"]), rng.choice(["5", "5", "0"]), "checking the form")
    dropped.append({"id": found, "reason": "staff", "kept_id": ""})
for _ in range(rng.randint(6, 9)):
    product = rng.choice(["Trail Kettle Mini", "stove bag", "KT-3", "tent", ""])
    found = add(moment(), rng.choice(people), product, rng.choice(["4", "2", "n/a"]), rng.choice(COMMENTS))
    dropped.append({"id": found, "reason": "unknown_product", "kept_id": ""})

rng.shuffle(rows)
with Path("feedback.csv").open("w", encoding="utf-8-sig", newline="") as file:
    csv.writer(file).writerows([["id", "channel", "submitted", "email", "product", "rating", "comment"], *rows])
listed = "".join(f"{code},{name},{'|'.join(aliases)}\n" for code, (name, *aliases) in PRODUCTS.items())
write("products.csv", f"code,name,aliases\n{listed}")

products = {}
for code in PRODUCTS:
    ratings = [row["rating"] for row in clean if row["product"] == code]
    mean = (200 * sum(ratings) + len(ratings)) // (2 * len(ratings)) / 100
    products[code] = {"responses": len(ratings), "mean_rating": mean, "low_ratings": sum(each < 3 for each in ratings)}
unhappy = [row["email"] for row in clean if row["email"] and row["rating"] < 3]
give_facts(
    clean=sorted(clean, key=lambda row: row["submitted_utc"]),
    dropped=dropped,
    products=products,
    call_back=sorted({email for email in unhappy if unhappy.count(email) > 1}),
)
