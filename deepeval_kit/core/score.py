"""The one row type that every job writes and every analysis reads."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from deepeval_kit.core.question import Status

COLUMNS = ("task", "system", "seed", "metric", "item", "rater", "value", "status", "detail", "signature")
PANEL = "panel"
# The rater of agents' runs.
RULES = "rules"
# The `method` in the detail of a person's rows.
HUMAN = "human"


@dataclass(frozen=True)
class Score:
    """One number with its evidence.

    An empty `item` is the metric's total, 0 to 100. `value` is None unless `status` is `ok`. Two rows of a task
    are comparable when their signatures match. `judgements` names the stored judgements behind the row.
    """

    task: str
    system: str
    seed: int
    metric: str
    item: str
    rater: str
    value: float | None
    status: Status
    detail: Mapping[str, Any]
    signature: str
    judgements: tuple[str, ...] = ()

    def as_row(self) -> dict[str, Any]:
        """The exported columns, in order."""
        return {column: getattr(self, column) for column in COLUMNS}
