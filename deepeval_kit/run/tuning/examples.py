"""Makes worked examples from the items that a judge got wrong."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import chain, zip_longest

from deepeval_kit.core.claim import Claim
from deepeval_kit.judges.llm.settings import Example
from deepeval_kit.judges.support.passages import select_passages
from deepeval_kit.run.stored import Stored
from deepeval_kit.run.tuning.labelled import Key, Labelled

_EXCERPT_TOKENS = 250


def worked_examples(stored: Stored, labelled: Labelled, judge: str, keys: Iterable[Key], most: int) -> list[Example]:
    """Up to `most` a metric, of items on which the raters agree.

    The worst errors come first, and the right answers take turns, so that the examples do not all push one way.
    """
    errors = {key: abs(labelled.judges[judge][key] - labelled.truth[key]) for key in keys}
    by_metric: defaultdict[str, defaultdict[str, list[Key]]] = defaultdict(lambda: defaultdict(list))
    for key in sorted(errors, key=lambda key: (-errors[key], not _note(labelled, key), key)):
        answers = {str(row.detail.get("answer")) for row in labelled.humans[key]}
        if errors[key] and len(answers) == 1 and stored.rubrics[key.metric].protocol in ("checklist", "scale"):
            by_metric[key.metric][answers.pop()].append(key)
    in_turn = [[key for key in chain(*zip_longest(*by_answer.values())) if key] for by_answer in by_metric.values()]
    return [_example(stored, labelled, judge, key) for own in in_turn for key in own[:most]]


def _note(labelled: Labelled, key: Key) -> str:
    return next((str(row.detail["note"]) for row in labelled.humans[key] if row.detail.get("note")), "")


def _example(stored: Stored, labelled: Labelled, judge: str, key: Key) -> Example:
    human, report = labelled.humans[key][0].detail, stored.attempts[key.report].text
    quoted = tuple(quote["text"] for quote in labelled.details[judge, key].get("quotes", ()) if quote["found"])
    spans = select_passages(Claim(human["text"], hints=quoted), report, _EXCERPT_TOKENS)
    excerpt = " […] ".join(" ".join(report[start:end].split()) for start, end in spans)
    return Example(
        metric=key.metric,
        question=human["text"],
        excerpt=excerpt,
        answer=str(human["answer"]),
        reason=_note(labelled, key),
    )
