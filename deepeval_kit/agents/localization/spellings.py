"""One name for each file of the repository, however a trace spells it."""

import posixpath
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator

from deepeval_kit.agents.localization.mentions import with_slashes

_SYSTEM = re.compile(r"/(tmp|usr|etc|var|opt|dev|proc|sys|bin|lib|private)/|(~|/root|/(home|Users)/[^/]+)/\.")
_NOT_SOURCE = re.compile(r"(^|/)(node_modules|\.git|site-packages|dist-packages|__pycache__)/|/target/|jacoco")
_USUAL_ROOT = re.compile(r"/(testbed|repo|app|workspace)(?=/)")


class Spellings:
    """Built from every path in a trace, since one spelling explains another. `folders` may be the repository's root."""

    def __init__(self, paths: Iterable[str], gold: Collection[str], folders: Iterable[str | None] = ()) -> None:
        self._gold = frozenset(gold)
        spelt = list(dict.fromkeys(map(_tidy, paths)))
        self._roots = _roots(spelt, self._gold, [_tidy(folder) for folder in folders if folder])
        files = {file for path in spelt if (file := self._in_repository(path))}
        self._longer: dict[str, list[str]] = {}
        for file in sorted(files):
            for tail in _tails(file):
                self._longer.setdefault(tail, []).append(file)
        self._named_exactly = files & self._gold

    def file(self, path: str) -> str | None:
        """The gold file that `path` is, or else its fullest spelling. None for what is not the repository's own."""
        file = self._in_repository(_tidy(path))
        if file is None or file in self._gold:
            return file
        if gold := self._gold_for(file):
            return gold
        longer = self._longer.get(file, [])
        is_shorthand = len(longer) == 1 and not path.startswith("/")
        return self._gold_for(longer[0]) or longer[0] if is_shorthand else file

    def _gold_for(self, file: str) -> str | None:
        """Either may end the other, at a slash. A name alone says too little: every package has an `__init__.py`."""
        if file in self._gold:
            return file
        if "/" not in file:
            return None
        # Once the trace has named the gold file itself, a longer path is another file.
        shorter = (tail for tail in _tails(file) if "/" in tail and tail in self._gold - self._named_exactly)
        longer = [gold for gold in self._gold if gold.endswith(f"/{file}")]
        return next(shorter, longer[0] if len(longer) == 1 else None)

    def _in_repository(self, path: str) -> str | None:
        root = next((root for root in self._roots if path.startswith(f"{root}/")), None)
        file = path if root is None else path[len(root) + 1 :]
        while file.startswith("../"):
            file = file[3:]
        return None if file not in self._gold and (_SYSTEM.match(file) or _NOT_SOURCE.search(file)) else file


def _tidy(path: str) -> str:
    return posixpath.normpath(re.sub("^/+", "/", with_slashes(path)))


def _tails(path: str) -> Iterator[str]:
    """`a/b/c` gives `b/c`, then `c`."""
    return (path[slash.end() :] for slash in re.finditer("/", path))


def _roots(paths: list[str], gold: frozenset[str], folders: list[str]) -> list[str]:
    """Longest first. The root is what stands before a gold file, or before a path that is also spelt relatively."""
    absolute = [path for path in paths if path.startswith("/") and not _NOT_SOURCE.search(path)]
    known = [folder for folder in folders if folder != "/" and any(path.startswith(f"{folder}/") for path in absolute)]
    if known:
        return sorted(known, key=len, reverse=True)
    relative = gold | {path for path in paths if not path.startswith("/")}
    votes: Counter[str] = Counter()
    for path in absolute:
        if tail := next((tail for tail in _tails(path) if "/" in tail and tail in relative), None):
            votes[path[: -len(tail) - 1]] += 1
    if votes:
        return [min(votes, key=lambda root: (-votes[root], len(root)))]
    if usual := next(filter(None, map(_USUAL_ROOT.match, absolute)), None):
        return [usual[0]]
    own = [path for path in absolute if not _SYSTEM.match(path)]
    shared = posixpath.commonpath([posixpath.dirname(path) for path in own]) if own else "/"
    return [] if shared == "/" else [shared]
