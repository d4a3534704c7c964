"""Time the claim checkers. `docs/claim-checkers.md` gives the commands and the results."""

import argparse
import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from deepeval_kit.core.claim import Claim
from deepeval_kit.judges.support.checker import Checker, lexical_checker, nli_checker
from deepeval_kit.judges.support.index import index_of
from deepeval_kit.judges.support.passages import select_passages

AWKWARD = ("word ", "x", "字", "| 1 ", "\n", " ", "[a](", "<a ", "1,", "A. ", "Aa ", "not ")


@contextmanager
def timed(label: str, claims: int = 0) -> Iterator[None]:
    wall, cpu = time.perf_counter(), time.process_time()
    yield
    wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    rates = f": {claims / wall:.1f} claims a second, {claims / cpu:.1f} a CPU second" if claims else ""
    print(f"{label}: {wall:.2f} s, {cpu:.2f} s of CPU{rates}")


def time_checker(name: str, checker: Checker, rows: list[dict[str, str]]) -> None:
    """Every claim has a page of its own, which is the worst case: no index is used twice."""
    with timed(f"{name}, first check"):
        checker.check([Claim("Sales rose.")], "Sales rose.")
    index_of.cache_clear()
    with timed(f"{name}, {len(rows)} claims on as many pages", len(rows)):
        for row in rows:
            checker.check([Claim(row["claim"])], row["source"])


def time_long_sources(rows: list[dict[str, str]]) -> None:
    text, claims = "\n\n".join(row["source"] for row in rows), [Claim(row["claim"]) for row in rows[:100]]
    for size in (500_000, 1_000_000, 2_000_000):
        source = text[:size]
        with timed(f"index {len(source):,} characters"):
            index_of(source)
    with timed("offline, on that index", len(claims)):
        lexical_checker().check(claims, source)
    with timed("passages, on that index", len(claims)):
        for claim in claims:
            select_passages(claim, source)
    with timed("index it as one line"):
        index_of(source.replace("\n", " "))
    for noise in AWKWARD:
        with timed(f"check against 200,000 characters of {noise!r}"):
            lexical_checker().check([Claim(noise * 40)], noise * (200_000 // len(noise)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="JSON lines with `claim` and `source`, such as wice.jsonl")
    parser.add_argument("--nli", type=int, default=0, metavar="CLAIMS", help="time `nli` alone, on this many claims")
    options = parser.parse_args()
    rows = [json.loads(line) for line in options.file.read_bytes().splitlines()]
    if options.nli:
        time_checker("nli", nli_checker(), rows[: options.nli])
    else:
        time_checker("offline", lexical_checker(), rows)
        time_long_sources(rows)


if __name__ == "__main__":
    main()
