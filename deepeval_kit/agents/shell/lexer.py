"""Splits shell text into simple commands. It never fails: a trace may hold cut or broken commands."""

import re
from dataclasses import dataclass

DEEPEST = 20
# Stands in a word for the output of `$(...)`, whose commands are listed by themselves.
SUBSTITUTED = "${...}"

_NEEDS_LEXING = re.compile(r"""[\n'"\\`|&;<>()#]""").search
_TOKEN = re.compile(
    r"""(?:[^\S\n]|\\\r?\n)*+(?:
        (?P<plain>(?:(?!\#|\d++[<>]|\[\[\s)[^\s'"\\`|&;<>()]++(?!['"\\`(])[ ]*+)++)
      | '(?P<single>[^']*+)'(?=[\s|&;<>)]|\Z)
      | "(?P<double>[^"\\$`]*+)"(?=[\s|&;<>)]|\Z)
      | (?P<test>\[\[\s[^\n]{0,400}?\s\]\]|\(\([^\n]{0,400}?\)\))
      | (?P<redirect>(?:\d*+|&)(?:<<<|<<-?|>>|>\||[<>]&|<>|[<>](?!\()))
      | (?P<operator>\n|&&|\|\||\|&?|;+|[&()]|\Z)
      | (?P<comment>\#[^\n]*)
      | (?P<word>)
    )""",
    re.VERBOSE,
).match
_PIECE = re.compile(
    r"""(?P<nested>\$\((?!\()|[<>]\()
      | (?P<text>\$\(\([^\n]{0,400}?\)\)|\$\{[^{}\n`(]*+\}|[^\s'"\\`|&;<>()$]++|\$(?!')|(?<==)\([^()]*+\))
      | '(?P<single>[^']*+)'? | \$'(?P<escapes>(?:[^'\\]|\\.)*+)'?
      | \\\r?\n | \\(?P<escaped>.?) | `(?P<ticks>[^`]*+)`? | (?P<quote>")""",
    re.VERBOSE | re.DOTALL,
).match
_QUOTED_PIECE = re.compile(
    r"""(?P<nested>\$\((?!\()) | (?P<text>[^"\\$`]++|\$|\\(?![\n"\\$`]))
      | \\\n | \\(?P<escaped>.) | `(?P<ticks>[^`]*+)`? | (?P<quote>")""",
    re.VERBOSE,
).match


@dataclass(slots=True)
class Command:
    """Words without their quotes. `outputs` and `inputs` are redirected files, and `stdin` is a here-document.

    `piped` means that it reads the command before it, and `appends` that its output is added to a file.
    """

    words: list[str]
    outputs: tuple[str, ...] = ()
    inputs: tuple[str, ...] = ()
    stdin: str = ""
    piped: bool = False
    appends: bool = False


def lex(text: str, depth: int = 0) -> list[Command]:
    """In the order in which they run, so a substitution comes before the command that holds it."""
    if not _NEEDS_LEXING(text):
        return [Command(text.split())]
    found: list[Command] = []
    _scan(text, 0, found, depth, nested=False)
    return found


def _scan(text: str, at: int, found: list[Command], depth: int, *, nested: bool) -> int:
    """Reads to the end or, if nested, to the closing bracket, and returns the position after it."""
    command, redirect, brackets = Command([]), "", 0
    awaited: list[tuple[Command, str]] = []
    while token := _TOKEN(text, at):
        kind, at = token.lastgroup or "", token.end()
        value = token[kind]
        if kind == "plain" and not redirect:
            command.words += value.split()
        elif kind == "operator":
            if command.words or command.outputs or command.inputs:
                found.append(command)
                command = Command([], (), (), "", value in ("|", "|&"))
            redirect = ""
            if value == "\n":
                for reader, delimiter in awaited:
                    reader.stdin, at = _here_document(text, at, delimiter)
                awaited.clear()
            elif not value or (value == ")" and nested and not brackets):
                break
            else:
                brackets += (value == "(") - (value == ")" and brackets > 0)
        elif kind == "redirect":
            redirect = value
        elif kind not in ("comment", "test"):
            if kind == "word":
                value, at = _word(text, at, found, depth)
            elif kind == "plain":
                value, *words = value.split()
                command.words += words
            if not redirect:
                command.words.append(value)
            elif redirect.lstrip("0123456789") in ("<<", "<<-"):
                awaited.append((command, value))
            else:
                _redirect(command, redirect, value)
            redirect = ""
    return at


def _redirect(command: Command, operator: str, target: str) -> None:
    if operator.endswith("<<<"):
        command.stdin = target
    elif operator.endswith("&") and (target.isdigit() or target == "-"):
        return
    elif ">" in operator:
        command.outputs += (target,)
        command.appends = operator.endswith(">>")
    else:
        command.inputs += (target,)


def _word(text: str, at: int, found: list[Command], depth: int) -> tuple[str, int]:
    pieces, is_quoted, start = [], False, at
    while piece := (_QUOTED_PIECE if is_quoted else _PIECE)(text, at):
        kind, at = piece.lastgroup, piece.end()
        if kind == "quote":
            is_quoted = not is_quoted
        elif kind == "nested":
            if depth < DEEPEST:
                at = _scan(text, at, found, depth + 1, nested=True)
            pieces.append(SUBSTITUTED)
        elif kind == "ticks":
            if depth < DEEPEST:
                found += lex(piece[kind], depth + 1)
            pieces.append(SUBSTITUTED)
        elif kind == "escapes":
            pieces.append(piece[kind].replace("\\n", "\n").replace("\\'", "'"))
        elif kind:
            pieces.append(piece[kind])
    return "".join(pieces), max(at, start + 1)


def _here_document(text: str, start: int, delimiter: str) -> tuple[str, int]:
    at = start
    while at < len(text):
        end = text.find("\n", at) + 1 or len(text)
        if text[at:end].strip() == delimiter:
            return text[start:at], end
        at = end
    return text[start:], len(text)
