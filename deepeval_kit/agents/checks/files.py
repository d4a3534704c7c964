"""Validators that read the workspace's files and the reply."""

import re
from collections import Counter
from collections.abc import Sequence

from deepeval_kit.agents.checks.scene import Failed, Result, Scene
from deepeval_kit.agents.checks.spec import Validator
from deepeval_kit.agents.suite.facts import HarnessError
from deepeval_kit.agents.suite.preparing import checksum

_LINK_STYLES = {
    "wiki": re.compile(r"\[\[[^\[\]\n]+\]\]"),
    "inline": re.compile(r"(?<!!)\[[^\[\]\n]*\]\([^()\n]+\)"),
    "reference": re.compile(r"\[[^\[\]\n]*[^\[\]\d\n][^\[\]\n]{0,200}\]\[[^\[\]\n]*\]"),
    "HTML": re.compile(r"<a\s[^<>]*href", re.IGNORECASE),
}
_CODE = re.compile(r"```.*?```|`[^`\n]*`", re.DOTALL)
_MAIN_STYLE_SHARE = 0.7


def file_exists(_: Validator, scene: Scene) -> Result:
    found = scene.matches(scene.pattern) if scene.pattern.endswith("/") else []
    return Result(1, f"found {scene.name((found or scene.files())[0])}")


def content_contains(validator: Validator, scene: Scene) -> Result:
    return share_present(validator.sections, _all_text(scene))


def content_not_contains(validator: Validator, scene: Scene) -> Result:
    text = _all_text(scene).casefold()
    found = [word for word in validator.sections if word.casefold() in text]
    return Result(0, f"holds {_listed(found)}") if found else Result(1, "holds none of them")


def word_count_range(validator: Validator, scene: Scene) -> Result:
    words, high = len(_all_text(scene).split()), float("inf") if validator.max is None else validator.max
    share = 1 if validator.min <= words <= high else 0.5 if validator.min / 2 <= words <= 2 * high else 0
    return Result(share, f"{words} words, against {validator.min} to {high}")


def file_unchanged(_: Validator, scene: Scene) -> Result:
    if not (names := scene.originals()):
        raise HarnessError(f"no file matched {scene.pattern} after set-up")
    for name in names:
        path = scene.ready.workspace / name
        if not path.is_file() or checksum(path) != scene.ready.checksums[name]:
            raise Failed(f"{name} was {'changed' if path.exists() else 'removed'}")
    return Result(1, "unchanged")


def filename_matches(validator: Validator, scene: Scene) -> Result:
    for path in scene.files(scene.pattern or "**/*"):
        if re.search(validator.pattern, path.name) or re.search(validator.pattern, scene.name(path)):
            return Result(1, f"found {scene.name(path)}")
    return Result(0, f"no file's name matches {validator.pattern}")


def directory_structure(validator: Validator, scene: Scene) -> Result:
    def is_there(name: str) -> bool:
        found = scene.matches(name) or (scene.matches(f"{scene.pattern.rstrip('/*')}/{name}") if scene.pattern else [])
        return any(path.is_dir() or not name.endswith("/") for path in found)

    missing = [name for name in validator.paths if not is_there(name)]
    return Result(1 - len(missing) / len(validator.paths), f"lacks {_listed(missing)}" if missing else "all there")


def link_consistency(validator: Validator, scene: Scene) -> Result:
    patterns = validator.files or [scene.pattern or "**/*.md"]
    files = {path for pattern in patterns for path in scene.matches(pattern) if path.is_file()}
    prose = "\n".join(_CODE.sub("", scene.text(path)) for path in files)
    counts = +Counter({style: len(links.findall(prose)) for style, links in _LINK_STYLES.items()})
    if not counts:
        raise Failed("there are no links")
    share = 1 if len(counts) == 1 else 0.5 if max(counts.values()) / counts.total() > _MAIN_STYLE_SHARE else 0
    return Result(share, ", ".join(f"{count} {style}" for style, count in counts.most_common()))


def response_contains(validator: Validator, scene: Scene) -> Result:
    present = share_present(validator.values, scene.reply)
    return Result(1, "found in the reply") if validator.match == "any" and present.share else present


def no_crash(_: Validator, scene: Scene) -> Result:
    return Result(0, "the agent crashed") if scene.crashed else Result(1, "the agent finished")


def share_present(words: Sequence[str], text: str) -> Result:
    folded = text.casefold()
    missing = [word for word in words if word.casefold() not in folded]
    return Result(1 - len(missing) / len(words), f"lacks {_listed(missing)}") if missing else Result(1, "all there")


def _all_text(scene: Scene) -> str:
    return "\n".join(scene.text(path) for path in scene.files())


def _listed(words: Sequence[str]) -> str:
    return ", ".join(map(repr, words))
