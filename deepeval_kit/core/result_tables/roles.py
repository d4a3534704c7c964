"""What columns are usually called, and the user's say in it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from deepeval_kit.core.files.names import plain_name

TASK = (
    "task", "task_id", "instance_id", "instance", "query_id", "question_id", "problem_id", "example_id", "sample_id",
    "query", "question", "problem", "id",
)  # fmt: skip
SYSTEM = ("system", "arm", "system_name", "agent", "model", "model_name", "method", "variant", "condition")
SEED = ("seed", "trial", "repeat", "repetition", "replicate", "epoch", "run", "attempt")
METRIC = ("metric", "metric_name", "measure")
VALUE = ("value", "score", "metric_value")
RATER = ("rater", "judge")
REASON = ("reason", "exclusion_reason")
COST = ("cost_usd", "cost", "usd", "total_cost_usd", "total_cost")
SOLVED = ("resolved", "solved", "success", "passed", "pass", "correct", "is_correct")
TURNS = ("turns", "num_turns", "n_turns", "steps", "tool_calls")
TOKENS = ("tokens_total", "total_tokens", "tokens")
# Numbers that describe the task or the row, and say nothing of a system.
BOOKKEEPING = ("n_gold", "f2p_total", "p2p_total", "legit", "valid", "id", "index", "row", "signature")
KNOWN = frozenset((*TASK, *SYSTEM, *SEED, *METRIC, *VALUE, *REASON, *COST, *SOLVED))

_SPENT = re.compile(
    r"(^|_)(costs?|usd|price|tokens|turns|steps|tool_calls|latency|secs|seconds|ms|duration|time|errors?|loss|rank)(_|$)"
)


@dataclass(frozen=True)
class Layout:
    """Columns left as None are found by their usual names. `sheet` is a workbook's sheet or an SQLite file's table.

    `systems` names the columns of a table that has one for each system.
    """

    task: str | None = None
    system: str | None = None
    seed: str | None = None
    cost: str | None = None
    solved: str | None = None
    keep: Mapping[str, str | Sequence[str]] = field(default_factory=dict)
    sheet: str | None = None
    systems: Sequence[str] = ()


def is_spent(metric: str) -> bool:
    """Whether the name is that of something of which less is better."""
    return bool(_SPENT.search(plain_name(metric)))
