"""Superscript citations that lost their markup: `rose.12 Next`, `rose12.`, `sales 3, while`, `rose.¹²`.

They look like any other number, so they are read only in a report that shows the habit, and only if they are listed.
"""

import re
from collections.abc import Iterator, Sequence

from deepeval_kit.reports.parsing.markers import Marker, expand_numbers, is_exponent_or_isotope
from deepeval_kit.reports.parsing.prose import MARKUP, Prose
from deepeval_kit.reports.parsing.records import Block
from deepeval_kit.reports.parsing.sentences import SENTENCE_OPENER
from deepeval_kit.reports.parsing.tables import SOURCE_HEADER, split_cells

_NUMBER = re.compile(r"(?<=[^\dA-Za-z])[1-9]\d{0,2}(?:,[1-9]\d?(?!\d))*+(?![\dA-Za-z%]|[.,:]\d)")
_GLUED = re.compile(
    r"(?:(?<=[a-z]{2})|(?<=[A-Za-z\x00\"”][)\"”])|(?<=[a-z]\x00)|(?<=[a-z]\x00\x00)|(?<=\d[%)]))"
    r"[1-9]\d{0,2}(?:, ?[1-9]\d?(?=[.,]))*+(?=[.,;:)](?!\d)|\s|$)"
)
_SURELY_GLUED = re.compile(r"(?<=[a-z]{4})[1-9]\d{0,2}(?=\.(?:\s|$))")
_AFTER_FULL_STOP = re.compile(r"[a-z]\.\d{1,3}\s")
_MAY_BE_SURE = re.compile(r"[1-9](?<=[^\d ].)|[1-9](?<=[\u4e00-\u9fff] .)|[¹²³⁴-⁹]")
_RAISED = re.compile(r"(?<![⁻⁺⁰¹²³⁴-⁹])[¹²³⁴-⁹][⁰¹²³⁴-⁹]{0,2}(?:[,˒][⁰¹²³⁴-⁹]{1,3}){0,20}(?![⁻⁺⁰¹²³⁴-⁹])")
_LOWERED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹˒", "0123456789,")
_AFTER_STOP = re.compile(r"(?:[^\d\s.][.?!]|[\d.][?!]|[。？！]|\d\.(?=[\"”’)])|[a-z)”\"][,;:])[\"”’)]*$")
_REFERS_TO_PART = re.compile(r"\b(?:no|fig|eq|vol|pp?|v|ch|sec|art|ver)\.$", re.IGNORECASE)
_AFTER_FIGURE = re.compile(r"\d\.$")
_AFTER_YEAR_OR_DECIMAL = re.compile(r"(?:(?<![\d.])(?:1[5-9]|20)\d\d|\d,\d{3}|(?<![\d.v])\d+\.\d+)\.$")
_VERSION = re.compile(r"(?:\b(?i:version|v|section|table|figure|of|to|is|was|at|by)|[A-Z][\w+]*|[=≈~<>:]) ?[\d.]+$")
_AFTER_WORD = re.compile(
    r"(?:[^\W\d_]|[A-Za-z]-?\d{1,4}|[)）%\"”’+°\x02]|(?:19|20)\d\d) $|[\u4e00-\u9fff）”%]$|[a-z]\)$|\bal\. $"
)
_TAKES_A_NUMBER = re.compile(
    r"(?:\b(?:of|to|by|at|in|on|or|and|is|are|was|were|be|from|than|about|around|over|under|between|the|an?|with|for|vs|x"
    r"|only|just|nearly|roughly|approximately|top|all|reach(?:ed|es)?|tables?|figures?|step|phase|stage|level|tier"
    r"|type|layer|part|sections?|chapters?|rule|class|ages?|aged|days?|weeks?|years?|months?|version|group|grade"
    r"|hired|scored|averaged|total(?:l?ed)?|numbered|ranked|had|has|have|option|case|scenario|article|page|rank|size|depth|score|zone|area|ph|act|gen|number|january|february|march|april|may"
    r"|june|july|august|september|october|november|december)|[为是达约至到第图表于了有和或共的]|阶段|步骤|版本) ?$",
    re.IGNORECASE,
)
_CLAUSE_ENDS = re.compile(
    r"[,.;:)。，；：、）]|\s*(?:\||\n|$)| [–—(]| (?:的|中|指出|显示|表明|认为|提到|发现|[和与及] ?[^\d\s])"
)
_CLAUSE_GOES_ON = re.compile(
    r" (?:and|or|but|are|is|was|were|has|have|can|could|may|might|will|would|which|that|with|for|in|as|while|using|also"
    r"|to|through|into|where|must|should|more|(?:contribute|suggest|indicate|provide|offer|show|highlight|allow|enable|require|remain|represent|demonstrate)s?"
    r"|found|showed|reported|revealed|noted|concluded|(?:make|note|report|reveal|aim|propose|describe)s?"
    r"|[a-z]{4,}ly)\b(?! \d| (?:more|less|fewer|so)\b)"
)
_NUMBERED_NAME = re.compile(
    r"\b(?:Windows|iOS|macOS|Android|iPhone|iPad|Pixel|Galaxy|PlayStation|Apollo|Artemis|Falcon|Model|Series|Formula|SDG"
    r"|Goal|Scope|Pillar|Appendix|Annex|Title|Python|Java|Clang|GCC|Node|React|Angular|Engine|Llama|LLaMA|Claude|Gemini"
    r"|Gemma|Grok|GPT|Mistral|Diffusion|Wi-Fi|Bluetooth|USB|Industry|Web|Fortune|Category|Line|Route|Season|Study) $"
)
_NEVER_A_VERSION = re.compile(r"(?:\b(?:Q[1-4]|H[12]|[CNS]O2|CH4|COVID-19|(?:19|20)\d\d[-–/]\d\d|FY\d\d)|[$€£]\d+)\.$")
_NAME_WITH_FIGURE = re.compile(r"\b[A-Z][A-Za-z]*-?\d{1,2}\.$")
_NEW_SENTENCE = re.compile(r" (?![MB]illion|Trillion|Thousand)[A-Z][a-z]+ [a-z]")
_CHINESE_UNIT = re.compile(r"[年月日号时点分秒个家名位人项次种类条款所座台辆岁倍成万亿千百元米吨周天大级期届]")
_FURTHER_NUMBER = re.compile(r"(?:, | |，|、)([1-9]\d{0,2})(?![\w%]|[.,]\d)(?=[.,;。，；、]| [A-Z]| *(?:\||\n|$))")
_AFTER_FIGURE_IN_CELL = re.compile(r"(?:[$€£]\d[\d,.]*|\d,\d{3}|\d\.\d+) $")
_AFTER_SOURCE_LABEL = re.compile(r"(?:\b(?:sources?|references?)|来源)[:：] ?$", re.IGNORECASE)
_FEWEST_SURE = 2
_FURTHEST_UNLISTED = 12


def read_bare_numbers(body: Sequence[tuple[Block, Prose]], listed: frozenset[str], rivals: int) -> list[Marker]:
    """`rivals` is how many citations the report has in other numbered styles."""
    found: list[tuple[Marker, bool]] = []
    source_columns: set[int] = set()
    shapes = [prose.shape for _, prose in body]
    if sum(len(_MAY_BE_SURE.findall(shape)) for shape in shapes) <= rivals / 2:
        return []
    # "base64." and "python3." end a sentence now and then; a report that cites this way does it all the time.
    glued_count = sum(number in listed for shape in shapes for number in _SURELY_GLUED.findall(shape))
    glued = glued_count >= max(_FEWEST_SURE, sum(len(_AFTER_FULL_STOP.findall(shape)) for shape in shapes) / 4)
    for (block, _), shape in zip(body, shapes, strict=True):
        if block.kind == "header":
            cells = enumerate(split_cells(shape))
            source_columns = {column for column, cell in cells if SOURCE_HEADER.search(shape, *cell)}
        candidates = dict(_in_text(block, shape, glued))
        candidates = {**dict(_after_others(shape, candidates)), **candidates}
        candidates |= dict(_in_cells(block, shape, source_columns))
        for (start, end), sure in sorted(candidates.items()):
            labels = expand_numbers(shape[start:end].translate(_LOWERED))
            where = block.start + start, block.start + end
            found += [(Marker("superscript", label, *where), sure) for label in labels]

    sure_listed = sum(sure and marker.label in listed for marker, sure in found)
    if sure_listed < min(_FEWEST_SURE, len(listed)) or sure_listed <= rivals / 2:
        return []
    # A sure number just past the list's end is a citation whose entry is missing.
    last = len(listed) + _FURTHEST_UNLISTED
    return [marker for marker, sure in found if marker.label in listed or (sure and int(marker.label) <= last)]


def _in_text(block: Block, shape: str, glued: bool) -> Iterator[tuple[tuple[int, int], bool]]:
    """The span of each number that may be a citation, and whether it surely is."""
    for raised in _RAISED.finditer(shape):
        if shape[raised.start() - 1 : raised.start()].strip() and not is_exponent_or_isotope(shape, *raised.span()):
            yield raised.span(), True
    if block.kind in ("heading", "header"):
        return
    for number in _GLUED.finditer(shape) if glued else ():
        yield number.span(), bool(_SURELY_GLUED.match(shape, number.start()))
    for number in _NUMBER.finditer(shape):
        before = shape[max(0, number.start() - 300) : number.start()].replace(MARKUP, "")[-24:]
        after = shape[number.end() : number.end() + 24].replace(MARKUP, "")
        if _AFTER_SOURCE_LABEL.search(before) and _CLAUSE_ENDS.match(after):
            yield number.span(), False
        elif _AFTER_STOP.search(before):
            opens_chinese = before[-1] == "。" and after[:1] >= "\u4e00" and not _CHINESE_UNIT.match(after)
            stands_alone = after[:1] in ("", " ", "\n", ".", ")", "|") or opens_chinese or _FURTHER_NUMBER.match(after)
            if stands_alone and not _REFERS_TO_PART.search(before):
                yield number.span(), before[-1] not in ",;:"
        elif _AFTER_FIGURE.search(before):
            if _ends_sentence(block, before, number[0], after):
                yield number.span(), False
        elif block.kind == "row" and _AFTER_FIGURE_IN_CELL.search(before):
            if after.lstrip()[:1] in ("|", ""):
                yield number.span(), False
        elif _AFTER_WORD.search(before) and not (_TAKES_A_NUMBER.search(before) or _NUMBERED_NAME.search(before)):
            names_a_thing = re.search(r"\b[A-Z][a-z]+ $", before) and after.startswith((":", " ("))
            if not names_a_thing and (_CLAUSE_ENDS.match(after) or _CLAUSE_GOES_ON.match(after)):
                yield number.span(), before[-2:-1] >= "\u4e00" and after.startswith("。")


def _after_others(shape: str, candidates: dict[tuple[int, int], bool]) -> Iterator[tuple[tuple[int, int], bool]]:
    """The later numbers of a run such as `rose.3, 4`."""
    read_to = 0
    for _, end in sorted(candidates):
        while end >= read_to and (further := _FURTHER_NUMBER.match(shape, end)):
            yield further.span(1), False
            read_to = end = further.end()


def _ends_sentence(block: Block, before: str, number: str, after: str) -> bool:
    """Whether the point in `2024.12` or `GPT-4.8` is a full stop."""
    at_end = not after.partition("\n")[0].strip()
    if _AFTER_YEAR_OR_DECIMAL.search(before) and not re.search(r"(?i)version [\d.]+$", before):
        return at_end or bool(re.match(r" [A-Z|]", after))
    if after[:1] == " " and SENTENCE_OPENER.match(after, 1):
        return True
    # Versions seldom have two digits after the point.
    if _NEVER_A_VERSION.search(before) or (len(number) > 1 and _NAME_WITH_FIGURE.search(before)):
        return bool(_NEW_SENTENCE.match(after)) or (at_end and block.kind != "row" and not re.search("[$€£]", before))
    return at_end and block.kind != "row" and not _VERSION.search(before)


def _in_cells(block: Block, shape: str, source_columns: set[int]) -> Iterator[tuple[tuple[int, int], bool]]:
    """Cells of numbers alone, in a column or row that is headed as sources."""
    cells = split_cells(shape) if block.kind == "row" else []
    source_row = bool(cells and SOURCE_HEADER.search(shape, *cells[0]))
    for column, (start, end) in enumerate(cells):
        if (source_row or column in source_columns) and re.fullmatch(r"[\d,; \x00]+", shape[start:end]):
            for number in re.compile(r"\d+").finditer(shape, start, end):
                yield number.span(), False
