import asyncio
from types import SimpleNamespace

import pytest

from deepeval_kit.judges.llm import spacing


@pytest.mark.parametrize(("replies", "round_takes"), [([], 0), ([60], 0.48), ([0.1], 0.07), ([60, 0.1, 60], 0.07)])
def test_a_burst_is_spread_over_less_than_the_quickest_reply(monkeypatch, replies, round_takes):
    waits = [0]

    async def sleep(seconds):
        waits.append(seconds)

    monkeypatch.setattr(spacing, "time", SimpleNamespace(monotonic=lambda: 100.0))
    monkeypatch.setattr(spacing, "asyncio", SimpleNamespace(sleep=sleep))
    gaps = spacing.Spacing(concurrency=32)
    for seconds in replies:
        gaps.replied(seconds)
    for _ in range(33):
        asyncio.run(gaps.wait())
    assert waits[-1] == pytest.approx(round_takes)
