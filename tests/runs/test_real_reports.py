"""The three complete systems of DeepResearch Bench, half in Chinese."""

import pytest

import deepeval_kit
from tests.real_data import real_data

SYSTEMS = ("claude-3-7-sonnet-latest", "grok-deeper-search", "perplexity-Research")


@pytest.mark.parametrize("offline", [True, False])
def test_three_hundred_real_reports_are_scored(project, offline):
    folder = real_data("deep-research-bench")
    result = deepeval_kit.score(
        [folder / "reports" / f"{system}.jsonl" for system in SYSTEMS],
        queries=folder / "query.jsonl",
        judges="offline" if offline else project.judge(),
        fetch=False,
    )
    assert (tuple(result.systems), result.errors) == (SYSTEMS, 0)
    for system in result.systems.values():
        counts = [system.metrics[name].n for name in ("coverage", "depth", "consistency", "presentation")]
        assert counts == [0, 0 if offline else 100, 100, 100]
