from datetime import date

import pytest

from deepeval_kit.core.score import PANEL, Score
from deepeval_kit.core.task import Item, Task
from deepeval_kit.reports.checklists.lint.results import lint_results, votes_by_item

AS_OF = date(2026, 3, 4)
STATUSES = {"e": "error", "s": "skipped"}


def rows(text, verdicts, rater="judge", **detail):
    """`verdicts` has a word for each system, and in it a character for each seed."""
    return [
        Score(
            "1", f"system {system}", seed, "coverage", "q9", rater,
            None if mark in STATUSES else float(mark), STATUSES.get(mark, "ok"), {"text": text, **detail}, "",
        )
        for system, seeds in enumerate(verdicts.split())
        for seed, mark in enumerate(seeds)
    ]  # fmt: skip


def complaints(scores, texts="A", weight=1):
    task = Task("1", "Why?", tuple(Item(text, text, weight) for text in texts))
    return list(lint_results(task, votes_by_item(task, scores, AS_OF)))


def kinds(scores, **options):
    return [complaint.kind for complaint in complaints(scores, **options)]


@pytest.mark.parametrize(
    ("verdicts", "expected"),
    [
        ("1 1 1 1", ["always_passed"]),
        ("00 00", ["always_failed"]),
        ("1 1 1", []),
        ("1111", []),
        ("1 1 1 0", []),
        ("0 0 e s e", []),
        ("1 1 1 1 e s", ["always_passed"]),
        ("10 01 10", ["not_separating"]),
        ("10 01", []),
        ("111 100", []),
    ],
)
def test_verdicts_of_one_judge(verdicts, expected):
    assert kinds(rows("A", verdicts)) == expected


def test_a_fault_that_nobody_has_is_passed():
    [complaint] = complaints(rows("A", "0 0 0 0"), weight=-1)
    assert complaint.kind == "always_passed"
    assert complaint.message == "None of the 4 reports, from 4 systems, has this fault."


def test_empty_reports_are_not_evidence():
    assert kinds(rows("A", "0 0 0 0", empty=True)) == []


def test_rows_match_by_text_with_dates_filled():
    assert kinds(rows("Sales in 2025", "1 1 1 1"), texts=["Sales in {{last_year}}"]) == ["always_passed"]
    assert kinds(rows("Sales in 2024", "1 1 1 1"), texts=["Sales in {{last_year}}"]) == []


def test_an_item_that_the_weaker_reports_pass_does_not_separate():
    others = [
        *rows("B", "1 1 1 0 0 0"),
        *rows("C", "1 1 0 0 0 0"),
        *rows("D", "1 1 1 1 0 0"),
        *rows("E", "1 1 1 0 0 0"),
    ]
    [complaint] = complaints([*rows("A", "0 0 0 1 1 1"), *others], texts="ABCDE")
    assert (complaint.item, complaint.kind) == ("A", "not_separating")


def test_judges_who_disagree():
    [complaint] = complaints([*rows("A", "1 1 0 0"), *rows("A", "0 1 1 1", "other")])
    assert (complaint.kind, complaint.message) == ("disputed", "Judges disagree on 3 of 4 reports.")


@pytest.mark.parametrize(
    "second", [rows("A", "0 0 1 1", PANEL), rows("A", "0 0 1 1", "offline", method="screen"), rows("A", "e e s s", "b")]
)
def test_a_panel_a_screen_and_a_failed_judge_dispute_nothing(second):
    assert kinds([*rows("A", "1 1 0 0"), *second]) == []


def test_a_screens_verdicts_are_called_so():
    [complaint] = complaints(rows("A", "1 1 1 1", method="screen"))
    assert complaint.message.endswith("These verdicts are a screen's.")
