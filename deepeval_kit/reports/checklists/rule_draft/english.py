"""Word the requests and lists of an English query as yes/no items."""

import re
from collections.abc import Iterator, Sequence

from deepeval_kit.core.text.words import content_words
from deepeval_kit.reports.checklists.rule_draft.cutting import Sentence, trimmed
from deepeval_kit.reports.checklists.rule_draft.english_clauses import VERB, Clause, requests_in, without_lead
from deepeval_kit.reports.checklists.rule_draft.english_lists import detach_lists, find_series, members_of, named_pair
from deepeval_kit.reports.checklists.rule_draft.part import Part, Role

# A report cannot be seen to search or to write: it can be seen to cover and to provide.
_REWORDED = (
    (r"(?:research|study|look (?:into|at|up|for)|search(?: for)?|dig into|delve into)(?: on| into| about)?", "examine"),
    (r"(?:write|produce|create|generate|prepare|draft|make|conduct|perform|put together|give|get|build)", "provide"),
    (r"(?:gather|collect|compile)(?: and \w+)?", "present"),
    (r"(?:tell|teach|walk) (?:me|us)(?: about| through)?|find out|figure out|work out", "explain"),
    (r"find", "identify"),
    (r"(?:do not|don['’]t)", "not"),
)
_PERSONS = {"my": "the user's", "our": "the user's", "me": "the user", "us": "the user", "your": "its"}
_RELATES = re.compile(
    r"\b(?:between|among|compar\w+|contrast|rank|differ\w*|versus|vs|combin\w+|integrat\w+|which|balanc\w+|best)\b",
    re.I,
)
_EMPTY_WORDS = frozenset(
    content_words(
        """cover include consider address discuss focus provide following aspect factor area topic point dimension
        question key detail report analysis analyse answer specific thing item section element information please
        comprehensive detailed thorough research make sure help thank examine use"""
    )
)
_TITLE_VERB = re.compile(r"(?:research|explor|investigat|analy[sz]|examin|understand|study)ing +", re.I)


def english_parts(sentences: Sequence[Sentence]) -> list[Part]:
    parts: list[Part] = []
    introduction, is_wanted = "", True
    for sentence in sentences:
        clauses = requests_in(sentence)
        if sentence.listed and not clauses and is_wanted:
            parts += _parts_of(Clause("topic", trimmed(sentence.text)), sentence.text, "member", introduction)
        for clause in clauses:
            parts += _parts_of(clause, sentence.text)
        if not sentence.listed and sentence.opens_list:
            # Bullets under "About me:" are background too.
            introduction = sentence.text
            is_wanted = bool(clauses) or not re.search(r"\b(?:me|my|our|we|i|background|context)\b", introduction, re.I)
    if sentences and not any(part.role == "request" for part in parts):
        topic = _TITLE_VERB.sub("", trimmed(without_lead(sentences[0].text)), count=1) or sentences[0].text
        parts[:0] = _parts_of(Clause("topic", topic), sentences[0].text)
    return parts


def _parts_of(clause: Clause, sentence: str, role: Role = "request", group: str = "") -> Iterator[Part]:
    core, lists = detach_lists(clause.text)
    verb = re.match(rf"{VERB}(?: (?:me|us|on))? ", core, re.I) if clause.form == "command" else None
    series = find_series(core, verb.end() if verb else 0)
    if series and not _RELATES.search(series.before + series.after) and not re.search(r"\bor\b", core):
        for member in series.members:
            text = _worded(clause, series.before + member + series.after)
            yield Part("member" if group else "request", text, _exact(member, sentence), clause.text)
    else:
        if set(content_words(core)) - _EMPTY_WORDS:
            yield Part(role, _worded(clause, core), _exact(clause.text, sentence), group)
        for member in series.members if series else named_pair(core):
            yield Part("member", _covers(member), _exact(member, sentence), clause.text)
    for listed in [*lists, *(detach_lists(clause.context)[1] if clause.context else ())]:
        for member in listed.members:
            member_role: Role = "example" if listed.are_examples else "member"
            yield Part(member_role, _covers(member), _exact(member, sentence), " ".join(listed.members))
    if basis := re.match(r"(?:based on|considering|using|taking into account) ", clause.context, re.I):
        for member in members_of(clause.context[basis.end() :]):
            if not re.search(r"\b(?:this|these|that|above|your|such as|including)\b", member):
                yield Part("example", f"Does the report draw on {_impersonal(member)}?", member, clause.context)


def _worded(clause: Clause, text: str) -> str:
    context = detach_lists(clause.context)[0]
    if len(context.split()) > 12 or re.match(r"(?:based|as an?|considering|using|taking|given|i|we)\b", context, re.I):
        context = ""
    if clause.form == "question":
        question = f"{context}, {text}" if context else text
        return f'Does the report answer the question "{question[:1].upper()}{question[1:]}?"'
    if clause.form == "topic":
        return f"Does the report provide {_impersonal(text)}?" if re.match("an? ", text) else _covers(text)
    text = re.sub(r"^(?!tell|teach|walk)(\w+) (?:me|us)(?: with)? ", r"\1 ", text[:1].lower() + text[1:])
    for pattern, verb in _REWORDED:
        text = re.sub(rf"^(?:{pattern})\b(?! sure| and\b)", verb, text)
    setting = f", {context[:1].lower()}{context[1:]}," if re.match(r"(?:for|in|where|if) ", context, re.I) else ""
    return f"Does the report{_impersonal(f'{setting} {text}')}?"


def _covers(topic: str) -> str:
    topic = re.sub(r"^(?:The|An?|Its|Their|How|What|Which|Why|Whether)\b", lambda word: word[0].lower(), topic)
    return f"Does the report cover {_impersonal(topic)}?"


def _impersonal(text: str) -> str:
    return re.sub(r"\b(?:my|our|me|us|your)\b", lambda word: _PERSONS[word[0]], text)


def _exact(words: str, sentence: str) -> str:
    """Taking a bracket out of the middle leaves words that the query does not have in a row."""
    return words if words in sentence else trimmed(sentence)
