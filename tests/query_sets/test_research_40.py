"""The bundled set keeps the standard that the manual claims for it."""

import re
from collections import Counter
from datetime import date

import pytest

from deepeval_kit.core.dates import PLACEHOLDER, fill_dates
from deepeval_kit.core.inputs import read_queries
from deepeval_kit.core.resources import bundled
from deepeval_kit.reports.checklists.lint import lint_task

TASKS = read_queries(bundled("queries") / "research-40.yaml")
TASK_TYPES = [
    "market analysis", "literature review", "policy", "product comparison", "technical decision",
    "wide search", "ranking", "pros and cons", "topic overview", "personal planning",
]  # fmt: skip

each_task = pytest.mark.parametrize("task", TASKS, ids=lambda task: task.id)


def counts(attribute):
    return Counter(task.attributes[attribute] for task in TASKS)


def test_it_has_four_queries_of_each_kind_across_domains_and_languages():
    assert counts("task_type") == dict.fromkeys(TASK_TYPES, 4)
    assert len(counts("domain")) >= 7
    assert counts("language") == {"en": 32, "zh": 3, "es": 2, "de": 2, "fr": 1}
    assert counts("made_by") == {"model-written": 40}


@each_task
def test_a_checklist_is_weighted_and_mostly_rewards(task):
    assert 8 <= len(task.checklist) <= 15
    assert {item.kind for item in task.checklist} == {"explicit", "implied", "pitfall"}
    assert all(abs(item.weight) in (1, 2, 3) for item in task.checklist)
    assert all((item.weight < 0) == (item.kind == "pitfall") for item in task.checklist)
    assert sum(item.weight < 0 for item in task.checklist) <= 2


@each_task
def test_explicit_items_quote_the_query_exactly(task):
    assert all(bool(item.quote) == (item.kind == "explicit") for item in task.checklist)
    assert [item.id for item in task.checklist if item.quote not in task.query] == []


@each_task
def test_the_period_moves_with_the_date(task):
    assert PLACEHOLDER.search(task.query)
    for text in (task.query, *(item.text for item in task.checklist)):
        assert "{" not in fill_dates(text, date(2031, 3, 4))
        # A full date is filled in with an English month.
        assert task.attributes["language"] == "en" or not re.search(r"date\}\}", text)


@each_task
def test_it_passes_the_lint(task):
    assert lint_task(task) == []
