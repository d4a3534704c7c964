import pickle
import tracemalloc
from dataclasses import asdict, replace

import pytest

from deepeval_kit.core.task import Attempt
from deepeval_kit.core.text.recent import ForRecentTexts
from deepeval_kit.reports.rubric_files import read_rubrics


@pytest.mark.parametrize("words", ["", "plain", "a “quote” ", "港口", "a long ship 🚢", "half \ud83d"], ids=ascii)
def test_an_attempt_gives_back_its_text(words):
    text = words * 50
    attempt, other = Attempt("1", "a", text), Attempt("2", "a", "other “words” " * 50)
    assert (attempt.text, other.text, attempt.text) == (text, "other “words” " * 50, text)
    assert asdict(attempt)["text"] == replace(attempt, seed=1).text == text
    assert {pickle.loads(pickle.dumps(attempt))} == {attempt}


def test_one_emoji_does_not_quadruple_a_report_nor_a_copy_double_it():
    tracemalloc.start()
    attempts = [Attempt(str(number), "a", f"🚢{number}" + "x" * 10_000) for number in range(100)]
    attempts += [replace(attempt, seed=1) for attempt in attempts]
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < 1_300_000


def test_recent_texts_are_worked_on_once_and_the_stalest_makes_room():
    seen = []
    work = ForRecentTexts(seen.append, characters=6)
    for text in ["aaa", "bbb", "aaa", "ccc", "aaa", "bbb", "far too long", "far too long"]:
        work(text)
    assert seen == ["aaa", "bbb", "ccc", "bbb", "far too long"]


def test_a_changed_copy_of_a_rubric_has_its_own_fingerprint():
    [rubric] = read_rubrics(["coverage"])
    assert rubric.fingerprint != rubric.model_copy(update={"partial_credit": True}).fingerprint
