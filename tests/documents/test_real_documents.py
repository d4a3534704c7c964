"""On real PDF, Word and HTML reports, the cited pages match a count that uses none of the converters' code."""

import html
import re
import zipfile

import pypdf
import pytest

from deepeval_kit.core.inputs.reports import read_report_text
from deepeval_kit.core.urls import page_key
from deepeval_kit.reports.parsing import parse_report
from tests.real_data import real_data


def pages_in_html(path):
    page = path.read_text(encoding="utf-8")
    listed = dict(re.findall(r'(?s)class="source-num(?:ber)?">(\d+)<.*?href="([^"]+)"', page))
    return [listed[n] for n in re.findall(r'class="citation"[^>]*>(\d+)<', page) if n in listed]


def pages_in_word(path):
    with zipfile.ZipFile(path) as archive:
        xml = archive.read("word/document.xml").decode()
    text = html.unescape(re.sub(r"<[^>]+>", "", re.sub(r"</w:p>|<w:br/>", "\n", xml)))
    body, entries = re.split(r"(?m)^\s*(?:References?|参考文献|⁂)\s*$", text)
    if listed := dict(
        re.findall(r"(?s)\n\[(\d+)\] .*?(http\S+)", entries) or enumerate(re.findall(r"http\S+", entries), 1)
    ):
        return [url for number, url in listed.items() if f"[{number}]" in body]
    papers = re.findall(r"(?m)^([^,]+),.*\((\d{4})\).*arXiv Preprint, ([\d.]+v\d)", entries)
    return [
        f"https://arxiv.org/abs/{paper}" for name, year, paper in papers if re.search(rf"{name}[^()]*{year}\)", body)
    ]


def pages_in_pdf(path):
    small, text, urls = [], "", []

    def note_small_numbers(words, matrix, text_matrix, font, size):
        if size < 11:
            small.extend(re.findall(r"\d+", words))

    for page in pypdf.PdfReader(path).pages:
        text += page.extract_text(visitor_text=note_small_numbers)
        urls += [link.get_object()["/A"]["/URI"] for link in page.get("/Annots", []) if "/A" in link.get_object()]
    if "storm" in path.name:
        # The list has one link for each entry, and comes last.
        body, entries = text.split("\nReferences\n")
        listed = urls[-len(re.findall(r"\[\d+\]:", entries)) :]
        return [listed[int(n) - 1] for n in re.findall(r"\[(\d+)\]", body.replace("-\n", ""))]
    works = re.sub(r"[\s\u200b]", "", text).split("Workscited")[1]
    starts = [-1]
    while (
        start := re.compile(rf"{len(starts)}\.(?:(?!\d)|\d{{4}}\.\d{{5}}v\d-)").search(works, starts[-1] + 1)
    ) is not None:
        starts.append(start.start())
    entries = [works[start:end] for start, end in zip(starts[1:], [*starts[2:], None], strict=True)]
    return [url for n in small if 0 < int(n) <= len(entries) for url in urls if entries[int(n) - 1].endswith(url)]


@pytest.mark.parametrize(("kind", "count"), [("html", pages_in_html), ("docx", pages_in_word), ("pdf", pages_in_pdf)])
def test_cited_pages_match_an_independent_count(kind, count):
    expected, found = set(), set()
    for path in real_data("reports", kind).glob(f"*.{kind}"):
        expected |= {(path.name, page_key(url)) for url in count(path)}
        citations = parse_report(read_report_text(path)).citations
        found |= {(path.name, page_key(url)) for citation in citations for url in citation.urls}
    assert 2 * len(expected & found) / (len(expected) + len(found)) >= 0.97
