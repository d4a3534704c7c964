"""Which figures are statistics: claims about the world, as against a report's own sums, examples and advice."""

import re

from deepeval_kit.core.text.figures import Figure
from deepeval_kit.core.text.units import CURRENCIES, MULTIPLE, PERCENT, POINTS
from deepeval_kit.reports.screens.passages import Passage

_SUPPOSES = re.compile(
    r"\b(?:if|suppose|supposing|assum\w+|imagine|hypothetical\w*|illustrat\w+|say,|let's|scenario"
    r"|weighted (?:scor|model)\w*)\b"
    r"|假设|假定|假如|如果|若(?!干)|示例|举例|情景|为例|当[^前地年时今].{2,60}时,|临界|加权|权重",
    re.I,
)
_CALCULATES = re.compile(
    r"[=×÷^]|\d ?≈|\d ?[*x] \d|\b(?:we|i|our|my) (?:\w+ )?(?:estimat|calculat|project|expect|comput)"
    r"|\bcalculat(?:ed|ions?|ing)\b"
    r"|\b(?:works? out|extrapolating|this suggests that for|implies|implying|this (?:gives|means|yields))\b"
    r"|推算|计算得|按.{1,20}计算|估算|折合|估计基于|^计算"
    r"|我们.{0,4}(?:估计|预计|推测)|根据(?:上述|以上)",
    re.I,
)
_ADVISES = re.compile(
    r"\b(?:should|recommend\w*|advis\w+|aim (?:for|to)|ideally|rule of thumb)\b"
    r"|(?:^|: )(?:allocate|set|use|keep|start|limit|target|invest|consider|try|add|choose|maintain|reserve|ensure|spend"
    r"|avoid|budget|hold|apply|reduce|increase|plan|expect|buy|save)\b(?! (?:of|in|is|was|has)\b|:)"
    r"|建议|推荐|应当|应该|不宜|控制在|设置|设定|设为|配置",
    re.I,
)
_OWN_SECTION = re.compile(
    r"\b(?:recommend\w*|action plan|roadmap|next steps|examples?|assumptions?|scenarios?|parameters?|proposed"
    r"|methodology|calculations?|implementation|allocation)\b|建议|方案|示例|假设|参数|步骤|路线图|实施|策略|测算|估算",
    re.I,
)
_SETTING_BEFORE = re.compile(
    r"(?:threshold|weight(?:ing)?|set (?:to|at)|top|bottom|e\.g\.,?|阈值|权重|前|后)(?: of|为|:)? ?\(?$", re.I
)
_SETTING_AFTER = re.compile(r" ?(?:confidence|CI\b|significance|VaR|的?置信|分位)", re.I)
_WEIGHT = re.compile(r"[^()\d]{0,60}(?:score|factor|criteri\w+|weight|得分|指标) ?\(\d\d?%\)", re.I)
_GUESS = re.compile(r"\b(?:could|might|likely)\b|可能", re.I)
_SPECIMEN = re.compile(r'"[^"]*"(?::.*|[.,]?)$|.*e\.g\.,? "')
_INPUT_SIZE = re.compile(r"\+?[ -](?:tokens?|rows|words|characters|operations|iterations|epochs|steps)\b")
_COUNTED = re.compile(r"\+? ?[多余]?[人名家个辆台户件例次份项所座种篇]|\+? (?:[a-z-]+ ){0,2}(?:[a-z]+s|people|staff)\b")
_ALWAYS = frozenset({PERCENT, POINTS, *CURRENCIES})
_SPECIFICATIONS = frozenset({"s", "years", "°C", "GB", MULTIPLE})
_SMALLEST_COUNT = 100


def statistics_in(passage: Passage) -> list[Figure]:
    """The figures of a statement that a reader would want a source for."""
    statement = passage.statement
    figures = [figure for figure in passage.figures if _is_statistic(figure, passage.text)]
    if (
        not figures
        or statement.kind == "heading"
        or passage.text.endswith("?")
        or _OWN_SECTION.search(statement.section)
    ):
        return []
    if _SPECIMEN.match(passage.text) or (statement.kind == "row" and statement.context.endswith("example:")):
        return []
    return [] if _is_authors_own(passage.text) or _is_authors_own(statement.context) else figures


def _is_authors_own(text: str) -> bool:
    """Whether the text supposes, calculates or advises."""
    return any(cue.search(text) for cue in (_SUPPOSES, _CALCULATES, _ADVISES))


def _is_statistic(figure: Figure, text: str) -> bool:
    if not figure.is_quantity or figure.unit in _SPECIFICATIONS:
        return False
    if _SETTING_BEFORE.search(text, max(0, figure.start - 20), figure.start) or _SETTING_AFTER.match(text, figure.end):
        return False
    if _WEIGHT.match(text) or (
        figure.low < figure.high and _GUESS.search(text, max(0, figure.start - 20), figure.start)
    ):
        return False
    if not figure.unit and _INPUT_SIZE.match(text, figure.end) and "illion" not in text[figure.start : figure.end]:
        return False
    if figure.unit in _ALWAYS:
        return not (figure.unit == PERCENT and figure.low in (0, 100))
    if re.search("illion|[万亿]", text[figure.start : figure.end]):
        return True
    if figure.unit:
        return figure.unit in ("W", "Wh", "m²") or figure.high >= 1000
    return figure.high >= _SMALLEST_COUNT and bool(_COUNTED.match(text, figure.end))
