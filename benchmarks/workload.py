"""The reports and checklists of the speed benchmarks: real ones from a data folder, or else synthetic ones."""

import argparse
import json
import os
import random
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path

_WORDS = ["freight", "harbour", "rail", "demand", "tariff", "capacity", "growth", "cost", "region", "policy", "fleet"]
_BYTES_A_COPY = 25_000


@dataclass(frozen=True)
class Report:
    system: str
    task: str
    query: str
    checklist: tuple[tuple[str, float], ...]
    text: str


def add_data_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data",
        type=Path,
        default=os.environ.get("DEEPEVAL_KIT_DATA") or None,
        help="A folder with researcherbench/rubric.json and researcherbench/reports/SYSTEM/ID.md. "
        "Default: DEEPEVAL_KIT_DATA; without either, the reports are synthetic.",
    )


def read_reports(data: Path | None) -> list[Report]:
    """Query by query."""
    if data is None:
        return [_synthetic(task, system) for task in range(8) for system in range(10)]
    folder = data / "researcherbench"
    paths = sorted(folder.glob("reports/*/*.md"), key=lambda path: (path.name, path))
    if not paths or not (folder / "rubric.json").is_file():
        sys.exit(f"{folder} must hold rubric.json and reports/SYSTEM/ID.md. Without --data the reports are synthetic.")
    tasks = {task["id"]: task for task in json.loads((folder / "rubric.json").read_text(encoding="utf-8"))}
    reports = []
    for path in paths:
        task = tasks[int(path.stem)]
        checklist = tuple((item["point"], item["weight"]) for item in task["rubric"])
        reports.append(Report(path.parent.name, path.stem, task["question"], checklist, path.read_text("utf-8")))
    return reports


def kind(data: Path | None) -> str:
    return "synthetic" if data is None else "real (ResearcherBench)"


def copies(reports: Sequence[Report], count: int) -> Iterator[Report]:
    """Distinct reports of about 25 kB, ten systems to a query: the given ones, cut or joined, under new titles."""
    texts = [_filled(reports, first) for first in range(len(reports))]
    for number, text in enumerate(islice(cycle(texts), count)):
        task, system = divmod(number, 10)
        first = reports[task * 10 % len(reports)]
        query = f"{first.query} (Case {task}.)"
        yield Report(f"system-{system}", str(task), query, first.checklist, f"# Report {number}\n\n{text}")


def write_inputs(reports: Iterable[Report], folder: Path) -> list[str]:
    """Write them for deepeval-kit, and return the arguments of `score` that name them."""
    queries = {}
    for report in reports:
        path = folder / "reports" / report.system / f"{report.task}.md"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(report.text, encoding="utf-8")
        checklist = [{"text": text, "weight": weight} for text, weight in report.checklist]
        queries[report.task] = {"id": report.task, "query": report.query, "checklist": checklist}
    (folder / "queries.json").write_text(json.dumps({"queries": list(queries.values())}), encoding="utf-8")
    return [str(folder / "reports"), "--queries", str(folder / "queries.json")]


def _filled(reports: Sequence[Report], first: int) -> str:
    text = b""
    for report in islice(cycle(reports), first, None):
        text += report.text.encode() + b"\n\n"
        if len(text) >= _BYTES_A_COPY:
            break
    # The end stays, since the reference list is there.
    half = _BYTES_A_COPY // 2
    return (text[:half] + b"\n\n" + text[-half:]).decode(errors="ignore")


def _synthetic(task: int, system: int) -> Report:
    chance = random.Random(f"{task} {system}")

    def sentence() -> str:
        words = " ".join(chance.choices(_WORDS, k=12)).capitalize()
        return f"{words} rose {chance.randint(2, 90)}% in {chance.randint(2010, 2024)} [{chance.randint(1, 20)}]."

    sections = [f"## Part {n}\n\n" + " ".join(sentence() for _ in range(8)) for n in range(1, 21)]
    references = [f"[{n}] Port statistics {n}. https://example.org/ports/{n}" for n in range(1, 21)]
    checklist = tuple((f"Gives {word} figures for region {task}, with their period.", 1.0) for word in _WORDS)
    query = f"Compare how the main ports of region {task} developed over the last decade, and explain why."
    return Report(
        f"system-{system}", str(task), query, checklist, "\n\n".join([*sections, "## References", *references])
    )
