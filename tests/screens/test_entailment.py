"""`nli` coverage around a stub model."""

import asyncio
import threading

import pytest

from deepeval_kit.core.claim import Claim
from deepeval_kit.core.question import Document, Question
from deepeval_kit.judges.support.nli import Inference
from deepeval_kit.reports.screens.coverage import screen_coverage
from deepeval_kit.reports.screens.entailment import EntailmentScreen
from deepeval_kit.run import judges

REPORT = """# Norvik

Norvik bought Halden in 2021. The deal made its founder very wealthy. The company employs 4,150 people.
"""
PARAPHRASE = "The takeover made the founder rich."


class StubScorer:
    fingerprint = "stub"

    def __init__(self, entailment=0.999):
        self.entailment, self.asked, self.threads = entailment, [], set()

    def load(self):
        pass

    def infer(self, premise, claim):
        self.asked.append((premise, claim))
        self.threads.add(threading.current_thread())
        return Inference(self.entailment, 0.0)


def posed(item, report=REPORT):
    return Document(report, "", None), Question("choice", "", item, screen="coverage")


def ask(scorer, item, report=REPORT):
    verdict = EntailmentScreen(scorer)(*posed(item, report))
    assert all(report[quote.start : quote.end] == quote.text for quote in verdict.quotes)
    return verdict


def test_the_model_finds_a_paraphrase_that_words_miss():
    assert screen_coverage(*posed(PARAPHRASE)).answer == "unmet"
    verdict = ask(StubScorer(0.99), PARAPHRASE)
    assert (verdict.answer, verdict.quotes[0].text) == ("met", "The deal made its founder very wealthy.")
    assert "entailment at 99%" in verdict.reason


def test_the_model_refuses_shared_words_in_another_relation():
    item = "The founder sued Halden over the deal's wealthy rivals."
    assert screen_coverage(*posed(item)).answer == "met"
    assert ask(StubScorer(0.001), item).answer == "unmet"


def test_the_model_reads_the_fact_without_its_question():
    scorer = StubScorer()
    ask(scorer, "Does the report state that Norvik bought Halden?")
    assert scorer.asked[0][1] == "Norvik bought Halden."


@pytest.mark.parametrize(
    ("item", "report", "answer"),
    [
        ("The company employs 5,200 people.", REPORT, "unmet"),
        ("Penguins are found near glaciers.", REPORT, "unmet"),
        ("Explains why Norvik bought Halden.", REPORT, None),
        ("The report is concise.", REPORT, None),
        ("星河汽车成立于2003年。", "星河汽车成立于2003年，总部位于深圳。", "met"),
        ("Norvik bought Halden.", "据报道，Norvik 已经在去年完成了对 Halden 的收购。", None),
        ("Die Firma ist in Bergen.", "Die Firma ist seit Jahren in Bergen und wächst.", "met"),
        (PARAPHRASE, "", "unmet"),
    ],
)
def test_the_lexical_answer_stands_where_the_model_has_no_say(item, report, answer):
    scorer = StubScorer()
    verdict = ask(scorer, item, report)
    assert verdict == screen_coverage(*posed(item, report))
    assert (verdict.answer, scorer.asked) == (answer, [])


def test_a_long_thesis_that_the_model_does_not_find_is_left_open():
    item = "The Halden deal made the Norvik founder an influential voice on energy policy, housing, trade and taxation."
    scorer = StubScorer(0.001)
    assert ask(scorer, item).status == "skipped"
    assert scorer.asked


@pytest.mark.parametrize("filler", ["The weather was mild for the season. ", "and the weather was mild "])
def test_the_model_reads_only_the_relevant_part_of_a_long_report(filler):
    scorer = StubScorer()
    report = f"{filler * 300}The deal made its founder very wealthy {filler * 300}"
    assert ask(scorer, PARAPHRASE, report).answer == "met"
    ((premise, _),) = scorer.asked
    assert "made its founder very wealthy" in premise
    assert len(premise.split()) <= 100


def test_a_table_row_is_read_with_its_header():
    scorer = StubScorer()
    ask(scorer, "Gdansk has an output of 460.", "| Plant | Output |\n|---|---|\n| Bergen | 820 |\n| Gdansk | 460 |\n")
    assert scorer.asked[0][0].startswith("Plant, Output.")
    assert "Gdansk, 460." in scorer.asked[0][0]


def test_the_fingerprint_follows_the_weights():
    assert EntailmentScreen(StubScorer()).fingerprint != EntailmentScreen(StubScorer(), {"bias": 1.0}).fingerprint


def test_one_model_serves_coverage_and_claims_off_the_event_loop(monkeypatch):
    made = []
    monkeypatch.setattr(judges, "NliModel", lambda name: made.append((name, StubScorer())) or made[-1][1])
    judge = judges.offline_judge("nli/some/model", "nli")
    document, question = posed(PARAPHRASE)

    async def use():
        return await judge.answer(document, [question]), await judge.verify(
            REPORT, [Claim(PARAPHRASE)], instructions=""
        )

    (verdict,), _ = asyncio.run(use())
    ((name, scorer),) = made
    assert (name, verdict.answer, len(scorer.asked)) == ("some/model", "met", 2)
    assert threading.main_thread() not in scorer.threads
