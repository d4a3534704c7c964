"""A claim, and how far a source bears it out."""

from dataclasses import dataclass
from typing import Literal

from deepeval_kit.core.question import Method, Quote

SupportVerdict = Literal["supported", "partial", "unsupported", "contradicted", "irrelevant", "uncertain"]


@dataclass(frozen=True)
class Claim:
    """`context` resolves "it" or a bare table cell, and is not itself checked.

    `hints` are words of the source that the citation points at, from a URL's text fragment.
    """

    text: str
    context: str = ""
    hints: tuple[str, ...] = ()


@dataclass(frozen=True)
class Support:
    """A judge's answer for a claim and a source. `passages` are located in the source's text.

    `probability` is 0.5 or more exactly when the verdict is `supported`. If the judge failed, both are None and
    `reason` says why. `key` names the stored judgement.
    """

    verdict: SupportVerdict | None
    probability: float | None
    reason: str = ""
    passages: tuple[Quote, ...] = ()
    method: Method = "screen"
    key: str | None = None
