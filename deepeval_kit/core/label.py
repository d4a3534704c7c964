"""One rater's value for one item, which is all that calibration needs to know."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Label:
    """`item` is unique across tasks and systems. The other names are empty where they are not known.

    `chance` is the item's probability of having been chosen for human labelling.
    """

    item: str
    rater: str
    value: float | str
    task: str = ""
    report: str = ""
    system: str = ""
    chance: float = 1.0
