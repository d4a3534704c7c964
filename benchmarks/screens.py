"""Measure the offline screens. `docs/offline-judge.md` gives the commands and the results."""

import argparse
import json
import random
import sqlite3
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from datetime import date
from pathlib import Path

from deepeval_kit.core.question import MET, UNMET, Document, Question, Verdict
from deepeval_kit.reports.parsing import parse_report
from deepeval_kit.reports.screens import SCREENS, coverage
from deepeval_kit.reports.screens.items import read_item
from deepeval_kit.reports.screens.passages import read_passages
from deepeval_kit.reports.screens.statistics import statistics_in

AS_OF = date(2026, 1, 1)
FOLDS = 5
THRESHOLDS = [step / 20 for step in range(6, 17)]
PADDING = 40
RESTATEMENTS = Path(__file__).with_name("screens_restatements.tsv")

Row = tuple[str, float | None, bool]
"""An item's document, its share of words (None where the screen abstains) and its label."""


def ask(screen: str, document: Document, item: str = "") -> Verdict:
    return SCREENS[screen](document, Question("choice" if item else "findings", "", item))


def read_lines(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").split("\n") if line]


def measure_facts(path: Path) -> None:
    """REALSumm's summaries alone, then each hidden among summaries of other documents."""
    records, chance = read_lines(path), random.Random(0)
    padded = []
    for record in records:
        texts = [other["text"] for other in chance.sample(records, PADDING) if other["task"] != record["task"]]
        texts.insert(chance.randrange(len(texts)), record["text"])
        padded.append({**record, "text": "\n\n".join(texts)})
    for name, texts in (("short", records), ("long", padded)):
        rows = list(_fact_rows(texts))
        tasks = sorted({task for task, _, _ in rows})
        held_out = []
        for fold in range(FOLDS):
            tested = set(tasks[fold::FOLDS])
            training = [row for row in rows if row[0] not in tested]
            best = max(THRESHOLDS, key=lambda threshold: _balanced_accuracy(_outcomes(training, threshold)))
            held_out += _outcomes([row for row in rows if row[0] in tested], best)
        print(
            f"{name}: {len(rows)} items, {sum(share is None for _, share, _ in rows)} abstentions, balanced accuracy "
            f"{_balanced_accuracy(held_out):.1f} cross-validated, "
            f"{_balanced_accuracy(_outcomes(rows, coverage.THRESHOLD)):.1f} at {coverage.THRESHOLD}"
        )


def _fact_rows(records: list[dict]) -> Iterator[Row]:
    for record in records:
        document = Document(record["text"], "", AS_OF)
        for item in record["items"]:
            match = coverage.best_match(read_item(item["item"]), document)
            share = match.share if match and not match.objection else 0.0
            answered = ask("coverage", document, item["item"]).status == "ok"
            yield record["task"], share if answered else None, 2 * sum(item["votes"]) > len(item["votes"])


def _outcomes(rows: list[Row], threshold: float) -> list[tuple[bool, bool]]:
    return [(label, share is not None and (share >= threshold) == label) for _, share, label in rows]


def _balanced_accuracy(outcomes: list[tuple[bool, bool]]) -> float:
    count = Counter(outcomes)
    return 50 * sum(count[label, True] / (count[label, True] + count[label, False]) for label in (True, False))


def measure_open_items(folder: Path) -> None:
    """ResearcherBench's items against their own reports, and against reports on another subject."""
    rubrics = {rubric["id"]: rubric for rubric in json.loads((folder / "rubric.json").read_text(encoding="utf-8"))}
    unrelated = (Path(__file__).parents[1] / "queries/demo/reports/careful/tidal.md").read_text(encoding="utf-8")
    answers: dict[str, Counter] = {"own report": Counter(), "unrelated report": Counter()}
    for path in sorted(folder.glob("reports/*/*.md")):
        rubric = rubrics[int(path.stem)]
        for name, text in zip(answers, (path.read_text(encoding="utf-8"), unrelated), strict=True):
            document = Document(text, rubric["question"], AS_OF)
            answers[name].update(ask("coverage", document, item["point"]).answer for item in rubric["rubric"])
    for name, count in answers.items():
        print(f"{name}: {count[None]} abstentions, {count[MET]} met, {count[UNMET]} unmet")


def count_answers(database: Path) -> None:
    """What each judge made of each system's checklist items, in a database that `score` wrote."""
    query = """
        SELECT rater, system, sum(item != '' AND value IS 1), sum(item != '' AND value IS 0),
            sum(item != '' AND status = 'skipped'), sum(item = '' AND status = 'ok'), sum(item = '')
        FROM current_scores WHERE metric = 'coverage' GROUP BY rater, system
    """
    with closing(sqlite3.connect(f"{database.resolve().as_uri()}?mode=ro", uri=True)) as connection:
        for judge, system, met, unmet, skipped, scored, reports in connection.execute(query):
            print(f"{judge}, {system}: {met} met, {unmet} unmet, {skipped} skipped; {scored} of {reports} scored")


def measure_figures(folder: Path) -> None:
    """Findings and speed on DeepResearch Bench's reports, and recall of contradictions planted in them."""
    documents = {
        (path.stem, str(record["id"])): Document(record["article"], record["prompt"], AS_OF)
        for path in sorted(folder.glob("*.jsonl"))
        if "_ids" not in path.stem
        for record in read_lines(path)
    }
    for screen in ("uncited_figures", "conflicting_figures"):
        counts, seconds = [], 0.0
        for document in documents.values():
            parse_report(document.text)
            started = time.process_time()
            counts.append(len(ask(screen, document).findings))
            seconds += time.process_time() - started
        flagged, each = sum(map(bool, counts)), 1000 * seconds / len(counts)
        print(f"{screen}: {sum(counts)} findings in {flagged} of {len(counts)} reports, {each:.0f} ms a report")
    chance = random.Random(0)
    copies = [(document, copy) for document in documents.values() if (copy := _altered_copy(document, chance))]
    print(f"copied with another figure: {sum(_is_caught(*planted) for planted in copies)} of {len(copies)} caught")
    rows = [line.split("\t") for line in RESTATEMENTS.read_text(encoding="utf-8").splitlines() if line[0] != "#"]
    caught = sum(_is_caught(documents[system, task], sentence) for system, task, sentence in rows)
    print(f"restated with another figure: {caught} of {len(rows)} caught")


def _altered_copy(document: Document, chance: random.Random) -> str | None:
    """A sentence of the report with one exact statistic changed, by a digit put before it."""
    choices = [
        (passage.statement.text, figure.start + digit)
        for passage in read_passages(document.text)
        if passage.statement.kind == "sentence"
        for figure in statistics_in(passage)
        if figure.bound == "exact" and figure.low == figure.high
        for digit in [next((at for at, sign in enumerate(passage.written(figure)) if sign.isdigit()), None)]
        if digit is not None and not passage.written(figure)[digit + 3 :].startswith(",")
    ]
    if not choices:
        return None
    text, place = chance.choice(choices)
    return f"{text[:place]}2{text[place:]}"


def _is_caught(document: Document, sentence: str) -> bool:
    """Add the sentence as the body's last paragraph, and see whether a finding quotes it."""
    statements = parse_report(document.text).statements
    end = max(each.end for each in statements if each.kind == "sentence" and each.text.endswith((".", "。")))
    planted = replace(document, text=f"{document.text[:end]}\n\n{sentence}\n\n{document.text[end:]}")
    return any(0 < quote.start - end <= len(sentence) for quote in ask("conflicting_figures", planted).all_quotes)


if __name__ == "__main__":
    measures = {
        "facts": measure_facts,
        "open-items": measure_open_items,
        "answers": count_answers,
        "figures": measure_figures,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("data", type=Path)
    arguments = parser.parse_args()
    measures[arguments.measure](arguments.data)
