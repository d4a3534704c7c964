"""The logistic model: its few features, and the weights that `calibration/fit_support.py` gives them."""

import json
import math
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from deepeval_kit.judges.support.evidence import Evidence
from deepeval_kit.judges.support.nli import Inference

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
LEXICAL, NLI = "offline", "nli"
_LEAST_CHANCE = 1e-3

Weights = Mapping[str, Mapping[str, float]]
"""Each feature's weight, under `LEXICAL` and under `NLI`."""


@cache
def fitted_weights() -> Weights:
    weights: Weights = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    return weights


def features(evidence: Evidence, inference: Inference | None) -> dict[str, float]:
    values = {
        "bias": 1.0,
        "words": evidence.linked_share,
        "phrases": evidence.phrase_share,
        # The longer the source, the more of a claim's words it has by chance, though seldom in the same order.
        "scatter": (1 - evidence.phrase_share) * math.log(max(1, len(evidence.index.sentences))),
    }
    if inference is not None:
        values["entailment"] = log_odds(inference.entailment)
    return values


def log_odds(chance: float) -> float:
    """Bounded, so that a model's certainty cannot outweigh everything else."""
    chance = min(max(chance, _LEAST_CHANCE), 1 - _LEAST_CHANCE)
    return math.log(chance / (1 - chance))


def chance_of_support(evidence: Evidence, inference: Inference | None, weights: Weights) -> float:
    chosen = weights[LEXICAL if inference is None else NLI]
    return 1 / (1 + math.exp(-sum(chosen[name] * value for name, value in features(evidence, inference).items())))
