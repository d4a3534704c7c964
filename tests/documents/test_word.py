"""Word reports, from XML written out here."""

import io
import zipfile

import pytest

from deepeval_kit.core.errors import InputError
from tests.documents.outcomes import A, B, claims, failed_rules

OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
NAMESPACES = f'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:r="{OFFICE}"'
RAISED, BREAK = '<w:vertAlign w:val="superscript"/>', "<w:r><w:br/></w:r>"
NUMBERING = "".join(
    f'<w:abstractNum w:abstractNumId="{number}"><w:lvl w:ilvl="0"><w:start w:val="{start}"/>'
    f'<w:numFmt w:val="decimal"/><w:lvlText w:val="{shown}"/></w:lvl>'
    '<w:lvl w:ilvl="1"><w:numFmt w:val="bullet"/></w:lvl></w:abstractNum>'
    f'<w:num w:numId="{number}"><w:abstractNumId w:val="{number}"/></w:num>'
    for number, start, shown in [(1, 4, "%1."), (2, 1, "[%1]")]
)


def docx(*body, notes="", prologue=""):
    link = f'<Relationship Id="a" Type="{OFFICE}/hyperlink" Target="{A}" TargetMode="External"/>'
    parts = {
        "word/document.xml": f"{prologue}<w:document {NAMESPACES}><w:body>{''.join(body)}</w:body></w:document>",
        "word/numbering.xml": f"<w:numbering {NAMESPACES}>{NUMBERING}</w:numbering>",
        "word/footnotes.xml": f"<w:footnotes {NAMESPACES}>{notes}</w:footnotes>",
        "word/_rels/document.xml.rels": '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/'
        + f'relationships">{link}</Relationships>',
    }
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, xml in parts.items():
            archive.writestr(name, xml)
    return saved.getvalue()


def run(text, look=""):
    return f'<w:r><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*runs, style="", number=0, depth=0):
    named = f'<w:pStyle w:val="{style}"/>' if style else ""
    listed = f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{number}"/></w:numPr>' if number else ""
    return f"<w:p><w:pPr>{named}{listed}</w:pPr>{''.join(r if r[0] == '<' else run(r) for r in runs)}</w:p>"


@pytest.mark.parametrize("look", ["", RAISED], ids=["plain", "superscript"])
@pytest.mark.parametrize(
    "entries",
    [
        paragraph(f"[1] One {A} [2] Two {B}"),
        paragraph(f"[1] One {A}[2] Two {B}"),
        paragraph("[1] One in", BREAK, f"two lines {A}", BREAK, BREAK, f"[2] Two {B}"),
        paragraph(f"One {A}", number=2) + paragraph(f"Two {B}", number=2),
    ],
    ids=["run-together", "no-space", "line-breaks", "automatic"],
)
def test_a_sound_report_keeps_its_citations_and_passes_the_rules(convert, look, entries):
    body = paragraph("Sales rose", run("[1]", look), ". Costs fell", run("[2]", look), ".")
    text = convert("7.docx", docx(body, paragraph("References", style="Heading1"), entries))
    assert claims(text) == {"Sales rose.": [A], "Costs fell.": [B]}
    assert failed_rules(text) == []


def test_headings_are_told_by_their_looks_even_inside_one_paragraph(convert):
    lines = run("Pumps", '<w:sz w:val="40"/>'), run("Sales", "<w:b/>"), run("They rose by a half in the north.")
    assert convert("7.docx", docx(paragraph(BREAK.join(lines)))) == (
        "# Pumps\n\n## Sales\n\nThey rose by a half in the north.\n"
    )


def test_a_list_keeps_counting_after_a_paragraph(convert):
    body = paragraph("A", number=1), paragraph("B", number=1, depth=1), paragraph("Aside."), paragraph("C", number=1)
    assert convert("7.docx", docx(*body)) == "4. A\n   - B\n\nAside.\n\n5. C\n"


def test_links_superscripts_footnotes_and_hidden_text(convert):
    link, mark = f'<w:hyperlink r:id="a">{run("One")}</w:hyperlink>', '<w:r><w:footnoteReference w:id="9"/></w:r>'
    body = paragraph("Per ", link, " it is 5 m", run("2", RAISED), ".", run("Secret", "<w:vanish/>"), mark)
    text = convert("7.docx", docx(body, notes=f'<w:footnote w:id="9">{paragraph(f"Two, {B}")}</w:footnote>'))
    assert text == f"Per [One]({A}) it is 5 m<sup>2</sup>.[^1]\n\n[^1]: Two, {B}\n"
    assert claims(text) == {"Per One it is 5 m^2.": [A, B]}


def test_a_table_with_a_merged_cell(convert):
    wide = f'<w:tr><w:tc><w:tcPr><w:gridSpan w:val="2"/></w:tcPr>{paragraph("Sales")}</w:tc></w:tr>'
    row = f"<w:tr><w:tc>{paragraph('a|b')}</w:tc><w:tc>{paragraph('Up')}{paragraph('fast')}</w:tc></w:tr>"
    assert convert("7.docx", docx(f"<w:tbl>{wide}{row}</w:tbl>")) == "| Sales |  |\n|---|---|\n| a\\|b | Up<br>fast |\n"


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(500), "password"),
        (lambda: docx(paragraph("Text"))[:200], "damaged"),
        (lambda: docx(paragraph("&a;"), prologue='<!DOCTYPE d [<!ENTITY a "aaaa">]>'), "damaged"),
        (lambda: docx(" " * 31_000_000), "30 MB"),
        (lambda: docx("<w:p/>" * 600_000), "500,000 XML elements"),
        (lambda: docx("<w:p>" * 5000, "</w:p>" * 5000), "damaged"),
    ],
    ids=["locked", "cut", "entities", "bytes", "elements", "nesting"],
)
def test_refusals(convert, make, words):
    with pytest.raises(InputError, match=rf"7\.docx: .*{words}"):
        convert("7.docx", make())


def test_simple_fields_keep_their_links_and_numbers(convert):
    link = f'<w:fldSimple w:instr=" HYPERLINK &quot;{A}&quot; ">{run("Sales")}</w:fldSimple>'
    number = f'<w:fldSimple w:instr=" REF _Ref1 ">{run("[1]")}</w:fldSimple>'
    body = paragraph("Sales rose (", link, "). Costs fell ", number, ".")
    text = convert("report.docx", docx(body, paragraph("References"), paragraph(f"[1] {B}")))
    assert claims(text) == {"Sales rose.": [A], "Costs fell.": [B]}
