"""PDF reports, from glyphs at known places."""

import pytest

from deepeval_kit.core.errors import InputError
from deepeval_kit.core.files import limits
from tests.documents.outcomes import A, B, claims, failed_rules
from tests.documents.pdf_files import Text, after, encrypted, lines, pdf

FULL = "Sales of heat pumps rose in every region of the country during the year, and"


def test_a_sound_report_keeps_its_citations_and_passes_the_rules(convert):
    first, second = lines("Sales rose.", "", "Costs fell by half.")
    page = [
        *(Text("Heat pumps", 72, 740, 20), first, after(first, "1", raised=True)),
        *(second, after(second, "2", raised=True), Text("Works cited", 72, 640, font="bold")),
        *lines("1. One, https://a.", "", "2. Two", y=620),
    ]
    page[-2:-1] = [Text("1. One,", 72, 620), Text("https://a.", 112, 620, link=A), Text("org/p", 87, 608, link=A)]
    text = convert("7.pdf", pdf([*page, Text("Title", 107, 596, link=B)]))
    assert text.startswith("# Heat pumps\n\nSales rose.<sup>1</sup>\n\n")
    assert text.endswith(f"## Works cited\n\n1. One, <{A}>\n2. Two [Title]({B})\n")
    assert claims(text) == {"Sales rose.": [A], "Costs fell by half.": [B]}
    assert failed_rules(text) == []


def test_lines_rejoin_across_pages_without_running_heads_or_numbers(convert):
    bodies = [lines("It began well.", FULL), lines("Norway led.", "A new paragraph.")]
    pages = [[Text("Annual review", 72, 770), *body, Text(f"{n} / 2", 300, 30)] for n, body in enumerate(bodies, 1)]
    assert convert("7.pdf", pdf(*pages)) == f"It began well.\n\n{FULL} Norway led.\n\nA new paragraph.\n"


@pytest.mark.parametrize(
    ("end", "start", "joined"),
    [
        ("the coun-", "try grew.", "the country grew."),
        ("a low-", "cost plan.", "a low-cost plan."),
        ("see https://a.org/heat-", "pumps for more.", "see https://a.org/heat-pumps for more."),
        ("see https://a.org/repo", "rts/2024.html now.", "see https://a.org/reports/2024.html now."),
        ("see https://a.org/p", "and more.", "see https://a.org/p and more."),
        ("销量大幅", "上升。", "销量大幅上升。"),
    ],
)
def test_what_a_line_end_broke_is_mended(convert, end, start, joined):
    assert convert("7.pdf", pdf(lines(f"{FULL} {end}", start))) == f"{FULL} {joined}\n"


def test_lists_keep_their_numbers_and_depth_when_markers_are_drawn_apart(convert):
    items = [Text("Pumps", 92, 700), Text("Small ones", 112, 688), Text("Boilers", 92, 676)]
    markers = [Text("4.", 72, 700), Text("•", 97, 688), Text("5.", 72, 676)]
    assert convert("7.pdf", pdf(items + markers)) == "4. Pumps\n   - Small ones\n5. Boilers\n"


def test_a_table_with_wrapped_and_empty_cells_and_a_repeated_header(convert):
    header = [Text("Type", 72, 700), Text("Trend", 200, 700), Text("Units", 330, 700)]
    first = [*lines("Air", "pumps", y=680), *lines("Up by a", "half", x=200, y=680), Text("46", 330, 680)]
    second = [Text("Oil", 72, 680), Text("9", 330, 680), Text("That is all.", 72, 640)]
    assert convert("7.pdf", pdf(header + first, header + second)) == (
        "| Type | Trend | Units |\n|---|---|---|\n| Air pumps | Up by a half | 46 |\n| Oil |  | 9 |\n\nThat is all.\n"
    )


def test_two_columns_are_not_a_table(convert):
    row = "sales of pumps rose in the north and the"
    text = convert("7.pdf", pdf(lines(*[row] * 20) + lines(*[row] * 19, "south.", x=320)))
    assert text == f"{row} " * 39 + "south.\n"


def test_tags_say_what_the_layout_does_not(convert):
    places = [("Plain title", 72, 700), ("Short", 72, 688), ("Line.", 72, 660), ("Item", 72, 648)]
    places += [("A", 72, 600), ("B", 79, 600), ("C", 72, 588), ("D", 79, 588)]
    rows = "".join(f"<</S/TR/K[<</S/TD/K {mark}>><</S/TD/K {mark + 1}>>]>>" for mark in (4, 6))
    tags = f"<</S/H2/K 0>><</S/P/K[1 2]>><</S/L/K<</S/LI/K 3>>>><</S/Table/K[{rows}]>>"
    text = convert("7.pdf", pdf([Text(*place, mark=mark) for mark, place in enumerate(places)], tags=tags))
    assert text == "## Plain title\n\nShort Line.\n\n- Item\n\n| A | B |\n|---|---|\n| C | D |\n"


def test_a_footnote_does_not_interrupt_its_paragraph(convert):
    opening, mark = Text("Costs fell.", 72, 712), Text("1", 72, 84, 5)
    note = [mark, Text(f"One, {A}", mark.end, 80, 8)]
    text = convert("7.pdf", pdf([opening, after(opening, "1", raised=True), *lines(FULL), *note], lines("so on.")))
    assert text == f"Costs fell.[^1]\n\n{FULL} so on.\n\n[^1]: One, {A}\n"


def test_neighbouring_superscripts_are_told_apart_by_their_links(convert):
    body = Text("Sales rose.", 72, 700)
    one = after(body, "1", raised=True, link="#")
    assert convert("7.pdf", pdf([body, one, Text("2", one.end, one.y, 6, link="#")])) == "Sales rose.<sup>1,2</sup>\n"


def test_code_and_a_table_of_contents_cite_nothing(convert):
    contents = lines("Contents", "", "Setup ..... 1", "", "References ..... 1")
    code = lines("y = items[1]", "get(https://a.org)", y=560, font="mono")
    titles = [Text("Setup", 72, 600, 16), Text("Run this:", 72, 580), *code, Text("References", 72, 500, 16)]
    text = convert("7.pdf", pdf(contents + titles))
    assert text == "# Setup\n\nRun this:\n\n```\ny = items[1]\nget(https://a.org)\n```\n\n# References\n"


def test_a_file_that_only_forbids_editing_is_read(convert):
    assert convert("7.pdf", encrypted(pdf(lines("Sales rose.")), "")) == "Sales rose.\n"


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: pdf(b"0 0 600 700 re f"), "as in a scan. Run OCR"),
        (lambda: pdf(lines("Cover"), b"", b""), "as in a scan"),
        (lambda: pdf(b"BT /plain 10 Tf 72 700 Td <000100020003> Tj ET"), "fonts do not say"),
        (lambda: encrypted(pdf(lines("Text")), "secret"), "encrypted. Open it with its password"),
        (lambda: pdf(lines("Text"))[:300], "damaged"),
        (lambda: b"", "not a PDF"),
        (lambda: pdf(b" " * 6_000_000), "limit of 5 MB"),
        (lambda: pdf(*[b"q Q " * 1_100_000] * 5), "limit of 20 MB"),
        (lambda: pdf(b"/X Do", form=b"/X Do " * 20), "limit of 20 MB"),
        (lambda: pdf(*[b""] * (limits.PDF_PAGES + 1)), "1,000 pages"),
    ],
    ids=["scan", "cover", "glyphs", "locked", "cut", "empty", "stream", "streams", "forms", "pages"],
)
def test_refusals(convert, make, words):
    with pytest.raises(InputError, match=rf"7\.pdf: .*{words}"):
        convert("7.pdf", make())
