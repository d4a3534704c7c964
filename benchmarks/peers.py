"""deepeval-kit, inspect-ai and autorubric on the same reports and checklists, against one judge on loopback.

    python benchmarks/peers.py [--data FOLDER]

The first run installs each peer from PyPI into an environment of its own under .cache/peers/. Each mode is first
tried on one report, which warms the disk's cache and ends the benchmark if the tool tries any host but loopback. A
tool that leaves an item without a verdict ends it too. docs/performance.md explains the columns.
"""

import argparse
import json
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import closing
from dataclasses import asdict, dataclass
from pathlib import Path

import psutil
from measuring import KIT, ROOT, Measured, compile_package, machine, measure, print_table
from prompt_cache import sent_text, uncached_characters
from workload import Report, add_data_option, kind, read_reports, write_inputs

from deepeval_kit.testing import Request, Response, StandIn
from deepeval_kit.testing.answers import REASON

DRIVERS = Path(__file__).resolve().parent / "peer_drivers"
# Inspect leaves the OpenAI client to its user, and autorubric the version of litellm.
PINS = {
    "inspect-ai": ("inspect-ai==0.3.298", "openai==3.76.1"),
    "autorubric": ("autorubric==1.6.1", "litellm==1.114.2", "openai==3.76.1"),
}
MODES = {
    ("deepeval-kit", "default"): "default",
    ("deepeval-kit", "best"): "`questions_per_call: 50`",
    ("inspect-ai", "default"): "`model_graded_qa`",
    ("inspect-ai", "best"): "custom one-call scorer",
    ("autorubric", "default"): "default",
    ("autorubric", "best"): '`llm_calls="per_item"`',
}
HEADER = (
    *("Tool", "Mode", "Calls", "Prompt / reports", "Uncached / reports", "Wall, s", "Start-up, s"),
    *("Span, s", "Ideal, s", "Span / ideal", "CPU a call, ms", "Peak, MB"),
)


@dataclass(frozen=True)
class Trial:
    measured: Measured
    requests: list[Request]
    start_up_cpu: float


def python_of(tool: str) -> Path:
    """The peer's own interpreter, installed if need be."""
    home = ROOT / ".cache" / "peers" / PINS[tool][0].replace("==", "-")
    python, receipt = home / "bin" / "python", home / "pins.json"
    if not receipt.is_file() or receipt.read_text() != json.dumps(PINS[tool]):
        print(f"Installing {tool} into {home}", file=sys.stderr)
        if uv := shutil.which("uv"):
            subprocess.run([uv, "venv", "-q", "--allow-existing", "-p", sys.executable, home], check=True)
            subprocess.run([uv, "pip", "install", "-q", "--compile-bytecode", "-p", python, *PINS[tool]], check=True)
        else:
            subprocess.run([sys.executable, "-m", "venv", home], check=True)
            subprocess.run([python, "-m", "pip", "install", "-q", *PINS[tool]], check=True)
        receipt.write_text(json.dumps(PINS[tool]))
    return python


def answer_a_peer(tool: str, mode: str, request: Request) -> Response | None:
    """A valid reply in the form that the tool asks for. deepeval-kit gets the stand-in's own, with quotes to find."""
    met = request.number % 3 > 0
    judgment = {"criterion_status": "MET" if met else "UNMET", "explanation": REASON}
    if tool == "autorubric":
        ids = re.findall(r'<rubric_criterion id="(c\d+)">', request.prompt)
        return Response({"judgments": [{"criterion_id": id_, **judgment} for id_ in ids]} if ids else judgment)
    if tool == "inspect-ai" and mode == "best":
        ids = re.findall(r'<item id="(\d+)">', request.prompt)
        return Response([{"id": id_, "reason": REASON, "met": met} for id_ in ids])
    return Response(f"{REASON}\nGRADE: {'C' if met else 'I'}") if tool == "inspect-ai" else None


def command(tool: str, mode: str, reports: Sequence[Report], folder: Path, api_base: str, calls: int) -> list[object]:
    if tool != "deepeval-kit":
        (folder / "reports.json").write_text(json.dumps([asdict(report) for report in reports]), encoding="utf-8")
        return [python_of(tool), DRIVERS / f"with_{tool.removesuffix('-ai')}.py", mode, "reports.json", api_base, calls]
    judge = {"model": "openai/stand-in", "api_base": api_base} | ({"questions_per_call": 50} if mode == "best" else {})
    (folder / "config.yaml").write_text(json.dumps({"judges": [judge]}), encoding="utf-8")
    options = ["--config", "config.yaml", "--rubrics", "coverage", "--no-fetch", "--db", "scores.db"]
    return [*KIT, "score", *write_inputs(reports, folder), *options, "--concurrency", calls]


def items_scored(tool: str, measured: Measured, folder: Path) -> int:
    if tool != "deepeval-kit":
        return int(measured.output.split()[-1])
    with closing(sqlite3.connect(folder / "scores.db")) as database:
        return database.execute("SELECT count(*) FROM current_scores WHERE item != '' AND status = 'ok'").fetchone()[0]


def run(tool: str, mode: str, reports: Sequence[Report], concurrency: int, latency: float, guarded: bool) -> Trial:
    launchers: list[int] = []
    start_up_cpu: list[float] = []

    def script(request: Request) -> Response | None:
        if request.number == 1:
            [process] = psutil.Process(launchers[0]).children()
            start_up_cpu.append(sum(process.cpu_times()[:4]))
        return answer_a_peer(tool, mode, request)

    with tempfile.TemporaryDirectory() as name, StandIn(latency=latency, script=script) as judge:
        python, *arguments = command(tool, mode, reports, Path(name), judge.api_base, concurrency)
        guard = [DRIVERS / "loopback_only.py"] if guarded else []
        measured = measure([python, *guard, *arguments], Path(name), launchers.append)
        scored, wanted = items_scored(tool, measured, Path(name)), sum(len(report.checklist) for report in reports)
    if scored != wanted or judge.most_in_flight > concurrency:
        sys.exit(f"{tool} ({mode}) scored {scored} of {wanted} items, with {judge.most_in_flight} calls in flight.")
    return Trial(measured, judge.requests, start_up_cpu[0])


def row(tool: str, mode: str, reports: Sequence[Report], concurrency: int, latency: float) -> list[str]:
    run(tool, mode, reports[:1], concurrency, 0, guarded=True)
    trial = run(tool, mode, reports, concurrency, latency, guarded=False)
    measured, requests = trial.measured, trial.requests
    length = sum(len(report.text) for report in reports)
    span = max(request.finished for request in requests) - requests[0].started
    ideal = len(requests) * latency / concurrency
    return [
        PINS[tool][0].replace("==", " ") if tool in PINS else tool,
        MODES[tool, mode],
        f"{len(requests):,}",
        f"{sum(len(sent_text(request)) for request in requests) / length:.2f}",
        f"{uncached_characters(requests) / length:.2f}",
        *(f"{seconds:.1f}" for seconds in (measured.wall, requests[0].started - measured.started, span, ideal)),
        f"{span / ideal:.2f}",
        f"{1000 * (measured.cpu - trial.start_up_cpu) / len(requests):.1f}",
        f"{measured.megabytes:.0f}",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    add_data_option(parser)
    parser.add_argument("--reports", type=int, help="Use only the first so many.")
    parser.add_argument("--concurrency", type=int, default=32)
    parser.add_argument("--latency", type=float, default=1.0, help="Seconds a call.")
    parser.add_argument("--tools", nargs="+", choices=["deepeval-kit", *PINS], default=["deepeval-kit", *PINS])
    options = parser.parse_args()
    reports = read_reports(options.data)[: options.reports]
    compile_package()
    for tool in PINS.keys() & options.tools:
        python_of(tool)
    print(
        f"{len(reports)} {kind(options.data)} reports of {sum(len(r.text) for r in reports) / len(reports):,.0f} "
        f"characters on average, {sum(len(r.checklist) for r in reports):,} items in all; {options.concurrency} calls "
        f"in flight, {options.latency:g} s a call; {machine()}.\n"
    )
    modes = [(tool, mode) for tool, mode in MODES if tool in options.tools]
    print_table(HEADER, (row(tool, mode, reports, options.concurrency, options.latency) for tool, mode in modes))


if __name__ == "__main__":
    main()
