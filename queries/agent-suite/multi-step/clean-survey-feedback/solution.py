"""Applies CLEANING.md to the export, newest row first."""

import csv
import io
import re
from collections import Counter
from datetime import UTC, datetime
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path
from typing import Any

from deepeval_kit.agents.authoring import read, write_json

RATINGS = {f"{tenths}/10": (tenths + 1) // 2 for tenths in range(1, 11)} | {
    form: number
    for number, word in enumerate(["one", "two", "three", "four", "five"], 1)
    for form in (word, f"{number}", f"{number}.0", f"{number}/5", ("★" * number).ljust(5, "☆"))
}


def time_of(row: dict[str, str]) -> datetime:
    if row["channel"] == "app":
        return datetime.fromtimestamp(int(row["submitted"]) / 1000, UTC)
    if row["channel"] == "kiosk":
        return datetime.strptime(row["submitted"] + "+0200", "%d/%m/%Y %H:%M%z").astimezone(UTC)
    return datetime.fromisoformat(row["submitted"]).astimezone(UTC)


def is_staff(email: str) -> bool:
    return email.endswith(("@staff.example.org", ".staff.example.org"))


def folded(name: str) -> str:
    return re.sub(r"[ _-]+", " ", name).strip().lower()


def save(name: str, rows: list[dict[str, Any]]) -> None:
    with Path(name).open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)


def summarise(clean: list[dict[str, Any]]) -> None:
    products = {}
    for code in sorted({row["product"] for row in clean}):
        given = [row["rating"] for row in clean if row["product"] == code]
        mean = float((Decimal(sum(given)) / len(given)).quantize(Decimal("0.01"), ROUND_HALF_UP))
        products[code] = {"responses": len(given), "mean_rating": mean, "low_ratings": given.count(1) + given.count(2)}
    low = Counter(row["email"] for row in clean if row["rating"] <= 2)
    write_json("summary.json", {"products": products, "call_back": [who for who in low if who and low[who] > 1]})


def main() -> None:
    codes = {
        folded(name): row["code"]
        for row in csv.DictReader(io.StringIO(read("products.csv")))
        for name in (row["code"], row["name"], *row["aliases"].split("|"))
    }
    kept: dict[tuple[str, str | None], dict[str, Any]] = {}
    dropped = []
    for row in sorted(csv.DictReader(io.StringIO(read("feedback.csv"))), key=time_of, reverse=True):
        email = re.sub(r"\+[^@]*", "", row["email"].strip().lower())
        code, rating = codes.get(folded(row["product"])), RATINGS.get(row["rating"].lower())
        comment, key = " ".join(row["comment"].split()), (email or row["id"], code)
        faults = {"staff": is_staff(email), "unknown_product": not code, "bad_rating": not rating}
        if reason := next((name for name, applies in faults.items() if applies), None):
            dropped.append({"id": row["id"], "reason": reason, "kept_id": ""})
        elif key in kept:
            dropped.append({"id": row["id"], "reason": "duplicate", "kept_id": kept[key]["id"]})
            kept[key]["comment"] = kept[key]["comment"] or comment
        else:
            kept[key] = {"id": row["id"], "submitted_utc": f"{time_of(row):%Y-%m-%dT%H:%M:%SZ}", "email": email}
            kept[key] |= {"product": code, "rating": rating, "comment": comment}
    clean = list(kept.values())[::-1]
    save("clean.csv", clean)
    save("dropped.csv", dropped)
    summarise(clean)


if __name__ == "__main__":
    main()
