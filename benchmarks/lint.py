"""Counts the lint's complaints about a file of checklists, by kind, and its recall on planted faults.

    python benchmarks/lint.py [FILE] [--show KIND]

FILE is any query file, such as ResearcherBench's rubric.json. Without it, tests/lint/planted.yaml is used.
"""

import argparse
from collections import Counter
from pathlib import Path

import yaml

from deepeval_kit.core.inputs import read_queries
from deepeval_kit.core.task import Item, Task
from deepeval_kit.reports.checklists.lint import lint_task

PLANTED = Path(__file__).parents[1] / "tests" / "lint" / "planted.yaml"
ITEM_KINDS = ("compound", "vague", "duplicate", "unanswerable", "misquoted")


def complaint_rates(file, shown):
    tasks = read_queries(file)
    texts = {(task.id, item.id): item.text for task in tasks for item in task.checklist}
    complaints = [complaint for task in tasks for complaint in lint_task(task)]
    counts = Counter(complaint.kind for complaint in complaints)
    print(f"{len(tasks)} queries, {len(texts)} items")
    for kind in ITEM_KINDS:
        print(f"{kind:14}{counts[kind]:5}  {counts[kind] / len(texts):.1%} of items")
    faulted = {(complaint.task, complaint.item) for complaint in complaints if complaint.item}
    print(f"{'any of these':14}{len(faulted):5}  {len(faulted) / len(texts):.1%} of items")
    queries = len({complaint.task for complaint in complaints if complaint.kind == "uncovered"})
    print(f"{'uncovered':14}{counts['uncovered']:5}  in {queries} of {len(tasks)} queries")
    for complaint in complaints:
        if shown in (complaint.kind, "all"):
            print(f"{complaint}\n    {texts.get((complaint.task, complaint.item), '')}".rstrip())


def kinds_found(case):
    """A case is an item, a pair of items, or a query with its checklist."""
    if isinstance(case, dict):
        query, texts = case["query"], case["checklist"]
    else:
        texts = [case] if isinstance(case, str) else case
        query = "What of it?"
    task = Task("1", query, tuple(Item(f"q{number}", text) for number, text in enumerate(texts, 1)))
    return {complaint.kind for complaint in lint_task(task) if complaint.item or isinstance(case, dict)}


def planted_recall(shown):
    for batch, kinds in yaml.safe_load(PLANTED.read_text(encoding="utf-8")).items():
        for kind, cases in kinds.items():
            wrong = [
                case for case in cases if (kinds_found(case) if kind == "sound" else kind not in kinds_found(case))
            ]
            outcome = "left alone" if kind == "sound" else "found"
            print(f"{batch:12}{kind:14}{len(cases) - len(wrong):3} of {len(cases)} {outcome}")
            for case in wrong if shown in (kind, "all") else ():
                print(f"    {case} {sorted(kinds_found(case))}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path, nargs="?")
    parser.add_argument("--show", metavar="KIND", help="Print the complaints, or the misses, of this kind or of `all`.")
    arguments = parser.parse_args()
    if arguments.file:
        complaint_rates(arguments.file, arguments.show)
    else:
        planted_recall(arguments.show)
