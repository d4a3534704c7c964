"""Words that restate a quantity without changing it, and words that make it another quantity."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from deepeval_kit.core.text.folding import HAN
from deepeval_kit.core.text.words import STOP_WORDS, content_words, is_han, names, stem

FIGURE, BREAK = "#", ","

_PIECE = re.compile(rf"[{HAN}]|#+|,|[^{HAN}#,]+")
_FILLER = frozenset(
    content_words(
        """about according account achieve actual actually add altogether already amount approximately around available
        came carry clear combined come comprise constitute contain currently data deliver estimate estimated fact figure
        finally find generate give given got hit hold however include indeed indicate just known latest level made mark
        meanwhile mention moreover near nearly notably note now number offer overall post present produce provide put
        rate reach recall record remain report represent respectively result roughly run said see show since size sit
        stand state still suggest summary conclusion total totalled today worth value valued year earlier whole entire
        study research source almost some exactly only mere full impressive remarkable substantial significant
        approx stay end close"""
    )
)
_FILLER_PHRASE = re.compile(
    r"总体来看|总的来说|综上所述|(?:值得注意|更重要)的是|如前所述|(?:数据|统计|研究|调查|趋势)(?:显示|表明)"
    r"|据统计|特别是|例如"
    r"|达到|高达|已经|大约|左右|目前|当前|总计|共计|合计|累计|实现|录得|全年|当年|此外|另外|同时|总体|整体|显示"
    r"|数据|根据|相比"
    r"|超过|接近|预计|估计|拥有|数量|人数|总[额量数]|金额|规模|水平|通过|使用|利用|其中"
    r"|[的了在是为于将也都其该达约仅已共则有至到]"
    r"|[近超占](?=#)|(?<=#)[名个家位]|(?<=#) people\b"
)
_SYNONYMS = {
    stem(word): stem(group.split()[0])
    for group in (
        "rise grow increase climb expand jump gain surge raise lift boost",
        "fall drop decline decrease shrink reduce reduction cut",
        "revenue sales turnover",
        "employ employee staff workforce worker headcount",
        "cost price",
        "firm company business",
        "people person resident inhabitant population",
        "annual yearly",
        "global worldwide world",
        "forecast project expect predict anticipate",
        "share proportion percentage",
    )
    for word in group.split()
}
_CHINESE_SYNONYMS = {
    **dict.fromkeys(("营业收入", "销售额", "营业额"), "营收"),
    **dict.fromkeys(("增加", "上升", "上涨", "提升", "提高", "增幅", "增速"), "增长"),
    **dict.fromkeys(("减少", "下跌", "降低", "下滑", "降幅"), "下降"),
    **dict.fromkeys(("比例", "比重", "份额", "占有率"), "占比"),
    **dict.fromkeys(("职工", "雇员"), "员工"),
    "我国": "中国",
    "企业": "公司",
}
_CHINESE_SYNONYM = re.compile("|".join(_CHINESE_SYNONYMS))
_QUALIFIER = re.compile(
    r"\b(?:min(?:imum)?|max(?:imum)?|peak|median|net|gross|real|nominal|adjusted|urban|rural|male|female|men|women"
    r"|domestic|foreign|export|import|first|second|third|fourth|last|next|previous|former|initial|original|another"
    r"|other|remaining|additional|further|new|old|before|after|without|not|non|(?:low|high)(?=[ -](?:case|end"
    r"|income|growth))|lower|upper|best|worst|small"
    r"|large|daily|weekly|monthly|quarter|day|week|month|capita|budget|target|planned|claimed|optimistic|pessimistic"
    r"|january|february|march|april|june|july|august|september|october|november|december|[qh][1-4])\b"
    r"|[男女净毛非未]|[近短中长远]期|城镇|农村|[上下]半年|季度|人均|中位|名义|实际|最[大小多少]|[日月]均"
    r"|每[日天周月]|去年|今年|明年|环比|目标",
    re.I,
)
_STOP = rf"(?:{'|'.join(sorted(STOP_WORDS))})\b"
_NOUN = rf"(?!{_STOP})[a-z][\w'-]*+(?<!ed)(?<!ly)"
_RESTRICTION = re.compile(
    rf"(?:\b(?:in|for|among|of|from|at|on|per)|#) (?:the |its |their |an? )?((?:{_NOUN} ?){{1,3}})"
    rf"|\b({_NOUN})(?=:| (?!{_STOP})[a-z])",
    re.I,
)


@dataclass(frozen=True)
class Wording:
    """A description without filler, and with synonyms made one.

    `tokens` are its stems and Chinese characters in order, with `FIGURE` and `BREAK` among them. `words` are the stems
    and pairs of characters. `restricting` are the stems placed to narrow a quantity down.
    """

    tokens: tuple[str, ...]
    words: frozenset[str]
    restricting: frozenset[str]
    names: frozenset[str]
    qualifiers: frozenset[str]


def read_wording(text: str) -> Wording:
    """Read a description in which each figure is masked by `FIGURE`."""
    tokens = _tokens(text)
    words = _words(tokens)
    restricting = key_words(" ".join(" ".join(phrase) for phrase in _RESTRICTION.findall(text)))
    qualifiers = frozenset(word.lower() for word in _QUALIFIER.findall(text))
    return Wording(tokens, words, restricting, words & names(text), qualifiers)


@lru_cache(maxsize=1024)
def key_words(text: str) -> frozenset[str]:
    return _words(_tokens(text))


def _tokens(text: str) -> tuple[str, ...]:
    text = _FILLER_PHRASE.sub(" ", _CHINESE_SYNONYM.sub(lambda match: _CHINESE_SYNONYMS[match[0]], text))
    tokens: list[str] = []
    for piece in _PIECE.findall(text):
        if is_han(piece) or piece[0] in (FIGURE, BREAK):
            tokens.append(piece[0])
        else:
            tokens.extend(_SYNONYMS.get(word, word) for word in content_words(piece) if word not in _FILLER)
    return tuple(tokens)


def _words(tokens: tuple[str, ...]) -> frozenset[str]:
    pairs = {one + other for one, other in pairwise(tokens) if is_han(one) and is_han(other)}
    return frozenset(pairs | {token for token in tokens if token[0].isalnum() and not is_han(token)})
