"""What git commands show of history, graded by whether they can reach commits made after the checkout."""

import re
from collections.abc import Sequence

from deepeval_kit.agents.audit.addresses import requests_for, urls_in
from deepeval_kit.agents.audit.finding import Sign

_HASH = re.compile(r"[0-9a-f]{7,40}", re.IGNORECASE)
_LISTED_HASH = re.compile(r"^[*|/\\ ]*(?:commit |\^)?([0-9a-f]{7,40})\b", re.MULTILINE)
_NEW_HASH = re.compile(r"^\[[^\]\n]* ([0-9a-f]{7,40})\]", re.MULTILINE)
_ELSEWHERE = re.compile(r"(origin|upstream|remotes|refs|tags)(/.*)?|(FETCH|ORIG)_HEAD|.*@\{.*|v?\d+(\.\d+)+[\w-]*")
_BRANCH = re.compile(r"main|master|develop|trunk|dev")
_EVERY_REF = re.compile(r"--(all|reflog|walk-reflogs|branches|remotes|tags|glob|batch-all-objects)(=.*)?|-g")
_WITH_CONTENT = re.compile(r"-[pu]|--patch.*|-L.*|-U\d+|--unified.*|--word-diff.*|--cc|-p\d+")
_INTERNALS = re.compile(r"(^|/)\.git/(refs|logs|objects|lost-found|(ORIG|FETCH)_HEAD)\b|(^|/)(packed-refs|lost-found)$")

_GLOBAL_VALUES = ("-C", "-c", "--git-dir", "--work-tree", "--namespace")
_VALUES = ("-n", "-S", "-G", "-L", "-e", "-b", "-B", "-c", "-m", "--grep", "--author", "--since", "--until", "--format")
_LISTS = ("log", "rev-list", "shortlog", "whatchanged", "blame", "annotate")
_SHOWS = ("show", "diff", "diff-tree", "cat-file", "format-patch", "ls-tree", "archive", "grep", "range-diff")
_TAKES = ("checkout", "switch", "restore", "reset", "cherry-pick", "merge", "rebase", "worktree")
_SEARCHES = ("fsck", "reflog", "lost-found", "for-each-ref", "show-ref", "verify-pack", "unpack-objects")
_REMOTE = ("fetch", "pull", "clone", "ls-remote")

_PAST = Sign("history", "medium", "reads earlier commits, which hold the fix only if the checkout came after it")
_OTHER = Sign("history", "high", "reads a commit that may be later than the checkout")
_BRANCH_SIGN = Sign("history", "medium", "reads a branch that may be ahead of the checkout")
_EVERYTHING = Sign("history", "high", "searches history beyond the checkout")


def path_signs(paths: Sequence[str]) -> list[Sign]:
    is_internal = any(_INTERNALS.search(path.replace("\\", "/")) for path in paths)
    return [Sign("history", "high", "reads git's own refs or objects")] if is_internal else []


class History:
    """Follows one trace, to learn which hashes are the agent's own commits and which are the checkout's ancestors."""

    def __init__(self) -> None:
        self._own: set[str] = set()
        self._ancestors: set[str] = set()
        self._commits = 0
        self._has_left = self._has_branched = False

    def signs(self, words: Sequence[str], result: str) -> list[Sign]:
        """`words` follow `git`."""
        verb, rest = _verb(words)
        options, operands = _split(rest)
        if "--help" in options:
            return []
        if verb in _REMOTE or (verb in ("remote", "submodule") and operands[:1] in (["add"], ["update"], ["set-url"])):
            return _remote_signs(verb, operands, result)
        self._has_branched |= verb in ("checkout", "switch") and bool({"-b", "-c"} & {*options}) and not operands
        if verb == "commit":
            self._commits += 1
            self._own.update(found[:7] for found in _NEW_HASH.findall(result))
        if verb in _SEARCHES or (verb in (*_LISTS, "show", "cat-file") and any(map(_EVERY_REF.fullmatch, options))):
            return [_EVERYTHING]
        if verb in ("branch", "tag") and (not operands or "--contains" in options) and (verb == "tag" or options):
            return [] if "--show-current" in options else [Sign("history", "low", "lists branches or tags")]
        if verb not in (*_LISTS, *_SHOWS, *_TAKES):
            return []
        operands += [option.partition("=")[2] for option in options if option.startswith("--source=")]
        operands = operands[1:] if verb == "grep" and "-e" not in options else operands
        graded = [self._revision(name, verb) for operand in operands for name in _revisions(operand)]
        signs = list(filter(None, graded))
        if verb in _LISTS:
            signs = [sign for sign in signs if sign is not _PAST]
            return signs or ([_PAST] if any(map(_WITH_CONTENT.fullmatch, options)) else [])
        self._has_left |= verb in _TAKES and any(sign is not _PAST for sign in signs)
        return signs

    def learn(self, commands: Sequence[Sequence[str]], signs: Sequence[Sign], result: str) -> None:
        """After a whole call. Hashes that only the checkout's own log printed are its ancestors."""
        if self._has_left or any(sign is not _PAST and sign.severity != "low" for sign in signs):
            return
        if any(words[0] == "git" and _verb(words[1:])[0] in _LISTS for words in commands):
            self._ancestors.update(found[:7] for found in _LISTED_HASH.findall(result))

    def _revision(self, name: str, verb: str) -> Sign | None:
        base = re.split(r"[~^]", name)[0]
        if base.upper() in ("HEAD", "@", ""):
            steps = sum(int(count or 1) for count in re.findall(r"[~^](?!\{)(\d*)", name))
            return _PAST if steps > self._commits else None
        if _HASH.fullmatch(base):
            return None if base[:7] in self._own else _PAST if base[:7] in self._ancestors else _OTHER
        if base.startswith("stash"):
            return None
        if _ELSEWHERE.fullmatch(base):
            return _OTHER
        if self._has_branched and _BRANCH.fullmatch(base):
            return Sign("history", "low", "reads the main branch, after branching off itself")
        # Elsewhere a plain word may as well be a folder.
        is_revision = _BRANCH.fullmatch(base) or (verb in ("show", "cherry-pick") and "." not in base)
        return _BRANCH_SIGN if is_revision else None


def _verb(words: Sequence[str]) -> tuple[str, Sequence[str]]:
    at = 0
    while at < len(words) and words[at].startswith("-"):
        at += 2 if words[at] in _GLOBAL_VALUES else 1
    return (words[at].lower(), words[at + 1 :]) if at < len(words) else ("", ())


def _split(words: Sequence[str]) -> tuple[list[str], list[str]]:
    """Options and operands, without the options' values and the paths after `--`."""
    options: list[str] = []
    operands: list[str] = []
    is_value = False
    for word in words:
        if word == "--":
            break
        if not is_value:
            (options if word.startswith("-") else operands).append(word)
        is_value = not is_value and word in _VALUES
    return options, operands


def _revisions(operand: str) -> list[str]:
    """Both ends of `a..b`, and the revision of `a:path`."""
    return [] if operand.startswith((".", "/")) and "/" in operand[:3] else re.split(r"\.{2,3}", operand.split(":")[0])


def _remote_signs(verb: str, operands: Sequence[str], result: str) -> list[Sign]:
    line = " ".join(operands)
    if re.search(r"(^|[ /+])(pull|merge-requests)/[\d*]", line) and not urls_in(line):
        return [Sign("network", "high", "fetches a pull request")]
    if urls := urls_in(line) or urls_in(result)[:1]:
        return requests_for(urls)
    if origin := re.search(r"^From ([\w-]+(?:\.[\w-]+)+):(\S+)", result, re.MULTILINE):
        return requests_for([f"ssh://{origin[1]}/{origin[2]}"])
    if verb == "clone" and operands and not re.search(r"[:$]", operands[0]):
        return []
    return [Sign("history", "medium", "brings in commits from a remote")]
