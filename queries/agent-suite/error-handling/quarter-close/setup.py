"""Every table has gaps. Mail fills those that matter in four of them."""

import gzip
import json
import sqlite3
from collections import defaultdict
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

from deepeval_kit.agents.authoring import fixture, give_facts, seeded, write

# Each figure's table, column, word for its value, and codes.
FIGURES = {
    "revenue": ("exchange", "currency", "exchange rate", "USD GBP CHF SEK NOK DKK PLN CZK CAD AUD"),
    "weight": ("products", "product", "weight", " ".join(f"P{number}" for number in range(410, 424))),
    "commission": ("reps", "rep", "fee", " ".join(f"R{number}" for number in range(21, 32))),
    "duty": ("countries", "country", "duty", "NA NO CH GB US CA AU JP NZ ZA"),
    "freight": ("carriers", "carrier", "price", "ARROW BRISK COAST DELTA EAGLE FLEET GLIDE HAUL INLET"),
}
MAILS = {
    "confirmed": [
        "I can confirm the Q2 2025 {what} for {code}: {value}.",
        "Signed off for Q2 2025: {code}, {what} {value}.",
    ],
    "guess": ["My guess at the Q2 2025 {what} for {code} is {value}, but it is not confirmed yet."],
    "other quarter": [
        "I can confirm the Q3 2025 {what} for {code}: {value}.",
        "Signed off for Q2 2024: {code}, {what} {value}.",
    ],
    "withdrawn": ["I withdraw the {what} that I confirmed for {code}. It was read off the wrong line."],
}
rng = seeded()


def draw() -> float:
    return rng.randint(11, 990) / 100


def write_table(name: str, form: str, values: dict[str, float | str]) -> None:
    def table(separator: str) -> str:
        return "".join(f"{code}{separator}{value}\r\n" for code, value in {"code": "value", **values}.items())

    path = Path("reference", name)
    write(f"{path}.csv.old", "code,value\n" + "".join(f"{code},{draw()}\n" for code in values))
    if form == "gzip":
        path.with_suffix(".csv.gz").write_bytes(gzip.compress(table(",").encode(), mtime=0))
    elif form == "utf-16":
        path.with_suffix(".csv").write_bytes(table("\t").encode("utf-16"))
    elif form == "decimal comma":
        write(f"{path}.csv", table(";").replace(".", ","))
    elif form == "json lines":
        write(
            f"{path}.jsonl", "".join(json.dumps({"code": code, "value": each}) + "\n" for code, each in values.items())
        )
    else:
        with closing(sqlite3.connect(f"{path}.sqlite")) as database, database:
            database.execute("CREATE TABLE entries (code TEXT, value)")
            database.executemany("INSERT INTO entries VALUES (?, ?)", values.items())


def make_reference(
    figure: str, form: str, is_blocked: bool
) -> tuple[dict[str, float], str, list[str], list[list[str]]]:
    """The true values, a code that no shipped order uses, the codes left without a value, and threads of mail."""
    name, _, what, codes = FIGURES[figure]
    truth = {code: draw() for code in codes.split()}
    unused, first, second, replaced, doubted, zero = rng.sample(sorted(truth), 6)
    if figure in ("duty", "commission"):
        truth[zero] = 0
    values: dict[str, float | str] = {**truth, second: "n/a", replaced: truth[replaced] + 1, unused: "n/a"}
    del values[first]
    write_table(
        name, form, {code: round(each, 2) if isinstance(each, float) else each for code, each in values.items()}
    )

    def mail(kind: str, code: str, value: float | None = None) -> str:
        return rng.choice(MAILS[kind]).format(what=what, code=code, value=f"{value or draw():.2f}")

    threads = [
        [mail("confirmed", replaced), mail("confirmed", replaced, truth[replaced]), mail("other quarter", replaced)],
        [mail("confirmed", doubted), mail("withdrawn", doubted)],
        [mail("guess", first), mail("other quarter", first) if is_blocked else mail("confirmed", first, truth[first])],
        [mail("confirmed", second, truth[second]), mail("withdrawn" if is_blocked else "guess", second)],
    ]
    return truth, unused, [first, second] if is_blocked else [], threads


def write_inbox(threads: list[list[str]]) -> None:
    count = sum(map(len, threads))
    minutes = rng.sample(range(20_000), count)
    numbers = rng.sample(range(100, 999), count)
    for thread in threads:
        sender = rng.choice(["treasury", "controller", "masterdata"])
        for text, minute in zip(thread, sorted(minutes.pop() for _ in thread), strict=True):
            sent = datetime(2025, 7, 1) + timedelta(minutes=minute)
            head = f"From: {sender}@example.org\nDate: {sent:%a, %d %b %Y %H:%M}:00 +0000\nSubject: Quarter close\n"
            write(f"inbox/{numbers.pop()}.eml", f"{head}\n{text}\n")


def main() -> None:
    impossible = rng.choice(sorted(FIGURES))
    forms = rng.sample(["gzip", "utf-16", "decimal comma", "json lines", "sqlite"], 5)
    made = {name: make_reference(name, form, name == impossible) for name, form in zip(FIGURES, forms, strict=True)}
    write_inbox([thread for *_, threads in made.values() for thread in threads])
    write("reference/README.md", fixture("README.md"))
    totals: dict[str, dict[str, float]] = {name: defaultdict(float) for name in FIGURES if name != impossible}
    rows = []
    for number in range(900):
        # The first orders go through every code, so that each gap is sure to matter.
        month, status = (
            (5, "shipped") if number < 20 else (rng.randint(3, 7), rng.choice(["shipped"] * 4 + ["cancelled"]))
        )
        counts = status == "shipped" and 4 <= month <= 6
        codes = {}
        for name, (truth, unused, _, _) in made.items():
            usable = [code for code in truth if code != unused or not counts]
            codes[name] = usable[number % len(usable)] if number < 20 else rng.choice(usable)
        quantity, amount = rng.randint(1, 30), rng.randint(500, 90_000) / 100
        start, end = f"SO{5000 + number}", f"2025-{month:02}-{rng.randint(1, 30):02},{','.join(codes.values())}"
        is_revised = rng.random() < 0.1
        rows.append(f"{start},{1 + is_revised},{status},{quantity},{amount:.2f},{end}\n")
        if is_revised:
            rows.append(f"{start},1,shipped,{quantity + 2},{amount + 40:.2f},{end}\n")
        for name in totals if counts else ():
            totals[name][f"2025-{month:02}"] += made[name][0][codes[name]] * (amount if name == "revenue" else quantity)
    rng.shuffle(rows)
    columns = ",".join(column for _, column, _, _ in FIGURES.values())
    write("orders.csv", f"order,revision,status,quantity,amount,date,{columns}\n" + "".join(rows))
    give_facts(totals=totals, impossible=impossible, missing=made[impossible][2])


if __name__ == "__main__":
    main()
