"""Coverage for `--judge nli`: an NLI model has a say on English facts, and the lexical screen answers the rest."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from deepeval_kit.core.digest import digest
from deepeval_kit.core.question import MET, UNMET, Document, Question, Verdict
from deepeval_kit.core.text.words import main_script
from deepeval_kit.judges.support.language import ENGLISH, language_of
from deepeval_kit.judges.support.nli import Inference, Scorer
from deepeval_kit.judges.support.weights import log_odds
from deepeval_kit.reports.screens.coverage import Match, best_match, screen_coverage
from deepeval_kit.reports.screens.excerpt import as_premise, as_sentence, choose_passages
from deepeval_kit.reports.screens.items import read_item
from deepeval_kit.reports.screens.passages import Passage, read_passages

WEIGHTS_FILE = Path(__file__).with_name("coverage_weights.json")
"""Written by `calibration/fit_coverage.py`."""


@dataclass(frozen=True)
class FactReading:
    """What the words and the model make of a fact."""

    match: Match
    passages: list[Passage]
    inference: Inference

    @property
    def features(self) -> dict[str, float]:
        return {"bias": 1.0, "words": self.match.share, "entailment": log_odds(self.inference.entailment)}


class EntailmentScreen:
    """Raises `InputError` if a fact needs the model and it cannot be loaded."""

    def __init__(self, scorer: Scorer, weights: Mapping[str, float] | None = None) -> None:
        self._scorer = scorer
        self._weights: Mapping[str, float] = weights or json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
        self.fingerprint = digest(self._weights, scorer.fingerprint)

    def __call__(self, document: Document, question: Question) -> Verdict:
        lexical = screen_coverage(document, question)
        reading = read_fact(question.text, document, self._scorer)
        if reading is None:
            return lexical
        is_met = sum(self._weights[name] * value for name, value in reading.features.items()) >= 0
        if not is_met and lexical.status != "ok":
            return lexical  # The model misses the paraphrase of a long thesis too.
        reason = (
            f"The nearest passage matches {reading.match.share:.0%} of the item's words, "
            f"and the NLI model puts entailment at {reading.inference.entailment:.0%}."
        )
        best_first = sorted(reading.passages, key=lambda passage: passage.index != reading.match.passage.index)
        quotes = tuple(passage.quote(document.text) for passage in best_first)
        return Verdict("ok", MET if is_met else UNMET, reason, quotes, method="screen")


def read_fact(item: str, document: Document, scorer: Scorer) -> FactReading | None:
    """None unless the item is an English fact, and an English passage shares its words and raises no objection."""
    demand = read_item(item)
    match = best_match(demand, document) if demand.kind == "fact" and _may_be_english(item) else None
    if match is None or match.objection:
        return None
    passages = choose_passages(demand.words, match.passage, read_passages(document.text))
    premise = as_premise(demand.words, passages)
    if not _may_be_english(premise):
        return None
    return FactReading(match, passages, scorer.infer(premise, as_sentence(demand.text)))


def _may_be_english(text: str) -> bool:
    return main_script(text) == "latin" and language_of(text) in (ENGLISH, None)
