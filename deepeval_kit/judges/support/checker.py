"""The `offline` and `nli` claim checkers."""

from collections.abc import Sequence

from deepeval_kit.core.claim import Claim, Support
from deepeval_kit.core.digest import digest
from deepeval_kit.judges.support.examination import Examination, examine
from deepeval_kit.judges.support.nli import DEFAULT_MODEL, Inference, NliModel, Scorer
from deepeval_kit.judges.support.premise import as_prose, premise_of
from deepeval_kit.judges.support.verdicts import decide
from deepeval_kit.judges.support.weights import Weights, fitted_weights

RULES_VERSION = 2
"""Raise it when a change to this package can change an answer, so that stored answers are not reused."""


class Checker:
    """A screen for how far a source bears claims out. It may be shared between threads."""

    def __init__(self, scorer: Scorer | None = None, weights: Weights | None = None) -> None:
        self._scorer = scorer
        self._weights = weights or fitted_weights()
        self.fingerprint: str = digest(RULES_VERSION, self._weights, scorer.fingerprint if scorer else None)

    def check(self, claims: Sequence[Claim], source: str) -> list[Support]:
        """One answer for each claim, in order. Raises `InputError` if the NLI model cannot be loaded."""
        if self._scorer and claims:
            self._scorer.load()  # Fail at the first check, not at the first claim that happens to need the model.
        examinations = (examine(claim, source) for claim in claims)
        return [decide(each, infer(each, self._scorer), self._weights) for each in examinations]


def infer(examination: Examination, scorer: Scorer | None) -> Inference | None:
    """The model's reading, if there is a model and the claim is in English and not yet settled."""
    if scorer is None or not examination.suits_nli:
        return None
    evidence = examination.evidence
    return scorer.infer(premise_of(evidence.index, evidence.best), as_prose(evidence.claim.text))


def lexical_checker() -> Checker:
    """The checker that needs no model."""
    return Checker()


def nli_checker(model: str | None = None) -> Checker:
    """The lexical checker with an NLI model, from the Hugging Face hub or a folder."""
    return Checker(NliModel(model or DEFAULT_MODEL))
