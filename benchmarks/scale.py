"""Repeating a finished run, and growth from 1,000 to 10,000 distinct reports of about 25 kB.

    python benchmarks/scale.py [--data FOLDER] [--only repeat|growth] [--growth-rubrics a,b|default]

The LLM judge is the stand-in with no latency, so the times are all overhead. Nothing is fetched.
"""

import argparse
import json
import sys
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from measuring import KIT, Measured, against, compile_package, machine, measure, print_table
from workload import Report, add_data_option, copies, kind, read_reports, write_inputs

from deepeval_kit.testing import StandIn

REPEAT_SECONDS = 5
GROWTH = 11
MEGABYTES = 1000


def score(inputs: Sequence[str], options: Sequence[str], folder: Path, count: int) -> tuple[Measured, int]:
    """With the number of calls that it made. `measure` stops at any error row, since the command then exits with 1."""
    folder.mkdir(exist_ok=True)
    measured = measure([*KIT, "score", *inputs, *options, "--no-fetch", "--concurrency", 32, "--json"], folder)
    systems = json.loads(measured.output)["systems"].values()
    if (scored := sum(system["reports"] for system in systems)) != count:
        sys.exit(f"{scored} of {count} reports were scored.")
    return measured, sum(system["calls"] for system in systems)


def row(label: str, count: int, measured: Measured, calls: int, target: str = "") -> list[str]:
    seconds = [f"{measured.wall:.1f}", f"{measured.cpu:.1f}"]
    return [label, f"{count:,}", f"{calls:,}", *seconds, f"{measured.megabytes:.0f}", target]


def repeats(reports: Sequence[Report], llm: list[str], count: int) -> Iterator[list[str]]:
    judges = {"LLM": llm, "Offline": []}
    with tempfile.TemporaryDirectory() as name, ThreadPoolExecutor() as pool:
        inputs = write_inputs(copies(reports, count), Path(name))

        def run(judge: str) -> tuple[Measured, int]:
            return score(inputs, judges[judge], Path(name, judge), count)

        # The first runs have no target, so they save time by sharing the machine.
        for judge, first in zip(judges, list(pool.map(run, judges)), strict=True):
            yield row(f"{judge} judge, default rubrics: first run", count, *first)
            again, calls = run(judge)
            target = f"{REPEAT_SECONDS} s: {against(again.wall, REPEAT_SECONDS)}"
            yield row(f"{judge} judge, default rubrics: repeated", count, again, calls, target)


def growth(reports: Sequence[Report], llm: list[str], count: int, rubrics: str) -> Iterator[list[str]]:
    def run(size: int) -> tuple[Measured, int]:
        with tempfile.TemporaryDirectory() as name:
            options = llm if rubrics == "default" else [*llm, "--rubrics", rubrics]
            return score(write_inputs(copies(reports, size), Path(name)), options, Path(name), size)

    label = f"LLM judge, {'default rubrics' if rubrics == 'default' else rubrics}"
    small, calls = run(count)
    yield row(label, count, small, calls)
    large, calls = run(10 * count)
    ratio = large.wall / small.wall
    target = f"{GROWTH}-fold: {against(ratio, GROWTH)} ({ratio:.1f}); 1 GB: {against(large.megabytes, MEGABYTES)}"
    yield row(label, 10 * count, large, calls, target)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    add_data_option(parser)
    parser.add_argument("--only", choices=["repeat", "growth"])
    parser.add_argument("--reports", type=int, default=1000, help="The targets are for 1,000.")
    parser.add_argument("--growth-rubrics", default="coverage", help="`default` takes about ten times as long.")
    options = parser.parse_args()
    reports = read_reports(options.data)
    compile_package()
    print(f"Reports of 25 kB made from {kind(options.data)} ones; {machine()}.\n")

    def rows(llm: list[str]) -> Iterator[list[str]]:
        if options.only != "growth":
            yield from repeats(reports, llm, options.reports)
        if options.only != "repeat":
            yield from growth(reports, llm, options.reports, options.growth_rubrics)

    with StandIn(record=False) as judge:
        llm = ["--judge", "openai/stand-in", "--api-base", judge.api_base]
        print_table(("Run", "Reports", "Calls", "Wall, s", "CPU, s", "Peak, MB", "Target"), rows(llm))


if __name__ == "__main__":
    main()
