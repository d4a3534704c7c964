"""Turn an examination into a verdict, with its reason and passages."""

from collections.abc import Sequence

from deepeval_kit.core.claim import Support, SupportVerdict
from deepeval_kit.core.question import Quote
from deepeval_kit.judges.support.evidence import Evidence
from deepeval_kit.judges.support.examination import Examination
from deepeval_kit.judges.support.nli import Inference
from deepeval_kit.judges.support.passages import merge
from deepeval_kit.judges.support.weights import Weights, chance_of_support

SUPPORTED_FROM, UNCERTAIN_FROM = 0.5, 0.44
_CANNOT_TELL = 0.47
_AFTER_GAP, _AFTER_CONFLICT = 0.4, 0.1
"""Factors that put a vetoed claim below the uncertain band, and keep such claims in order."""
_PARTIAL_SHARE = 1 / 3
_FIRM_CONTRADICTION = 0.9


def decide(examination: Examination, inference: Inference | None, weights: Weights) -> Support:
    evidence, conflict = examination.evidence, examination.conflict
    chance = chance_of_support(evidence, inference, weights)
    passages = _quotes(evidence, evidence.best)
    if examination.is_comparable and conflict:
        return Support(
            "contradicted", chance * _AFTER_CONFLICT, conflict.reason, _quotes(evidence, [conflict.position])
        )
    if examination.is_open and chance >= SUPPORTED_FROM and not _is_disputed(evidence, inference):
        return Support("supported", chance, _account(evidence, inference), passages)
    if obstacle := _obstacle(examination):
        return Support("uncertain", _CANNOT_TELL, obstacle, passages)
    if examination.is_irrelevant:
        reason = (
            f"The source seems to be about something else: it has {evidence.source_share:.0%} of the claim's words."
        )
        return Support("irrelevant", chance * _AFTER_CONFLICT, reason, passages)
    lacking: SupportVerdict = "partial" if evidence.linked_share >= _PARTIAL_SHARE else "unsupported"
    if examination.gap:
        return Support(lacking, chance * _AFTER_GAP, f"{examination.gap} {_account(evidence, inference)}", passages)
    if chance >= SUPPORTED_FROM:
        reason = "The words match, but the NLI model reads the passages as saying otherwise."
        return Support("uncertain", _CANNOT_TELL, reason, passages)
    if chance >= UNCERTAIN_FROM:
        return Support("uncertain", chance, f"Too close to call. {_account(evidence, inference)}", passages)
    return Support(lacking, chance, _account(evidence, inference), passages)


def _obstacle(examination: Examination) -> str | None:
    if not examination.evidence.index.sentences:
        return "The source has no text."
    if examination.foreign:
        languages = f"The claim is in {examination.language} and the source has text in {examination.foreign}"
        return f"{languages}; only an LLM judge can compare them."
    return None if examination.is_comparable else "The claim has no words to check."


def _is_disputed(evidence: Evidence, inference: Inference | None) -> bool:
    """The model often sees a contradiction in good evidence, so it can raise a doubt but not convict."""
    if inference is None or inference.contradiction < _FIRM_CONTRADICTION or not evidence.restates(evidence.best[0]):
        return False
    return not any(evidence.claim.text.rstrip(".") in evidence.index.readings[each].text for each in evidence.best)


def _account(evidence: Evidence, inference: Inference | None) -> str:
    parts = [f"The closest passages have {evidence.linked_share:.0%} of the claim's words."]
    if inference is not None:
        parts.append(f"The NLI model puts entailment at {inference.entailment:.0%}.")
    return " ".join(parts)


def _quotes(evidence: Evidence, positions: Sequence[int]) -> tuple[Quote, ...]:
    """Best first, with adjacent sentences joined."""
    index = evidence.index
    starts = [index.sentences[position].start for position in positions]
    spans = merge(index, positions)
    spans.sort(key=lambda span: next(rank for rank, start in enumerate(starts) if span[0] <= start < span[1]))
    return tuple(Quote.at(index.source, *span) for span in spans)
