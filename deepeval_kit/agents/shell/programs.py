"""What well-known programs do to files."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from deepeval_kit.agents.shell.effect import WHOLE, Effect, patch_effect
from deepeval_kit.agents.shell.inline_code import code_effects
from deepeval_kit.agents.shell.lexer import Command


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Each with its options that take a value.
_VIEWERS = {
    **dict.fromkeys(_names("cat less more nl bat batcat tac zcat"), _names("-w -s -v -r")),
    **dict.fromkeys(("head", "tail"), _names("-n -c --lines --bytes")),
}
_VIEWERS["cat"] = frozenset()
_FILTERS = {
    **dict.fromkeys(_names("wc file stat diff cmp comm strings md5sum sha256sum sha1sum uniq"), _names("")),
    **dict.fromkeys(_names("cut sort column paste join"), _names("-d -f -c -k -t -s -o")),
    **dict.fromkeys(_names("xxd od hexdump"), _names("-l -s -n -N -t -A")),
}
_FILTERS["column"] = _names("-s -c")
_LISTERS = dict.fromkeys(_names("ls tree du exa eza dir"), _names("-L -I --ignore"))
_SEARCH_OPTIONS = _names(
    "-e -f -A -B -C -m -g -t -T --regexp --file --glob --type --include --exclude --exclude-dir --max-count --context"
)
GREPS = _names("grep egrep fgrep zgrep rg ag ack")
_GIT_LOOKS = _names("log show diff status blame grep ls-files ls-tree cat-file shortlog reflog rev-list whatchanged")
_GIT_CHANGES = _names("checkout switch restore reset merge rebase stash pull cherry-pick revert am bisect clean")
_HARMLESS = _names("echo printf pwd cd true false : test [ export set sleep which type mkdir date tr chmod exit read")
_INTERPRETER = re.compile(r"python[\d.]*|pypy3?|node|ruby|perl").fullmatch
_IN_PLACE = re.compile(r"-[Ernszpla0]*i.*|--in-place.*").fullmatch
_SQL_CHANGE = re.compile(r"(?:^|[;\n])\s*(?:insert|update|delete|create|drop|alter|replace|\.import)\b", re.I).search
_RUNS = (Effect(runs=True),)

Effects = Sequence[Effect]


def effects_of(program: str, command: Command) -> Effects:
    """What the program itself does, apart from the shell's redirections."""
    if program in _HARMLESS:
        return ()
    if handler := _HANDLERS.get(program):
        return handler(program, command)
    return _interpret(program, command) if _INTERPRETER(program) else _RUNS


def _split(words: list[str], with_value: frozenset[str] = frozenset()) -> tuple[list[str], list[str]]:
    """The options with their values, and the operands."""
    options, operands, is_value = [], [], False
    for word in words[1:]:
        if is_value or word[:1] == "-":
            options.append(word)
            is_value = not is_value and word in with_value
        else:
            operands.append(word)
    return options, operands


def _look(paths: Sequence[str], span: str | None = None) -> Effects:
    """With no file, a program only filters what it is piped."""
    return (Effect(True, False, tuple(paths), (), span),) if paths else ()


def _view(program: str, command: Command) -> Effects:
    options, files = _split(command.words, _VIEWERS[program])
    return _look(files or command.inputs, " ".join([program, *options]) if program in ("head", "tail") else WHOLE)


def _filter(program: str, command: Command) -> Effects:
    options, files = _split(command.words, _FILTERS[program])
    if program == "sort" and "-o" in options[:-1]:
        return (*_look(files), Effect(writes=True, written=(options[options.index("-o") + 1],), creates=True))
    return _look(files)


def _list(program: str, command: Command) -> Effects:
    return (Effect(True, False, tuple(_split(command.words, _LISTERS[program])[1])),)


def _find(_: str, command: Command) -> Effects:
    words = command.words
    end = next((at for at, word in enumerate(words) if word.startswith(("-", "(", "!"))), len(words))
    return (Effect(writes=True) if "-delete" in words else Effect(True, False, tuple(words[1:end])),)


def _search(program: str, command: Command) -> Effects:
    options, operands = _split(command.words, _SEARCH_OPTIONS)
    has_pattern = not {"-e", "-f", "--regexp", "--file", "--files"}.isdisjoint(options)
    paths = operands if has_pattern else operands[1:]
    is_filter = (command.piped or command.stdin) and not paths
    return () if is_filter else (Effect(True, False, tuple(paths)),)


def _sed(_: str, command: Command) -> Effects:
    options, operands = _split(command.words, _names("-e -f --expression"))
    operands = [word for word in operands if word]  # BSD's `-i ''`
    has_script = any(option.startswith(("-e", "-f", "--expression")) for option in options)
    files = operands if has_script else operands[1:]
    if any(map(_IN_PLACE, options)):
        return (Effect(writes=True, written=tuple(files)),)
    return _look(files, " ".join(["sed", *options, *operands[: not has_script]]))


def _query(program: str, command: Command) -> Effects:
    """awk, jq and yq: a program, then files."""
    options, operands = _split(command.words, _names("-F -v -f --arg --argjson" if program != "yq" else "-o -p"))
    operands = [word for word in operands if word != "inplace"]
    files = operands[("-f" not in options) + options.count("--arg") + options.count("--argjson") :]
    return (Effect(writes=True, written=tuple(files)),) if "-i" in options else _look(files)


def _git(_: str, command: Command) -> Effects:
    verb, *operands = _split(command.words, _names("-C -c --git-dir --work-tree -n -S -G -L -m"))[1] or [""]
    if verb in _GIT_LOOKS:
        after_dashes = command.words[command.words.index("--") + 1 :] if "--" in command.words else []
        in_revision = [word.partition(":")[2] for word in operands if ":" in word and verb == "show"]
        return (Effect(True, False, tuple(after_dashes or in_revision or (operands[-1:] if verb == "blame" else ()))),)
    if verb == "apply":
        return () if {"--check", "--stat"} & {*command.words} else (patch_effect(command.stdin),)
    if verb in ("mv", "rm"):
        return (Effect(writes=True, written=tuple(operands)),)
    return _RUNS if verb in _GIT_CHANGES else ()


def _write(program: str, command: Command) -> Effects:
    paths = _split(command.words, _names("-m -s" if program in ("install", "truncate") else ""))[1]
    if program in ("cp", "install", "ln", "rsync"):
        paths = paths[-1:]
    elif program == "dd":
        paths = [word[3:] for word in paths if word.startswith("of=")]
    files = tuple(filter(is_file, paths))
    creates = program not in ("rm", "mv", "truncate") and not (program == "tee" and "-a" in command.words)
    return (Effect(writes=True, written=files, creates=creates),) if files or program == "rm" else ()


def _patch(_: str, command: Command) -> Effects:
    return () if "--dry-run" in command.words else (patch_effect("\n".join([*command.words[1:], command.stdin])),)


def _download(program: str, command: Command) -> Effects:
    options = ("-o", "-so", "-sSo", "-sLo", "--output") if program == "curl" else ("-O", "-qO", "--output-document")
    words = command.words
    files = tuple(path for option, path in pairwise(words) if option in options and is_file(path))
    return (Effect(writes=True, written=files, creates=True),) if files else ()


def _sqlite(_: str, command: Command) -> Effects:
    operands = _split(command.words, _names("-separator -cmd"))[1]
    if _SQL_CHANGE("\n".join([*operands[1:], command.stdin])):
        return (Effect(writes=True, written=tuple(operands[:1])),)
    return _look(operands[:1])


def _interpret(program: str, command: Command) -> Effects:
    options, operands = _split(command.words, _names("-c -e -m -pe -ne"))
    if program in ("perl", "ruby") and any(map(_IN_PLACE, options)):
        return (Effect(writes=True, written=tuple(operands)),)
    if options[:2] == ["-m", "json.tool"]:
        return _look(operands[:1])
    inline = [code for option, code in pairwise(options) if option in ("-c", "-e")]
    code = inline[0] if inline else command.stdin if "-" in options or not operands else ""
    return (*code_effects(code), *_RUNS) if code else _RUNS


def is_file(path: str) -> bool:
    """Output sent to a device or to another command writes no file."""
    return path not in ("", "-", "NUL", "nul", "$null") and not path.startswith(("/dev/", ">("))


_HANDLERS: dict[str, Callable[[str, Command], Effects]] = {
    **dict.fromkeys(_VIEWERS, _view),
    **dict.fromkeys(_FILTERS, _filter),
    **dict.fromkeys(_LISTERS, _list),
    **dict.fromkeys(GREPS | {"fd", "fdfind"}, _search),
    **dict.fromkeys(("sed", "gsed"), _sed),
    **dict.fromkeys(("awk", "gawk", "jq", "yq"), _query),
    **dict.fromkeys(_names("tee cp mv rm touch install ln rsync dd truncate"), _write),
    **dict.fromkeys(("apply_patch", "applypatch", "patch"), _patch),
    **dict.fromkeys(("curl", "wget"), _download),
    "find": _find,
    "git": _git,
    "sqlite3": _sqlite,
}
