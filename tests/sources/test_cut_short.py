"""A source that was not read to its end says so."""

import io
import json

import pytest
from pypdf import PdfReader, PdfWriter

import deepeval_kit
from deepeval_kit.sources.reading.document import MAX_CHARACTERS
from deepeval_kit.sources.reading.formats import read_document
from tests.sources.pdfs import pdf

CUT = "cut at 2,000,000 characters; the rest was not read"


@pytest.mark.parametrize(
    ("body", "reason"),
    [("a" * MAX_CHARACTERS, ""), ("a" * (MAX_CHARACTERS + 1), CUT), (json.dumps(["a" * MAX_CHARACTERS, "b"]), CUT)],
    ids=["whole", "text", "json"],
)
def test_a_long_text(body, reason):
    document = read_document(body.encode(), "text/plain")
    assert (document.status, len(document.text), document.reason) == ("ok", MAX_CHARACTERS, reason)


@pytest.mark.parametrize(("pages", "reason"), [(1000, ""), (1001, "cut at page 1,000 of 1,001; the rest was not read")])
def test_a_long_pdf(pages, reason):
    writer, file, page = PdfWriter(), io.BytesIO(), PdfReader(io.BytesIO(pdf())).pages[0]
    for _ in range(pages):
        writer.add_page(page)
    writer.write(file)
    document = read_document(file.getvalue(), "application/pdf")
    assert (document.text.count("42 percent"), document.reason) == (1000, reason)


def test_the_snapshot_and_its_citations_carry_the_reason(tmp_path):
    page, report, db = tmp_path / "page.txt", tmp_path / "report.md", tmp_path / "pages.db"
    page.write_text(f"The cable was laid.{' ' * MAX_CHARACTERS}It is 77 km long.")
    report.write_text("The cable is 77 km long (https://a.org/cable).")
    deepeval_kit.add_source("https://a.org/cable", page, db=db)
    check = deepeval_kit.citations(report, db=db, fetch=False)
    assert check.sources[0].reason == CUT
    assert CUT in check.claims[0].sources[0].reason
