"""L1 (metrics), L2 (behaviour), and the scores that join them with L0."""

from deepeval_kit.agents.layers.results import Adjustment, Layers, Part
from deepeval_kit.agents.layers.rules import Rules, read_rules
from deepeval_kit.agents.layers.scoring import score_layers

__all__ = ["Adjustment", "Layers", "Part", "Rules", "read_rules", "score_layers"]
