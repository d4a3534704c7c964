"""How soon a page of real-sized synthetic reports is usable in Chromium: python benchmarks/view.py [REPORTS]"""

import json
import random
import shutil
import string
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import sync_playwright

from deepeval_kit.core.score import Score
from deepeval_kit.core.task import Attempt
from deepeval_kit.pages.evidence import Exchange, ReportEvidence
from deepeval_kit.pages.view import Overview, render_view_page
from deepeval_kit.run.compare import compare

SYSTEMS = 10
SENTENCES = 250
METRICS = ("coverage", "depth", "presentation", "consistency", "citation_association")
ITEMS_EACH = 12

chance = random.Random(0)
VOCABULARY = ["".join(chance.choices(string.ascii_lowercase, k=chance.randint(2, 10))) for _ in range(3000)]


def sentence() -> str:
    return " ".join(chance.choices(VOCABULARY, k=20)).capitalize() + "."


def report(task: str, system: str, total: float) -> ReportEvidence:
    """About 35 kB of text, with 60 items that each have a reason and a quote, and five calls."""
    sentences = [sentence() for _ in range(SENTENCES)]
    text = "\n\n".join(" ".join(sentences[at : at + 5]) for at in range(0, SENTENCES, 5))
    scores, calls = [], []
    for metric in METRICS:
        row = {"task": task, "system": system, "seed": 0, "metric": metric, "rater": "judge", "signature": ""}
        details = [
            {"answer": "met", "text": f"Item {at}", "reason": sentence(), "quotes": [{"text": quote, "start": 0}]}
            for at, quote in enumerate(chance.sample(sentences, ITEMS_EACH))
        ]
        scores.append(Score(**row, item="", value=total, status="ok", detail={}))
        scores += [
            Score(**row, item=each["text"], value=1, status="ok", detail=each, judgements=(metric,)) for each in details
        ]
        calls.append(Exchange("judge", "", ("Judge.", text, metric), json.dumps(details), "", frozenset([metric])))
    return ReportEvidence(Attempt(task, system, text), scores, calls)


def write_page(folder: Path, count: int) -> Path:
    totals = [(str(at // SYSTEMS), f"system-{at % SYSTEMS}", chance.uniform(20, 100)) for at in range(count)]
    table = folder / "totals.csv"
    rows = [",".join([task, system, *[str(total)] * len(METRICS)]) for task, system, total in totals]
    table.write_text("\n".join([",".join(["task", "system", *METRICS]), *rows]))
    overview = Overview("Benchmark", {"judge": compare(table).as_json()})
    path = folder / "view.html"
    path.write_text(render_view_page(overview, (report(*each) for each in totals)), encoding="utf-8")
    return path


def timings(path: Path) -> Iterator[str]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
        page = browser.new_context(offline=True).new_page()
        start = time.perf_counter()
        page.goto(path.as_uri(), wait_until="commit")
        page.wait_for_selector("table.board")
        yield f"leaderboard at {time.perf_counter() - start:.2f} s"
        page.evaluate("document.getElementById('to-grid').click()")
        page.wait_for_selector("table.grid")
        yield f"grid at {time.perf_counter() - start:.2f} s"
        page.evaluate("[...document.querySelectorAll('a.cell')].at(-1).click()")
        page.wait_for_selector("article mark")
        yield f"a report of the last task at {time.perf_counter() - start:.2f} s"


if __name__ == "__main__":
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 2000
    with tempfile.TemporaryDirectory() as folder:
        began = time.perf_counter()
        page_path = write_page(Path(folder), count)
        size = page_path.stat().st_size / 1e6
        print(f"{count:,} reports, {size:.0f} MB, made and written in {time.perf_counter() - began:.0f} s")
        for _ in range(3):
            print(", ".join(timings(page_path)))
