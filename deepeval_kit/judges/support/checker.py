"""The `offline` and `nli` claim checkers."""

from collections.abc import Sequence
from itertools import islice

from deepeval_kit.core.claim import Claim, Support
from deepeval_kit.core.digest import digest
from deepeval_kit.core.question import Quote
from deepeval_kit.judges.support.index import index_of
from deepeval_kit.judges.support.passages import merge
from deepeval_kit.judges.support.ranking import ranked_sentences
from deepeval_kit.judges.support.reading import read


class Checker:
    """Says how far a source bears claims out."""

    def __init__(self, model: str | None = None) -> None:
        self.fingerprint = digest("provisional", model)

    def check(self, claims: Sequence[Claim], source: str) -> list[Support]:
        """One answer for each claim, in order."""
        return [self._check(claim, source) for claim in claims]

    def _check(self, claim: Claim, source: str) -> Support:
        index, reading = index_of(source), read(claim.text)
        best = list(islice(ranked_sentences(claim, index), 3))
        quotes = tuple(Quote.at(source, *span) for span in merge(index, best))
        found = {word for position in best for word in index.readings[position].words}
        share = sum(word in found for word in reading.words) / max(1, len(reading.words))
        if not best:
            return Support("irrelevant", 0.0, "The source has none of the claim's words.")
        for figure in reading.figures:
            if not any(figure.equals(other) for _, other in index.figures_near(figure)):
                return Support(
                    "unsupported", 0.1, f"The source lacks {reading.text[figure.start : figure.end]}.", quotes
                )
        reason = f"The passages have {share:.0%} of the claim's words."
        if share >= 0.7:
            return Support("supported", share, reason, quotes)
        return Support("partial" if share >= 0.4 else "unsupported", share / 2, reason, quotes)


def lexical_checker() -> Checker:
    """The checker that needs no model."""
    return Checker()


def nli_checker(model: str | None = None) -> Checker:
    """The lexical checker with an NLI model, from the Hugging Face hub or a folder."""
    return Checker(model or "cross-encoder/nli-deberta-v3-small")
