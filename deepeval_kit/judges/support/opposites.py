"""Words that exclude each other: opposites, and members of a series."""

from deepeval_kit.core.text.words import is_han, stem

_SERIES = (
    "rise grow increase climb jump surge soar raise boost gain expand up 增长 增加 上升 上涨 提升 提高 扩大"
    " / fall drop decline decrease shrink shrank reduce reduction cut lowered lowers plunge down"
    " 下降 减少 下跌 降低 下滑 缩小",
    "more higher greater larger bigger above 高于 大于 多于 / less fewer lower smaller below 低于 小于 少于",
    "highest largest biggest most maximum 最高 最大 最多 / lowest smallest least fewest minimum 最低 最小 最少",
    "improve better strengthen 改善 增强 优于 / worsen worse weaken impair 恶化 减弱 劣于",
    "before earlier 之前 早于 / after later 之后 晚于",
    "win victory 获胜 / lose 落败",
    "profit surplus 盈利 顺差 / loss deficit 亏损 逆差",
    "approve accept allow permit 批准 允许 同意 / reject ban prohibit forbid 否决 禁止 拒绝",
    "support 支持 / oppose 反对",
    "succeed success 成功 / fail failure 失败",
    "positive 正面 积极 / negative 负面 消极",
    "faster accelerate 加快 加速 / slower decelerate 放缓 减速",
    "best / worst",
    "high / low",
    "strong stronger / weak weaker",
    "longer longest / shorter shortest",
    "oldest older / youngest younger",
    "cheaper cheap / expensive costlier",
    "first 第一 / second 第二 / third 第三 / fourth 第四 / fifth 第五 / last",
    "二 两 / 三 / 四 / 五 / 六 / 七 / 八 / 九",
    "halve / double / triple / quadruple",
    "daily / weekly / monthly / quarterly / annual annually yearly",
    "men male 男性 / women female 女性",
    "import 进口 / export 出口",
    "include / exclude",
    "open / close",
    "safe / unsafe dangerous",
    "north northern / south southern",
    "east eastern / west western",
)
# These differ from their stems in sense: "lowered" is a fall, and "lower" a comparison.
_UNSTEMMED = ("lowered", "lowers")
_POLES = {
    word if word in _UNSTEMMED else stem(word): f"{number}/{side}"
    for number, series in enumerate(_SERIES)
    for side, words in enumerate(series.split(" / "))
    for word in words.split()
}
_NEGATIVE_PREFIXES = ("un", "in", "im", "il", "ir", "dis", "non")
CHINESE_POLES = "|".join(filter(is_han, _POLES))


def pole_of(word: str) -> str | None:
    """One key for all the words on one side of a series."""
    return _POLES.get(word) or _POLES.get(stem(word))


def is_order_in_time(key: str) -> bool:
    """Whether a key of `pole_of` stands for "before" or "after"."""
    return key in (_POLES[stem("before")], _POLES[stem("after")])


def are_opposite(one: str, other: str) -> bool:
    """Compares the keys of `pole_of`, or stems."""
    if "/" in one:
        return one != other and one.partition("/")[0] == other.partition("/")[0]
    short, long = sorted((one, other), key=len)
    return len(short) >= 4 and long.endswith(short) and long.removesuffix(short) in _NEGATIVE_PREFIXES
