"""Turn the parts of a query into weighted items."""

from deepeval_kit.core.task import Item
from deepeval_kit.reports.checklists.rule_draft.chinese import chinese_parts
from deepeval_kit.reports.checklists.rule_draft.constraints import chinese_constraints, english_constraints
from deepeval_kit.reports.checklists.rule_draft.cutting import sentences
from deepeval_kit.reports.checklists.rule_draft.english import english_parts
from deepeval_kit.reports.checklists.rule_draft.language import language_of
from deepeval_kit.reports.checklists.rule_draft.other_languages import parts_by_punctuation
from deepeval_kit.reports.checklists.rule_draft.part import Part

MOST_ITEMS = 30
_MOST_CHARACTERS = 12_000
_LONGEST_SENTENCE = 1_000
_WEIGHTS = {"request": 3.0, "member": 2.0}


def draft_by_rule(query: str) -> tuple[Item, ...]:
    """An item for each request, listed entity and constraint, in the query's language. Empty only for a blank query."""
    parts = query_parts(query)
    kept = sorted(sorted(range(len(parts)), key=lambda index: parts[index].role in ("member", "example"))[:MOST_ITEMS])
    return tuple(
        Item(f"q{number}", part.text, _WEIGHTS.get(part.role, 1.0), kind="explicit", quote=part.quote)
        for number, part in enumerate((parts[index] for index in kept), 1)
    )


def query_parts(query: str) -> list[Part]:
    """What the query asks for, each thing once. Of a very long query only the two ends are read."""
    if len(query) > _MOST_CHARACTERS:
        query = f"{query[: _MOST_CHARACTERS // 2]}\n\n{query[-_MOST_CHARACTERS // 2 :]}"
    if not (opening := query.strip()[:_LONGEST_SENTENCE]):
        return []
    found = [sentence for sentence in sentences(query) if len(sentence.text) <= _LONGEST_SENTENCE]
    language = language_of(query)
    if language == "english":
        parts = [*english_parts(found), *english_constraints(found)]
    elif language == "chinese":
        parts = [*chinese_parts(found), *chinese_constraints(found)]
    else:
        parts = parts_by_punctuation(found)
    entries = [part.quote for part in parts if part.role in ("member", "example")]
    # A date or a place inside one entry of a list limits that entry alone.
    parts = [part for part in parts if part.role not in ("period", "region") or not _is_inside(part, entries, query)]
    distinct: dict[str, Part] = {}
    for part in parts or [Part("request", opening, opening)]:
        text = " ".join(part.text.replace("**", "").split())
        distinct.setdefault(text.casefold(), Part(part.role, text, part.quote, part.group))
    return list(distinct.values())


def _is_inside(part: Part, entries: list[str], query: str) -> bool:
    return query.count(part.quote) == 1 and any(part.quote in entry for entry in entries)
