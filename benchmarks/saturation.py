"""How full `score` keeps the pipe: the span from first request to last reply, against calls x latency / concurrency.

    python benchmarks/saturation.py [--data FOLDER]

Each run has enough distinct reports of about 25 kB for some 30 rounds of calls, or 8 to 10 at 256 in flight.
"""

import argparse
import tempfile
from collections.abc import Sequence
from pathlib import Path

from measuring import KIT, against, compile_package, machine, measure, print_table
from prompt_cache import DIMENSIONS
from workload import Report, add_data_option, copies, kind, read_reports, write_inputs

from deepeval_kit.testing import StandIn

TARGET = 1.15
TARGET_CONCURRENCY = 32
# Rubrics, calls in flight, reports.
RUNS = (("coverage", 32, 850), (DIMENSIONS, 32, 190), ("coverage", 256, 2280), (DIMENSIONS, 256, 400))


def row(reports: Sequence[Report], rubrics: str, concurrency: int, count: int, latency: float) -> list[object]:
    with tempfile.TemporaryDirectory() as name, StandIn(latency=latency) as judge:
        inputs = write_inputs(copies(reports, count), Path(name))
        options = ["--judge", "openai/stand-in", "--api-base", judge.api_base, "--rubrics", rubrics, "--no-fetch"]
        measured = measure([*KIT, "score", *inputs, *options, "--concurrency", concurrency], Path(name))
    calls = len(judge.requests)
    span = max(request.finished for request in judge.requests) - judge.requests[0].started
    ratio = span / (calls * latency / concurrency)
    return [
        "All five" if rubrics == DIMENSIONS else "Coverage",
        f"{judge.most_in_flight} of {concurrency}",
        f"{count:,}",
        f"{calls:,}",
        f"{span:.1f}",
        f"{span / ratio:.1f}",
        f"{ratio:.2f}",
        f"{measured.cpu:.1f}",
        f"{measured.megabytes:.0f}",
        f"{TARGET}: {against(ratio, TARGET)}" if concurrency == TARGET_CONCURRENCY else "",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    add_data_option(parser)
    parser.add_argument("--concurrency", type=int, choices=[32, 256], help="Only the runs with so many in flight.")
    parser.add_argument("--latency", type=float, default=1.0, help="Seconds a call. The target is for 1.")
    options = parser.parse_args()
    reports = read_reports(options.data)
    compile_package()
    print(f"Reports of 25 kB made from {kind(options.data)} ones; {options.latency:g} s a call; {machine()}.\n")
    header = ("Dimensions", "Most in flight", "Reports", "Calls", "Span, s", "Ideal, s", "Span / ideal")
    rows = (row(reports, *run, options.latency) for run in RUNS if options.concurrency in (None, run[1]))
    print_table((*header, "CPU, s", "Peak, MB", "Target"), rows)


if __name__ == "__main__":
    main()
