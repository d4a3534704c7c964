"""Opening a PDF within limits, and reading its pages into blocks."""

import io
import logging
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby

import pypdf
from pypdf.errors import DependencyError, LimitReachedError

from deepeval_kit.core.documents.blocks import Block, Paragraph, UnreadableError, too_large
from deepeval_kit.core.documents.headings import commonest_size, mark_headings
from deepeval_kit.core.documents.pdf.glyphs import Typesetter
from deepeval_kit.core.documents.pdf.joining import Joiner
from deepeval_kit.core.documents.pdf.lines import Line, Links, read_lines
from deepeval_kit.core.documents.pdf.listings import find_listings
from deepeval_kit.core.documents.pdf.margins import drop_running_lines, take_footnotes
from deepeval_kit.core.documents.pdf.paragraphs import Layout, read_paragraphs
from deepeval_kit.core.documents.pdf.tables import find_tables
from deepeval_kit.core.documents.pdf.tags import Tag, read_tags
from deepeval_kit.core.files import limits

_STREAM_LIMITS = dict.fromkeys(
    [f"{kind}_maximum_output_length" for kind in ("zlib", "lzw", "run_length", "brotli", "array_based_stream")],
    limits.PDF_STREAM_BYTES,
)
_OCR = "Run OCR on it, for example with ocrmypdf, or export the report as Markdown, HTML or Word."


def read_pdf(data: bytes) -> list[Block]:
    with _clear_errors(), pypdf.apply_configuration(None, **_STREAM_LIMITS):
        reader = _open(data)
        boxes = [page.mediabox for page in reader.pages]
        pages = drop_running_lines(list(_pages(reader)), [(float(box.bottom), float(box.top)) for box in boxes])
        _require_text(pages)
        return _blocks(pages, float(boxes[0].width))


@contextmanager
def _clear_errors() -> Iterator[None]:
    # pypdf logs each flaw that it works around, which with no handler goes to the user's terminal.
    logger, silence = logging.getLogger("pypdf"), logging.NullHandler()
    logger.addHandler(silence)
    try:
        yield
    except UnreadableError:
        raise
    except LimitReachedError as error:
        raise too_large(f"{limits.PDF_STREAM_BYTES // limits.MEGABYTE} MB, or of nesting, in one part") from error
    except Exception as error:  # Damage surfaces as almost any exception.
        remedy = "Download or export it again, or save the report as Markdown."
        raise UnreadableError("this is not a PDF, or it is damaged", remedy) from error
    finally:
        logger.removeHandler(silence)


def _open(data: bytes) -> pypdf.PdfReader:
    locked = UnreadableError(
        "the PDF is encrypted", "Open it with its password, and save or print an unprotected copy."
    )
    try:
        reader = pypdf.PdfReader(io.BytesIO(data))
        # A file that only forbids editing opens with the empty password.
        if reader.is_encrypted and not reader.decrypt(""):
            raise locked
        if len(reader.pages) > limits.PDF_PAGES:
            raise too_large(f"{limits.PDF_PAGES:,} pages")
        for page in reader.pages[:1]:
            page.get_contents()
    except DependencyError:
        raise locked from None
    return reader


def _pages(reader: pypdf.PdfReader) -> Iterator[list[Line]]:
    typesetter = Typesetter()
    # Unpacking is quick and interpreting is slow, so a file that is too large is refused before any of that.
    for page in reader.pages:
        contents = page.get_contents()
        typesetter.charge(0 if contents is None else len(contents.get_data()))
    tags: dict[int, dict[int | None, Tag]] = {}
    for (page_id, mark), tag in read_tags(reader.root_object).items():
        tags.setdefault(page_id, {})[mark] = tag
    for number, page in enumerate(reader.pages):
        page_tags = tags.get(page.indirect_reference.idnum, {}) if page.indirect_reference else {}
        yield read_lines(typesetter.read(page), number, Links(page), page_tags)


def _require_text(pages: Sequence[list[Line]]) -> None:
    # A scan may have a typed cover.
    if 2 * sum(map(bool, pages)) < max(len(pages), 1):
        raise UnreadableError("most of the PDF's pages have no text, as in a scan", _OCR)
    text = "".join(line.text for lines in pages for line in lines)
    if sum(not letter.isprintable() or letter == "\ufffd" for letter in text) > len(text) / 5:
        raise UnreadableError("the PDF's fonts do not say which characters they show", _OCR)


def _blocks(pages: Sequence[list[Line]], page_width: float) -> list[Block]:
    body_size = commonest_size(run for lines in pages for line in lines for run in line.runs if not run.url)
    notes = take_footnotes(pages, body_size)
    lines = [line for lines in pages for line in lines]
    joiner = Joiner(lines)
    pieces: list[Block | Line] = []
    for found, others in _stretches(find_listings(lines)):
        pieces += [*found, *find_tables(others, joiner, body_size)]
    layout = Layout([piece for piece in pieces if isinstance(piece, Line)], page_width)
    blocks: list[Block] = []
    for found, others in _stretches(pieces):
        blocks += [*found, *read_paragraphs(others, layout, joiner)]
    mark_headings(blocks)
    return [*blocks, *(Paragraph(joiner.join(note)) for note in notes)]


def _stretches(pieces: Iterable[Block | Line]) -> Iterator[tuple[list[Block], list[Line]]]:
    """Each stretch of finished blocks, or of lines that are still to be read."""
    for _, group in groupby(pieces, type):
        alike = list(group)
        yield [one for one in alike if not isinstance(one, Line)], [one for one in alike if isinstance(one, Line)]
