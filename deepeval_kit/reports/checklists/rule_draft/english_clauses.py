"""Find the requests in an English sentence, and leave its background."""

import re
from dataclasses import dataclass
from typing import Literal

from deepeval_kit.reports.checklists.rule_draft.cutting import Sentence, cut, masked, trimmed

_PLAIN_VERBS = (
    "analy[sz]e|assess|evaluate|explain|describe|discuss|compare|summari[sz]e|identify|investigate|examine|explore"
    "|provide|give|include|recommend|suggest|propose|determine|elaborate|produce|write|create|develop|compile|gather"
    "|collect|find|tell|show|conduct|prepare|generate|predict|calculate|quantify|clarify|define|consider|highlight"
    "|specify|cite|justify|illustrate|categori[sz]e|classify|organi[sz]e|synthesi[sz]e|distinguish|advise|say"
    "|enumerate|incorporate|prioriti[sz]e|verify|delve|perform|formulate|establish|put together|look (?:into|at|up|for)"
    "|choose|select|indicate|critique|construct|devise|derive|deliver|introduce|mention|weigh|walk|teach|decide"
    "|work out|figure out|point out|lay out|set out|break down|dig into|separate|tabulate|exclude|avoid|ignore|omit"
    "|ensure|bring|shortlist|translate|interpret|appraise|scrutini[sz]e|validate|assume|emphasi[sz]e|restrict|explicate"
    "|integrate|combine|refine|optimi[sz]e|apply|attach"
)
# These are nouns too, so they open a request only where a noun would not stand.
_NOUN_LIKE_VERBS = (
    "research|list|detail|outline|review|cover|design|plan|rank|trace|estimate|forecast|present|survey|map|name|state"
    "|address|focus|contrast|build|draft|offer|note|flag|use|make|study|report|check|add|rate|search|end|finish|pick"
    "|conclude|start|begin|keep|format|structure|order|sort|group|link|limit|leave out|mark|base|support|chart|get"
    "|weight|score|put|skip|model|benchmark|profile|track|test|answer|share|sketch|argue|judge|measure|break|split|pay"
)
VERB = rf"(?:{_PLAIN_VERBS}|{_NOUN_LIKE_VERBS})"
_OBJECT = r"(?:the|an?|its|their|each|all|any|how|what|which|why|whether|them|these|those|at least|with|key)\b"
_AUXILIARY = "(?:is|are|was|were|do|does|did|can|could|should|would|will|has|have|might|must)"
_WH = "(?:what|how|which|why|who|whom|when|where)"
_FILLER = (
    r"(?:(?:and|but|so|also|then|next|now|first(?:ly)?|second(?:ly)?|third(?:ly)?|finally|lastly|additionally|further"
    r"|furthermore|moreover|in addition|specifically|in particular|ideally|overall|ultimately|please|kindly|briefly"
    r"|if possible|if so|for example|hi|hello|[a-z]+(?:ally|ively|ughly|arly|fully))\b[,!]? +)*"
)
_DOCUMENT = r"(?:research|report|analysis|answer|response|study|review|paper|article|essay|overview|comparison|plan)"
_POLITE = (
    r"(?:(?:can|could|would|will) you|you (?:could|should|can|must|may|might|need to|will)|help (?:me|us)(?: to)?"
    r"|(?:i|we)(?:'d|’d| would)? (?:like|want|need) you to|(?:be|make) sure (?:to|you)|try to|remember to"
    r"|your (?:task|job|goal) is to"
    rf"|(?:the|this|these|your|my) (?:\w+ )?(?:notes|output|findings|results|table) (?:should|must)"
    rf"|(?:(?:the|this|your|my) (?:\w+ )?{_DOCUMENT}|it) (?:should|must|needs to|will|(?:aims|ought) to))"
)
_LEAD = re.compile(rf"[*#\s]*{_FILLER}(?:(?P<polite>{_POLITE}) +{_FILLER})*", re.I)
_COMMAND = re.compile(
    rf"(?:{_PLAIN_VERBS})\b(?!-)|(?:{_NOUN_LIKE_VERBS})\b(?!-| (?:of|is|are|has|have|shows?|suggests?|indicates?)\b)"
    r"|(?:do not|don['’]t) \w+",
    re.I,
)
_QUESTION = re.compile(rf"(?:(?:in|to|for|at|by|under|on|from|with) )?{_WH}\b|{_AUXILIARY}\b", re.I)
_CLEAR_QUESTION = re.compile(
    rf"(?:(?:in|to|for|under) )?(?:what|how|which|why)\b|{_WH} {_AUXILIARY}\b|is there\b", re.I
)
_WISH = re.compile(
    r"(?:(?:i|we)(?:['’]d| would| am|['’]m| are|['’]re)? )?(?:also |really "
    r"|just )?(?:(?:like|want|need|trying|hope|wish) to "
    r"(?:hear|decide|work out|figure out|know|understand|learn|find out|find|see|research|explore)"
    r"(?: more)?(?: about)?|(?:\w+ly )?interested in(?: understanding| knowing| learning(?: about)?)?"
    r"|curious about|looking for|wondering|(?:like|want|need)(?<!^like)(?! to\b| for\b)"
    r"(?: (?:help|assistance)(?: with| in)?(?: writing)?)?) +",
    re.I,
)
_TOPIC_LABEL = re.compile(r"(?:research |report )?(?:topic|title|subject|theme)\**:\** +(?=\S)", re.I)
_WOULD_HELP = re.compile(
    r"(?:(?:understanding|knowing) +)?(.{12,}?) would (?:help|be (?:\w+ )?(?:interesting|helpful|useful|great))\b", re.I
)
_NEXT_REQUEST = re.compile(
    rf"(?:[,;] (?:and |then |but )*|(?: |(?<=_))and (?:then |also )?|; )(?=(?:please |also |finally,? )?"
    rf"(?:(?:make|be) sure |please |I(?: want|['’]d like) |(?:{_PLAIN_VERBS}) (?!and\b|or\b|of\b)"
    rf"|(?:{_NOUN_LIKE_VERBS}) {_OBJECT}))"
)
_NEXT_QUESTION = re.compile(
    r"(?:(?<![Hh]ow)(?<![Ww]hy)(?<![Ww]hen)(?<![Ww]here),? and |; |, (?=what|how|why))"
    rf"(?:if so,? )?(?=(?:(?:in|to|for|at|under) )?{_WH} (?!and\b|or\b)\S+ \S)"
    rf"|, and (?={_AUXILIARY} (?:it|there|they|the|this|these|i|we|an?|any)\b)"
)
_NEXT_INDIRECT = re.compile(
    r"(?:(?<! how)(?<! why)(?<! when)(?<! where)(?<! whether),? and |: |, "
    rf"(?=what|how|why|whether|who (?:the|is|gets|pays|wins)))(?=(?:{_WH}|whether) (?!and\b|or\b)\S+ \S)"
)
_OPENS_WITH_CONTEXT = re.compile(
    r"(?:in|for|as|based|given|from|with|regarding|using|considering|if|when|after|among|across|under|within|on|to|at"
    r"|acting|since|between|by|over|during|assuming|where|taking|drawing|focusing|according|starting|once|while"
    r"|because)\b",
    re.I,
)
_MOST_STARTS = 20


@dataclass(frozen=True)
class Clause:
    """A `command` starts with its verb. `context` is what stands before it, as in "For each city, list..."."""

    form: Literal["question", "command", "topic"]
    text: str
    context: str = ""


def requests_in(sentence: Sentence) -> list[Clause]:
    """Empty for a sentence of background."""
    text = sentence.text
    starts = [0, *(match.end() for match in re.finditer(r"[,:;] +| [-–—] |—| (?=please )", masked(text)))]
    for start in starts[:_MOST_STARTS]:
        if clause := _opening_at(sentence, start):
            return _separated(clause)
    if wanted := _WOULD_HELP.match(text):
        return _separated(Clause("topic", wanted[1]))
    return [Clause("question", trimmed(without_lead(text)))] if sentence.is_question else []


def without_lead(text: str) -> str:
    lead = _LEAD.match(text)
    return text[lead.end() :] if lead else text


def _opening_at(sentence: Sentence, start: int) -> Clause | None:
    before, rest = sentence.text[:start], sentence.text[start:]
    body = without_lead(rest)
    lead = rest[: len(rest) - len(body)]
    is_polite = bool(re.search(rf"please|{_POLITE}", lead, re.I))
    context = trimmed(without_lead(before))
    follows_context = not context or before.rstrip().endswith(":") or bool(_OPENS_WITH_CONTEXT.match(context))
    if label := _TOPIC_LABEL.match(body):
        return Clause("topic", trimmed(body[label.end() :]))
    if wish := _WISH.match(body):
        return Clause("topic", trimmed(body[wish.end() :]))
    is_command = _COMMAND.match(body) and (
        not start or is_polite or re.match(rf"(?:{_PLAIN_VERBS})\b|\w+ {_OBJECT}", body, re.I)
    )
    if (is_command and (follows_context or is_polite)) or (is_polite and not _QUESTION.match(body) and body.strip()):
        return Clause("command", trimmed(body), context)
    if _OPENS_WITH_CONTEXT.match(body) and not _CLEAR_QUESTION.match(body) and "," in masked(body):
        return None
    if _QUESTION.match(body) if sentence.is_question else (not start and _CLEAR_QUESTION.match(body)):
        is_setting = _OPENS_WITH_CONTEXT.match(context) and not before.rstrip().endswith(":")
        return Clause("question", trimmed(body), context if is_setting else "")
    return None


def _separated(clause: Clause) -> list[Clause]:
    if clause.form == "question":
        first, *others = _whole_pieces(clause.text, _NEXT_QUESTION)
        return [Clause("question", first, clause.context), *(Clause("question", other) for other in others)]
    clauses = []
    for index, command in enumerate(_whole_pieces(clause.text, _NEXT_REQUEST)):
        wish = _WISH.match(command) if index else None
        first, *others = _whole_pieces(command[wish.end() :] if wish else without_lead(command), _NEXT_INDIRECT)
        form = "topic" if wish else "command" if index else clause.form
        clauses.append(Clause(form, first, "" if index else clause.context))
        clauses += [Clause("topic", other) for other in others]
    return clauses


def _whole_pieces(text: str, separator: re.Pattern[str]) -> list[str]:
    """A piece too short to stand alone, as in "analyse and discuss X", stays with the next."""
    pieces, start, end = [], 0, 0
    for piece in cut(text, separator):
        end = text.index(piece, end) + len(piece)
        if len(piece.split()) > 1 and not re.search(rf"(?:\bto|\band|,|\bcan) {VERB}$", text[start:end]):
            pieces.append(text[start:end])
            following = separator.match(masked(text), end)
            start = following.end() if following else end
    if trimmed(text[start:]) or not pieces:
        pieces.append(text[start:])
    return [trimmed(piece) for piece in pieces]
