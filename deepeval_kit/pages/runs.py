"""One agent's run as the results page holds it."""

from collections.abc import Sequence
from dataclasses import dataclass

from deepeval_kit.agents.event import Trace
from deepeval_kit.agents.layers.roll_up import RunResult
from deepeval_kit.core.score import Score
from deepeval_kit.pages.blocks import Blocks
from deepeval_kit.pages.timeline import pack_timeline


@dataclass(frozen=True)
class RunEvidence:
    """`messages` are what the agent was sent, and `replies` what it said, turn by turn."""

    result: RunResult
    scores: Sequence[Score]
    messages: Sequence[str]
    replies: Sequence[str]
    trace: Trace | None


def run_entry(run: RunEvidence, blocks: Blocks) -> dict[str, object]:
    """What the overview needs, in the form of a report's entry. The rest is in the block that it names."""
    rows = [
        {"metric": row.metric, "item": row.item, "value": row.value, "status": row.status, "detail": row.detail}
        for row in run.scores
    ]
    result = run.result
    evidence = {
        "rows": rows,
        "messages": run.messages,
        "replies": run.replies,
        "measures": result.metrics,
        "timeline": pack_timeline(run.trace.events, blocks) if run.trace else None,
    }
    totals = {
        row.metric: {row.rater: row.status if row.value is None else row.value} for row in run.scores if not row.item
    }
    return {
        "task": result.id,
        "system": result.system,
        "seed": result.seed,
        "domain": result.domain,
        "difficulty": result.difficulty,
        "crashed": bool(result.crashed),
        "totals": totals,
        "block": blocks.add(evidence),
    }
