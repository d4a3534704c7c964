"""Word the requests and lists of an English query as yes/no items."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from deepeval_kit.core.text.words import content_words
from deepeval_kit.reports.checklists.rule_draft.cutting import Sentence, trimmed
from deepeval_kit.reports.checklists.rule_draft.english_clauses import VERB, Clause, requests_in, without_lead
from deepeval_kit.reports.checklists.rule_draft.english_lists import (
    Listed,
    Series,
    detach_lists,
    find_pair,
    find_series,
    members_of,
    named_pair,
)
from deepeval_kit.reports.checklists.rule_draft.part import Part, Role

# A report cannot be seen to search or to write: it can be seen to cover and to provide.
_REWORDED = (
    (
        r"(?:research|study|look (?:into|at|up|for)|search(?: for)?|dig into|delve into)"
        r"(?: for me)?(?: on| into| about)?",
        "examine",
    ),
    (r"(?:write|produce|create|generate|prepare|draft|make|conduct|perform|put together|give|get|build)", "provide"),
    (r"(?:gather|collect|compile)(?: and \w+)?", "present"),
    (r"(?:tell|teach|walk) (?:me|us)(?: about| through)?|find out|figure out|work out", "explain"),
    (r"find", "identify"),
    (r"research and", ""),
    (r"ensure(?: that)?", "meet the requirement that"),
    (r"bring (?:me|us) up to speed(?: on)?", "give an overview"),
    (r"(?:do not|don['’]t)", "not"),
)
_PERSONS = {"my": "the user's", "our": "the user's", "me": "the user", "us": "the user", "your": "its"}
_RELATES = re.compile(
    r"\b(?:between|among|compar\w+|contrast|rank|differ(?:ences?|s)?|versus|vs|combin\w+|integrat\w+|which|balanc\w+"
    r"|best)\b",
    re.I,
)
_EMPTY_WORDS = frozenset(
    content_words(
        """cover include consider address discuss focus provide following aspect factor area topic point dimension
        question key detail report analysis analyse answer specific thing item section element information please
        comprehensive detailed thorough research make sure help thank examine use study conduct one too"""
    )
)
_RESPECT = re.compile(",? (?:in terms of|with respect to|based on|across|on|in|by) ")
_VERBS = re.compile(rf"(?:do not |don['’]t )?{VERB}(?:(?:, {VERB})*,? and {VERB})?(?: (?:me|us|on))? ", re.I)
_EXCLUDES = re.compile(
    r"^(?:do not|don['’]t|avoid|exclude|ignore|omit|skip|leave out)\b"
    r"|\b(?:excluding|except|other than|not including)\b",
    re.I,
)
_DANGLING = re.compile(
    r",? (based on|across|on|in|by|considering|covering) "
    r"(?:various |several |key )?(?:criteria|aspects|factors|areas|dimensions|contexts)$"
)
_ONLY_LENGTH = re.compile(r"keep (?:it|the \w+) (?:under|within|to (?:about|at most)) [\d,]+ (?:words|pages)", re.I)
_CATCH_ALL = re.compile(r"(?:any )?other (?:\w+ )?(?:factors|aspects|topics|areas|details|information)$|others\b")
_REFERS_BACK = re.compile(
    r"\b(?:these|those|them|which one|which of|each one|the (?:two|three|four|five|options))\b", re.I
)
_TITLE_VERB = r"(?:research|explor|investigat|analy[sz]|examin|understand|study)ing +"


def english_parts(sentences: Sequence[Sentence]) -> list[Part]:
    parts: list[Part] = []
    introduction, background, is_wanted = "", "", True
    for sentence in sentences:
        clauses = requests_in(sentence)
        if sentence.listed and not clauses and is_wanted:
            parts += _parts_of(Clause("topic", trimmed(sentence.text)), sentence.text, "member", introduction)
        for clause in clauses:
            parts += _parts_of(clause, sentence.text)
        if clauses and background and _REFERS_BACK.search(sentence.text):
            parts += _names_in(background)
        background = "" if clauses or sentence.listed else sentence.text
        if not sentence.listed and sentence.opens_list:
            # Bullets under "About me:" are background too.
            introduction = sentence.text
            is_wanted = bool(clauses) or not re.search(r"\b(?:me|my|our|we|i|background|context)\b", introduction, re.I)
    if sentences and not (parts and any(map(requests_in, sentences))):
        # With no request, the first sentence that is not about the user names the topic.
        title = next(
            (each for each in sentences if not re.match(r"(?:I|We|My|Our|Hi|Hello)\b", each.text)), sentences[0]
        )
        topic = re.sub(rf"^{_TITLE_VERB}", "", trimmed(without_lead(title.text)), flags=re.I) or title.text
        parts[:0] = _parts_of(Clause("topic", topic), title.text)
    return [part for part in parts if not _CATCH_ALL.match(part.quote)] or parts


def _names_in(background: str) -> list[Part]:
    """The list that "Which of these..." points back to."""
    lists, series = detach_lists(trimmed(background))[1], find_series(trimmed(background))
    members = lists[0].members if lists else series.members if series else ()
    if not lists and not all(member[:1].isupper() for member in members):
        return []
    role: Role = "example" if lists and lists[0].are_examples else "member"
    return [Part(role, _covers(member), member, background) for member in members]


def _parts_of(clause: Clause, sentence: str, role: Role = "request", group: str = "") -> Iterator[Part]:
    core, lists = detach_lists(clause.text)
    if _ONLY_LENGTH.fullmatch(core):
        return
    if _EXCLUDES.search(clause.text):
        yield from _exclusions(clause, core, sentence, role)
        return
    if lists and (dangling := _DANGLING.search(core)):
        core, lists[0] = core[: dangling.start()], replace(lists[0], marker=f" {dangling[1]} ")
    series = _series_in(clause, core)
    if series and not _RELATES.search(series.before + series.after) and not re.search(r"\bor\b", core):
        for member in series.members:
            text = _worded(clause, series.before + member + series.after)
            yield Part("member" if group else "request", text, _exact(member, sentence), clause.text)
    else:
        if _stands_alone(core, lists):
            yield Part(role, _worded(clause, core), _exact(clause.text, sentence), group)
        for member in _required(series, core) if series else () if group else named_pair(core):
            yield Part("member", _covers(member), _exact(member, sentence), clause.text)
    yield from _attached(clause, core, lists, sentence)


def _series_in(clause: Clause, core: str) -> Series | None:
    verb = _VERBS.match(core) if clause.form == "command" else None
    opening = verb or re.match(r"what (?:is|are|was|were) ", core, re.I)
    series = find_series(core, verb.end() if verb else 0)
    if not series and (opening or clause.form == "topic"):
        return find_pair(core, opening.end() if opening else 0)
    return series


def _exclusions(clause: Clause, core: str, sentence: str, role: Role) -> list[Part]:
    """What such a clause lists is not to be covered."""
    if not _EXCLUDES.match(core):
        return [Part(role, _worded(clause, clause.text), clause.text)]
    if not (series := _series_in(clause, core)):
        return [Part("limit", _worded(clause, clause.text), clause.text)]
    return [
        Part("limit", _worded(clause, series.before + member + series.after), _exact(member, sentence))
        for member in series.members
    ]


def _stands_alone(core: str, lists: Sequence[Listed]) -> bool:
    """False where the clause only introduces a list, or is repeated in the item of each entry."""
    points_ahead = re.search(r"\bthe following(?: \w+){0,3}$", core) and not _RELATES.search(core)
    if points_ahead or (lists and _RESPECT.fullmatch(lists[0].marker)):
        return False
    return bool(set(content_words(core)) - _EMPTY_WORDS) or core.lower().startswith("which")


def _required(series: Series, core: str) -> list[str]:
    """In "methods, tools or projects" any one will do, but a choice between names needs each of them."""
    any_will_do = re.search(rf"\bor {re.escape(series.members[-1])}", core) and not _RELATES.search(core)
    return [member for member in series.members if member[:1].isupper() or not any_will_do]


def _attached(clause: Clause, core: str, lists: Sequence[Listed], sentence: str) -> Iterator[Part]:
    is_about_user = re.match(r"as an? |i\b|we\b", clause.context, re.I)
    for listed in [*lists, *(() if is_about_user else detach_lists(clause.context)[1])]:
        role: Role = "example" if listed.are_examples else "member"
        is_respect = _RESPECT.fullmatch(listed.marker)
        for member in listed.members:
            text = _worded(clause, core + listed.marker + member) if is_respect else _covers(member)
            yield Part(role, text, _exact(member, sentence), str(listed.members))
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
    text = re.sub(r"^(?!tell|teach|walk|bring)(\w+) (?:me|us)(?: with)? ", r"\1 ", text[:1].lower() + text[1:])
    for pattern, verb in _REWORDED:
        text = re.sub(rf"^(?:{pattern})\b(?! sure| and\b)", verb, text)
    if text.startswith("be "):
        return f"Is the report {_impersonal(text[3:])}?"
    setting = f", {context[:1].lower()}{context[1:]}," if re.match(r"(?:for|in|where|if) ", context, re.I) else ""
    return f"Does the report{_impersonal(f'{setting} {text}')}?"


def _covers(topic: str) -> str:
    topic = re.sub(r"^(?:The|An?|Its|Their|How|What|Which|Why|Whether)\b", lambda word: word[0].lower(), topic)
    topic = re.sub(r"^if\b", "whether", topic)
    return f"Does the report cover {_impersonal(topic)}?"


def _impersonal(text: str) -> str:
    return re.sub(r"\b(?:my|our|me|us|your)\b", lambda word: _PERSONS[word[0]], text)


def _exact(words: str, sentence: str) -> str:
    """Taking a bracket out of the middle leaves words that the query does not have in a row."""
    return words if words in sentence else trimmed(sentence)
