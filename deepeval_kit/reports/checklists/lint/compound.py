"""Items that ask for several things, so that a report with only one of them has no right verdict."""

import re

from deepeval_kit.reports.checklists.lint.complaint import quoted
from deepeval_kit.reports.checklists.lint.phrasing import AUTHOR_VERBS, HAN_VERBS, REPORT, VERBS, Phrasing
from deepeval_kit.reports.checklists.rule_draft.cutting import cut, masked, sentences

_JOIN = r"(?:,? (?:and|but also|plus|then|and then)|[;,]) (?:it |should |must |also |then |\w+ly )*"
_DETERMINER = r"(?:the|an?|its|their|each|how|why|what|which|whether|at least|one|two|three|four|five|some|any|\d+)\b"
_SUBORDINATE = re.compile(r"\b(?:that|how|why|which|whether|what|who|when|where|because|if|to \w+ (?:the|an?))\b", re.I)
_ILLUSTRATES = re.compile(
    r"\b(?:such as|for example|for instance|like|or|(?:one|two|three|four|any|some) of|either)\b|\be\.g|_{4} (?=\w)",
    re.I,
)
_RELATES = re.compile(
    r"\b(?:between|among|compar\w+|contrast\w*|distinguish\w*|differ\w*|rank\w*|weighs?|versus|vs|trade-?offs?|links?"
    r"|relat\w+|combin\w+|together|side by side|separat\w+|(?:in|as) (?:an?|one) table|balanc\w+|across|same)\b",
    re.I,
)
_SECOND_QUESTION = re.compile(
    rf"(?:,? and|;) (?:also )?(?:does|is|did) (?:it|the {REPORT})\b|, and (?:is|are|does) (?:its|the|each)\b(?=.*\?)",
    re.I,
)
_SECOND_SENTENCE = re.compile(
    rf"(?:(?:also|and|additionally|in addition|then),? )?(?:does it |(?:does )?the {REPORT} |it )?"
    rf"(?:(?:should|must|also) )*(?:{VERBS})(?:e?s)? (?!of\b|is\b|are\b|may\b)|is (?:it|the {REPORT})\b",
    re.I,
)
_ADDITION = re.compile(r",? (?:as well as|and also|but also|in addition to|along with|plus|while also) (?=\w)", re.I)
_SECOND_OBJECT = re.compile(r",? and (?=(?:the|its|their|an?) \w+ \w)", re.I)
_SECOND_INDIRECT = re.compile(
    r"^(?:how|why|what|whether|which|when|who) \S+ \S.*?,? and (?=(?:how|why|what|whether|who|when|where) \S+ \S)"
)
_SERIES = re.compile(r"(?:[^ ,;:]+ ){0,4}[^ ,;:]+(?:, (?:[^ ,;:]+ ){0,3}[^ ,;:]+)+?,? and \S")
_AFTER_NOUN = re.compile(r" (?:of|in|on|for|by|to|from|with|as|at|through|under|using) ")

_HAN_SECOND_VERB = re.compile(
    rf"(?:并且?|同时|而且|此外|另外|[,;]还?|且)(?:是否|还|也|进一步|详细)*(?:{HAN_VERBS})(?!的|者|师).{{2}}"
)
_HAN_ILLUSTRATES = re.compile("例如|比如|如(?!何)|或|等|至少|之一|之间|比较|对比|区别|差异|排[名序]|关系|表格|“")


def why_compound(item: Phrasing) -> str | None:
    if item.language == "chinese":
        return _in_chinese(item)
    return _in_english(item) if item.language == "english" else None


def _in_english(item: Phrasing) -> str | None:
    for sentence in sentences(item.text)[1:]:
        if _SECOND_SENTENCE.match(sentence.text):
            return _also(sentence.text)
    if second := _SECOND_QUESTION.search(masked(item.text)):
        return _also(item.text[second.start() :])
    if not item.verb:
        return None
    subject = item.subject
    hidden = masked(subject)
    ending = "e?s" if item.verb.endswith("s") and item.verb not in ("discuss", "assess", "address") else ""
    for second in re.finditer(rf"(?<=\w\w){_JOIN}(?P<verb>(?:{VERBS}){ending}) (?=(?P<next>\S+))", hidden):
        if _is_second_demand(hidden[: second.start()], second, hidden[second.start("next") :]):
            return _also(subject[second.start("verb") :])
    if second := _SECOND_INDIRECT.match(hidden):
        return _also(subject[second.end() :])
    if _RELATES.search(f"{item.verb} {hidden}") or re.match(r"an? (?:\w+ )?table\b", hidden):
        return None
    for pattern in (_ADDITION, _SECOND_OBJECT):
        second = pattern.search(hidden)
        if second and _is_plain_object(hidden[: second.start()]) and (pattern is _ADDITION or _is_new(hidden, second)):
            return _also(subject[second.end() :])
    series = _SERIES.match(hidden)
    if series and _is_plain_object(series[0]) and not _AFTER_NOUN.search(series[0].split(",")[0]):
        return f"It asks for {series[0].count(',') + 2 - series[0].count(', and ')} things at once: {quoted(subject)}."
    return None


def _is_second_demand(before: str, second: re.Match[str], after: str) -> bool:
    # "Gives prices and estimates for 2024": a noun, since no object follows.
    if re.match(r"(?:of|for|in|on|from|by|to|and|or|is|are|at|as|across|under)\b", after):
        return False
    has_object = bool(re.match(_DETERMINER, after))
    # "Names a supplier and says why" is one demand with its proof.
    if re.fullmatch(r"why|so|it|them|(?:its|their|the|a) (?:source|reason|date|choice)s?", after):
        return False
    if _SUBORDINATE.search(before):
        is_authors = re.fullmatch(rf"(?:{AUTHOR_VERBS})(?:e?s)?", second["verb"])
        return bool(is_authors or second[0].startswith((", and", ";"))) and has_object
    is_noun_too = re.match(
        "report|use|list|name|state|note|link|map|chart|end|project|review|forecast|detail", second["verb"]
    )
    return has_object or not (is_noun_too or re.fullmatch(r"[,] \w+ ", second[0]))


def _is_plain_object(text: str) -> bool:
    return not (_SUBORDINATE.search(text) or _ILLUSTRATES.search(text) or re.search(r"\bincluding\b|:", text))


def _is_new(hidden: str, second: re.Match[str]) -> bool:
    """Whether "and the ..." starts a second object, and does not just extend the first, as in "of Spain and the UK"."""
    first, rest = hidden[: second.start()], hidden[second.end() :]
    if first.startswith("both "):
        return True
    is_name = bool(re.match(r"\w+ [A-Z]", rest))
    return (
        first.lower().startswith(("the ", "both ", "a ", "an ")) and not is_name and " of " in first and " of " in rest
    )


def _in_chinese(item: Phrasing) -> str | None:
    questions = [piece for piece in cut(item.text, re.compile("[?。;,]")) if "是否" in masked(piece)]
    if len(questions) > 1:
        return _also(questions[1])
    if not item.verb:
        return None
    hidden = masked(item.subject)
    second = _HAN_SECOND_VERB.search(hidden, 2)
    if second and not re.search("(?:原因|理由|依据|来源|出处)$", hidden[second.start() :][:7]):
        return _also(item.subject[second.start() :])
    members = re.split("、|以及|和|及|与", hidden)
    if len(members) > 2 and "、" in hidden and not _HAN_ILLUSTRATES.search(item.verb + item.subject):
        return f"It asks for {len(members)} things at once: {quoted(item.subject)}."
    if (second := re.search("(?<=.{4}),?以及(?=.{4})", hidden)) and not _HAN_ILLUSTRATES.search(
        item.verb + item.subject
    ):
        return _also(item.subject[second.end() :])
    return None


def _also(words: str) -> str:
    return f"It makes a second demand: {quoted(words.strip(' ,;'))}."
