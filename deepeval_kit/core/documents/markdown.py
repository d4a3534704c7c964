"""Writing blocks as Markdown, escaping only what would be misread: judges and people read the result."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from deepeval_kit.core.documents.blocks import Block, Code, Paragraph, Run, Table, merge_runs, text_of, too_large
from deepeval_kit.core.files import limits

_SPECIAL = re.compile(
    r"(?P<kept>https?://[!-~]+|\$[^$\s][^$]{0,200}\$)|[*`]|(?<![^\W_])_|_(?![^\W_])|<(?=[A-Za-z/!])|~(?=~)|\\(?=[^\w\s])"
)
_OPENS_BLOCK = re.compile(r"[#>|]|[-=]+$")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\xad\u200b\u2060\ufeff\ufffc↩\ufe0e]")
_ADDRESS = re.compile(r"https?://\S+")
_UNSAFE_IN_URL = re.compile(r"[\s<>|\\]")
_PAIRS = {"[]": re.compile(r"\[[^\[\]]*\]"), "()": re.compile(r"\([^()]*\)")}
_TYPED_BULLET = re.compile(r"\s*[•●○◦▪■‣∙·\uf0b7\uf0a7]\s*")
_NUMBERS_APART = re.compile(r"(?<=\d) (?=\d)")
_DEEPEST_LIST = 8


def write_markdown(blocks: Sequence[Block]) -> str:
    parts: list[str] = []
    length = 0
    for part in _parts(blocks):
        parts.append(part)
        if (length := length + len(part)) > limits.REPORT_CHARACTERS:
            raise too_large(f"{limits.REPORT_CHARACTERS:,} characters")
    return "".join(parts).strip("\n") + "\n" if parts else ""


def _parts(blocks: Sequence[Block]) -> Iterator[str]:
    open_markers: list[str] = []
    for block in blocks:
        if not isinstance(block, Paragraph):
            open_markers = []
            yield from _table(block) if isinstance(block, Table) else _code(block)
            continue
        for line in map(_with_typed_bullet, block.split_lines()):
            if not (text := _inline([replace(run, bold=False) for run in line.runs] if line.level else line.runs)):
                continue
            text = f"\\{text}" if _OPENS_BLOCK.match(text) else text
            if line.level:
                open_markers = []
                yield f"\n\n{'#' * min(line.level, 6)} {text}"
                continue
            depth = min(line.depth, len(open_markers) + bool(line.marker), _DEEPEST_LIST)
            # Markdown lets only a list that starts at 1 follow its parent's line directly.
            is_tight = open_markers and line.marker and (depth <= len(open_markers) or line.marker in ("-", "1."))
            open_markers = open_markers[: depth - bool(line.marker)]
            indent = " " * sum(len(marker) + 1 for marker in open_markers)
            if line.marker:
                open_markers.append(line.marker)
                text = f"{line.marker} {text}"
            yield ("\n" if is_tight else "\n\n") + indent + text


def _with_typed_bullet(line: Paragraph) -> Paragraph:
    first, *others = line.runs
    if line.level or not (bullet := _TYPED_BULLET.match(first.text)):
        return line
    runs = [replace(first, text=first.text[bullet.end() :]), *others]
    return Paragraph(runs, depth=max(line.depth, 1), marker=line.marker or "-")


def _table(table: Table) -> Iterator[str]:
    rows = [row for row in table.rows if any(map(text_of, row))]
    width = max(map(len, rows), default=0)
    for number, row in enumerate(rows):
        cells = [*map(_cell, row), *[""] * (width - len(row))]
        yield ("\n" if number else "\n\n") + f"| {' | '.join(cells)} |"
        if not number:
            yield "\n" + "|---" * width + "|"


def _cell(runs: list[Run]) -> str:
    return "<br>".join(_inline(line.runs) for line in Paragraph(runs).split_lines()).replace("|", "\\|")


def _code(code: Code) -> Iterator[str]:
    if text := code.text.strip("\n").rstrip():
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
        yield f"\n\n{fence}\n{text}\n{fence}"


def _inline(runs: Sequence[Run]) -> str:
    parts = []
    for url, group in groupby(runs, lambda run: run.url):
        if url:
            parts.append(_link("".join(run.text for run in group), url))
        else:
            # Bold would split a marker such as [**1**], and adds nothing to a raised one.
            plain = (replace(run, size=0, bold=run.bold and not run.raised and not run.text.isdigit()) for run in group)
            parts += map(_styled, merge_runs(plain))
    return " ".join(_INVISIBLE.sub("", "".join(parts)).split())


def _styled(run: Run) -> str:
    if not (text := run.text.strip()):
        return run.text
    if run.code and "`" not in text:
        return run.text.replace(text, f"`{text}`")
    written = _escape(text)
    if run.raised and not text.startswith(("[", ",", "【")):
        written = f"<sup>{_NUMBERS_APART.sub(',', written)}</sup>"
    elif run.bold and any(map(str.isalnum, text)):
        written = f"**{written}**"
    return run.text.replace(text, written)


def _link(shown: str, url: str) -> str:
    if not (title := shown.strip()):
        return shown
    url = _UNSAFE_IN_URL.sub(lambda unsafe: "".join(f"%{byte:02X}" for byte in unsafe[0].encode()), url)
    if _ADDRESS.fullmatch(title):
        return shown.replace(title, f"<{url}>")
    if not _is_balanced(url, "()"):
        url = url.replace("(", "%28").replace(")", "%29")
    words = _escape(title if _is_balanced(title, "[]") else title.replace("[", "").replace("]", ""))
    return shown.replace(title, f"[{words}]({url})")


def _is_balanced(text: str, pair: str) -> bool:
    return set(pair).isdisjoint(_PAIRS[pair].sub("", text))


def _escape(text: str) -> str:
    return _SPECIAL.sub(lambda special: special["kept"] or f"\\{special[0]}", text)
