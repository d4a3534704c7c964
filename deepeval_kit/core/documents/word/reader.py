"""Reading mammoth's document into blocks. Its HTML would lose the type sizes that tell headings."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import mammoth
from mammoth import documents

from deepeval_kit.core.documents.blocks import (
    Block,
    Code,
    MergedCell,
    Paragraph,
    Run,
    UnreadableError,
    flatten,
    merge_runs,
    unmerge,
)
from deepeval_kit.core.documents.headings import mark_headings
from deepeval_kit.core.documents.word.numbering import NUMBER
from deepeval_kit.core.documents.word.package import repack

_HEADING_STYLE = re.compile(r"(?:heading|标题) ?([1-9])|title", re.IGNORECASE)
_CONTENTS_STYLE = re.compile(r"toc ?(?:\d|heading)", re.IGNORECASE)
_RAISED_STYLE = re.compile(r"superscript|(?:foot|end)note reference", re.IGNORECASE)
_CODE_STYLE = re.compile(r"(?:source )?code|html preformatted", re.IGNORECASE)
_DEFAULT_SIZE = 11.0


def read_word(data: bytes) -> list[Block]:
    try:
        document = _open(data)
        reader = _Reader()
        blocks = list(reader.blocks(document.children))
        notes = [flatten(_Reader().blocks(document.notes.find_note(*note).body)) for note in reader.notes]
    except UnreadableError:
        raise
    except Exception as error:  # Damage surfaces as almost any exception, from zipfile, lxml or mammoth.
        remedy = "Open it in Word and save it again as .docx, or save the report as Markdown."
        raise UnreadableError("this is not a Word document, or it is damaged", remedy) from error
    mark_headings(blocks)
    for number, note in enumerate(notes, 1):
        runs = [replace(run, text=run.text.replace("\n", " ")) for run in note]
        blocks.append(Paragraph([Run(f"[^{number}]: "), *runs]))
    if not blocks and reader.has_pictures:
        raise UnreadableError("the document holds pictures and no text", "Run OCR on it, or export the report again.")
    return blocks


def _open(data: bytes) -> Any:
    opened = []

    def keep(document: Any) -> Any:
        opened.append(document)
        return documents.document([])

    mammoth.convert_to_html(repack(data), transform_document=keep, include_embedded_style_map=False)
    return opened[0]


class _Reader:
    def __init__(self) -> None:
        self.notes: dict[tuple[str, str], int] = {}
        self.has_pictures = False

    def blocks(self, elements: Sequence[Any]) -> Iterator[Block]:
        for element in elements:
            if isinstance(element, documents.Table):
                yield from self._table(element)
            elif isinstance(element, documents.Paragraph) and _CODE_STYLE.fullmatch(_style_name(element)):
                yield Code("".join(run.text for run in self._runs(element.children, Run(""))))
            elif isinstance(element, documents.Paragraph) and not _CONTENTS_STYLE.fullmatch(_style_name(element)):
                yield from self._paragraph(element).split_lines()

    def _table(self, table: Any) -> Iterator[Block]:
        rows = [_of_type(row.children, documents.TableCell) for row in _of_type(table.children, documents.TableRow)]
        if len(rows) > 1 and max(map(len, rows)) > 1:
            yield unmerge([self._cell(cell) for cell in row] for row in rows)
        else:
            # One row or one column is a box around text.
            yield from self.blocks([child for row in rows for cell in row for child in cell.children])

    def _cell(self, cell: Any) -> MergedCell:
        return MergedCell(flatten(self.blocks(cell.children)), cell.colspan, cell.rowspan)

    def _paragraph(self, element: Any) -> Paragraph:
        runs = list(self._runs(element.children, Run("", size=_DEFAULT_SIZE)))
        number = NUMBER.fullmatch(runs[0].text) if runs else None
        runs = merge_runs(runs[1:] if number else runs)
        if heading := _HEADING_STYLE.fullmatch(_style_name(element)):
            return Paragraph(runs, level=int(heading[1] or 1))
        if number and number[1].startswith("["):
            return Paragraph([Run(f"{number[1]} ", size=_DEFAULT_SIZE), *runs])
        if number or element.numbering:
            depth = int(element.numbering.level_index) + 1 if element.numbering else 1
            return Paragraph(runs, depth=depth, marker=number[1] if number else "-")
        return Paragraph(runs)

    def _runs(self, elements: Sequence[Any], style: Run) -> Iterator[Run]:
        for element in elements:
            if isinstance(element, documents.Text):
                yield replace(style, text=element.value.replace("\n", " "))
            elif isinstance(element, documents.Run):
                yield from self._runs(element.children, _style_of(element, style))
            elif isinstance(element, documents.Hyperlink):
                yield from self._link(element, style)
            elif isinstance(element, documents.NoteReference):
                number = self.notes.setdefault((element.note_type, element.note_id), len(self.notes) + 1)
                yield Run(f"[^{number}]", raised=True)
            elif isinstance(element, documents.Break | documents.Tab):
                yield replace(style, text="\n" if isinstance(element, documents.Break) else " ")
            elif isinstance(element, documents.Image):
                self.has_pictures = True

    def _link(self, link: Any, style: Run) -> Iterator[Run]:
        url = link.href if (link.href or "").lower().startswith(("http://", "https://")) else ""
        runs = list(self._runs(link.children, replace(style, url=url)))
        text = "".join(run.text for run in runs)
        # A raised number that links to the list; brackets keep two of them from becoming one.
        yield from [Run(f"[{text}]", raised=True)] if not url and text.isdigit() and runs[0].raised else runs


def _style_of(run: Any, outer: Run) -> Run:
    name = _style_name(run)
    return replace(
        outer,
        bold=bool(run.is_bold) or name == "Strong",
        raised=run.vertical_alignment == "superscript" or bool(_RAISED_STYLE.fullmatch(name)),
        code=name in ("Verbatim Char", "HTML Code"),
        size=run.font_size or outer.size,
    )


def _style_name(element: Any) -> str:
    return str(element.style_name or element.style_id or "")


def _of_type(elements: Sequence[Any], kind: type) -> list[Any]:
    return [element for element in elements if isinstance(element, kind)]
