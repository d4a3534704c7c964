"""Files opened by code given on the command line, as with `python -c` or a here-document."""

import re

from deepeval_kit.agents.shell.effect import Effect

_PATH = r"""(?:[rbf]{0,2}(?:'(?P<a>[^'\n]*)'|"(?P<b>[^"\n]*)"))"""
_ARGUMENTS = r"(?P<rest>(?:[^()]|\([^()]{0,200}\)){0,300})"
_OPEN = re.compile(rf"(?:Path\({_PATH}\)\.)?\bopen\({_ARGUMENTS}")
_FIRST = re.compile(rf"\s*{_PATH}")
_MODE = re.compile(r"""(?:^|,|mode\s*=)\s*['"]([rwaxbt+]{1,3})['"]""")
_METHOD = re.compile(rf"(?:Path\({_PATH}\))?\.(?P<verb>read|write)_(?:text|bytes)\(")
_FUNCTION = re.compile(
    r"\b(?:(?P<read>read_(?:csv|json|excel|parquet|table)|readFile(?:Sync)?|listdir|readdirSync|os\.walk|r?glob)"
    r"|to_(?:csv|json|excel|parquet)(?!\(\s*(?:\)|sys\.stdout|(?!path)\w+=))|savefig|(?:write|append)File(?:Sync)?"
    rf"|shutil\.(?P<copy>copy\w*|move)|os\.(?:remove|rename|replace)|unlink)\(\s*{_PATH}?"
)


def code_effects(code: str) -> list[Effect]:
    """In the order in which the code mentions them. A path held in a variable is unknown."""
    found: list[tuple[int, str, str | None]] = []
    for call in _OPEN.finditer(code):
        named = call if _path(call) else _FIRST.match(call["rest"])
        is_method = code[call.start("rest") - 6 : call.start("rest")] == ".open("
        mode = _MODE.search(call["rest"], 0 if is_method else 1)
        path = _path(named) if named else None
        found.append((call.start(), mode[1] if mode else "r", None if mode and path == mode[1] else path))
    found += [(call.start(), call["verb"][0], _path(call)) for call in _METHOD.finditer(code)]
    for call in _FUNCTION.finditer(code):
        found.append((call.start(), "r" if call["read"] else "w", None if call["copy"] else _path(call)))
    # In `open(a, "w").write(open(b).read())` the reading comes first in effect.
    found.sort(key=lambda each: (code.rfind("\n", 0, each[0]), _writes(each[1])))
    return [_effect(mode, (path,) if path else ()) for _, mode, path in found]


def _path(match: re.Match[str]) -> str | None:
    return match["a"] or match["b"]


def _writes(mode: str) -> bool:
    return bool(mode.strip("rbt"))


def _effect(mode: str, paths: tuple[str, ...]) -> Effect:
    if _writes(mode):
        return Effect(writes=True, written=paths, creates="w" in mode or "x" in mode)
    return Effect(looks=True, read=paths)
