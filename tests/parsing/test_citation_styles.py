"""Each way of citing gives the right style, URLs and words."""

import pytest

from deepeval_kit.reports.parsing import parse_report

A, B, C = "https://a.org/p", "https://b.org/q", "https://c.org/r"
LIST = f"\n\n## References\n\n[1] {A}\n[2] {B}\n[3] {C}\n"
WORKS_CITED = f"\n\n#### **Works cited**\n\n1. One, accessed May 4, 2025, [{A}]({A})\n2. Two [{B}]({B})\n3. Three {C}\n"
HABIT = "Costs fell.1 Wages rose.1\n\n"


def cited(text):
    return [(citation.style, *citation.urls) for citation in parse_report(text).citations]


@pytest.mark.parametrize(
    ("text", "style", "urls"),
    [
        ("Sales rose[1]." + LIST, "numbered", [A]),
        ("Sales rose.[1][2]" + LIST, "numbered", [A, B]),
        ("Sales rose [1, 3]." + LIST, "numbered", [A, C]),
        ("Sales rose [1–3]." + LIST, "numbered", [A, B, C]),
        ("Sales rose [1], [2]." + LIST, "numbered", [A, B]),
        ("Sales rose [2, p. 14]." + LIST, "numbered", [B]),
        ("Sales rose [[2]]." + LIST, "numbered", [B]),
        ("Sales rose \\[2\\]\\[3\\]." + LIST, "numbered", [B, C]),
        ("Sales rose【2】." + LIST, "numbered", [B]),
        ("Sales rose<sup>[2]</sup>." + LIST, "numbered", [B]),
        ("Sales rose `[1][2]`." + LIST, "numbered", [A, B]),
        ('Sales rose<sup><a href="#sources">2</a></sup>.' + LIST, "numbered", [B]),
        ("Sales rose [[2]](#ref2)." + LIST, "numbered", [B]),
        ("Sales rose<sup>1,3</sup>." + LIST, "superscript", [A, C]),
        (f"Sales rose[^1].\n\n[^1]: {A}", "footnote", [A]),
        (f"Sales rose[^1_79].\n\n[^1_79]: {A}", "footnote", [A]),
        (f"Sales rose[^Lee].\n\n[^lee]: Lee, Sales. {A}", "footnote", [A]),
        (f"Sales rose[4]({A})[5]({B}).", "numbered_link", [A, B]),
        (f"Sales rose [[7]]({A}).", "numbered_link", [A]),
        (f"Sales rose [(36)]({A}).", "numbered_link", [A]),
        (f"Sales rose ([Site]({A}), [Other]({B})).", "link", [A, B]),
        (f"Sales rose ([a.org]({A}?utm_source=openai)).", "link", [f"{A}?utm_source=openai"]),
        (
            f"Sales rose ([[PDF] Title (2nd ed.)]({A}#:~:text=sales rose,a lot)).",
            "link",
            [f"{A}#:~:text=sales rose,a lot"],
        ),
        (f"Sales rose ([Title]({A}#:~:text=sales (net,rose)).", "link", [f"{A}#:~:text=sales (net,rose"]),
        (f"Sales rose ([Title]({A}#:~:text=1) sales [net],rose)).", "link", [f"{A}#:~:text=1) sales [net],rose"]),
        (f'Sales rose ([Title]({A}_(planet) "Tip")).', "link", [f"{A}_(planet)"]),
        (f"Sales rose. [Reuters]({A})", "link", [A]),
        (f"Sales rose [a.org]({A}).", "link", [A]),
        (f"Sales rose ([Title][t]).\n\n[T]: {A}", "link", [A]),
        (f"Sales rose ([Title][1]).\n\n[1]: {A}", "link", [A]),
        (f"Sales rose (see {A}_(planet)).", "url", [f"{A}_(planet)"]),
        (f"Sales rose <{A}>.", "url", [A]),
        ("Sales rose (doi:10.1000/x.1).", "identifier", ["https://doi.org/10.1000/x.1"]),
        ("Sales rose (arXiv Preprint, 2401.01234).", "identifier", ["https://arxiv.org/abs/2401.01234"]),
        ("Sales rose (arXiv:2401.01234v2).", "identifier", ["https://arxiv.org/abs/2401.01234v2"]),
    ],
)
def test_markers_resolve_and_leave_the_sentence(text, style, urls):
    assert cited(text) == [(style, url) for url in urls]
    (statement,) = parse_report(text).statements
    assert statement.text == "Sales rose."
    assert len(statement.citations) == len(urls)


@pytest.mark.parametrize(
    ("marker", "styles"),
    [
        ("【12†L4-L9】", ["line_marker"]),
        (" \ue200cite\ue202turn3view0\ue202turn4search1\ue201", ["hidden_token"] * 2),
        ("[1][2]", ["numbered"] * 2),
        (" ([Title]([invalid url, do not cite]))", ["link"]),
        (" (Lee et al., 2024)", ["author_year"]),
    ],
)
def test_a_marker_with_no_url_is_unresolvable_not_absent(marker, styles):
    assert cited(f"Sales rose{marker}.") == [(style,) for style in styles]
    assert parse_report(f"Sales rose{marker}.").statements[0].text == "Sales rose."


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"Sales rose, per [the **trade** body]({A}).", "Sales rose, per the trade body."),
        (f"Costs fell. [Reuters]({A}) says sales rose.", "Reuters says sales rose."),
        (f"Sales rose, per [the body][b].\n\n[b]: {A}", "Sales rose, per the body."),
        (f'Sales rose, per <a href="{A}">the body</a>.', "Sales rose, per the body."),
        (f"据[新华社]({A})报道，销量上升。", "据新华社报道，销量上升。"),
        (f"数据见{A}，销量上升。", f"数据见{A}，销量上升。"),
    ],
)
def test_a_link_in_the_sentence_keeps_its_title(text, words):
    statement = parse_report(text).statements[-1]
    assert statement.text == words
    assert [(citation.urls, citation.in_sentence) for citation in statement.citations] == [((A,), True)]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Sales rose.2 Next came a slump.", "Sales rose."),
        ("Is it true?2.", "Is it true?"),
        ('They called it "a boom."2', 'They called it "a boom."'),
        ("Sales rose in 2024.2 Prices did not.", "Sales rose in 2024."),
        ("It runs on model o1.2 The rest do not.", "It runs on model o1."),
        ("Sales rose 2, while costs fell.", "Sales rose, while costs fell."),
        ("Heat pumps (HP) 2 are cheap.", "Heat pumps (HP) are cheap."),
        ("Sales rose.²", "Sales rose."),
        ("销量上升 2。", "销量上升。"),
        ("销量增长了25%2。", "销量增长了25%。"),
        ("销量上升。2利润下降。", "销量上升。"),
        ("It emits CO2.2 Trees absorb it.", "It emits CO2."),
        ("It began in Q3.2 Buyers liked it.", "It began in Q3."),
        ("A study of nurses 2 reported gains.", "A study of nurses reported gains."),
        ("| Item | Cost |\n|-|-|\n| Pumps | $4,000 2 |", "Pumps | $4,000"),
        ("| Item | Count |\n|-|-|\n| Pumps | 3 |\n\n*Source:* 2", "Pumps | 3"),
        ("| Item | Count | Source |\n|-|-|-|\n| Pumps | 3 | 2 |", "Pumps | 3"),
        ("| Item | Trend |\n|-|-|\n| Pumps | Rising fast 2 |", "Pumps | Rising fast"),
    ],
)
def test_bare_numbers(text, words):
    statements = parse_report(HABIT + text + WORKS_CITED).statements[2:]
    assert [(s.text, citation.urls) for s in statements for citation in s.citations] == [(words, (B,))]


@pytest.mark.parametrize("text", ["Sales rose.2, 3 Costs fell.", "Sales rose.2 3 Costs fell.", "销量上升 2, 3。"])
def test_several_bare_numbers_in_a_row(text):
    assert cited(HABIT + text + WORKS_CITED)[2:] == [("superscript", B), ("superscript", C)]


def test_numbers_glued_to_words_in_a_report_with_that_habit():
    report = parse_report("Stories are simulators1. They teach norms2. So said Aristotle3, long ago." + WORKS_CITED)
    assert [citation.urls for citation in report.citations] == [(A,), (B,), (C,)]
    assert report.statements[2].text == "So said Aristotle, long ago."


ACADEMIC = """

## References

Lee, J., & Kim, S. (2024). Sales. *Journal of Trade*. doi:10.1000/sales

Wu, P. (2023a). Costs. arXiv:2301.00001

张三, 李四. (2020). 销量研究. https://c.org/r
"""
LEE, WU = "https://doi.org/10.1000/sales", "https://arxiv.org/abs/2301.00001"


@pytest.mark.parametrize(
    ("text", "words", "urls"),
    [
        ("Sales rose (Lee et al., 2024).", "Sales rose.", [LEE]),
        ("Sales rose (Lee & Kim, 2024, p. 3; Wu 2023a).", "Sales rose.", [LEE, WU]),
        ("Lee and Kim (2024) saw a rise.", "Lee and Kim (2024) saw a rise.", [LEE]),
        ("销量上升（张三等，2020）。", "销量上升。", [C]),
        ("A review (Journal, 2012) agrees (Wu, 2023a).", "A review (Journal, 2012) agrees.", [WU]),
        ("Sales rose (March 2024).", "Sales rose (March 2024).", []),
    ],
)
def test_author_and_year(text, words, urls):
    assert cited(text + ACADEMIC) == [("author_year", url) for url in urls]
    assert [statement.text for statement in parse_report(text + ACADEMIC).statements] == [words]


@pytest.mark.parametrize(
    "text",
    [
        "Read `x[1]` first.",
        "Read x[1] first.",
        "```python\ny = items[1]  # https://a.org/p\n```",
        "Call this:\n\n    y = items[1]",
        "The term $a[1] + b$ is small.",
        "Scores lie in [0, 1].",
        "Take the interval [1, 2] here.",
        "Bids are spread over [1, 9].",
        "Let v = [1, 2, 3] hold.",
        "The [[9,1,3]] code works.",
        "Outlook [2025] is out.",
        "国发【2015】28号文已发布。",
        "It needs version 3.2 or later.",
        "It needs Python 3.2",
        "Claude 3.1 Sonnet leads.",
        "See Table 2, Fig.3 and Step 1: all agree.",
        "It took 2 hours, or 3 at most.",
        "Install Clang 2 (or later) on 3 or more hosts, targeting 2 or more.",
        "It is encoded in base2.",
        "Windows 3 is out, and Scope 3 is hard.",
        "They use GPT-4.1 Mini for it, at $1.2 Billion a year.",
        "共有 2 家公司。3家亏损。",
        "Atoms of ⁸⁷Rb and ³He fill 3 m² or 10³ cells.",
        "It covers 5 km<sup>2</sup>, or 10<sup>3</sup> plots.",
        "- [x] done\n- [ ] open",
        "![Chart](https://a.org/chart.png)",
        "[![Badge](https://a.org/b.svg)](#top)",
        '<img src="https://a.org/logo.png" width="120"/>',
        "See [the method](#method).",
        "【3†embed_image】 A chart.",
        '\ue200entity\ue202["company","Acme","maker"]\ue201 grew. \ue200image_group\ue202{"query":["a"]}\ue201',
        'Done.<span style="display:none">[^2][^3]</span>',
        "The paper (NeurIPS 2024) and a review (Journal, 2012) agree.",
        "| Item | Count |\n|-|-|\n| Pumps | 3 |",
    ],
)
def test_not_citations(text):
    assert cited(HABIT + text + WORKS_CITED) == [("superscript", A)] * 2


def test_bare_numbers_are_not_read_in_a_report_that_uses_brackets():
    assert cited("Sales rose [1]. Costs fell [2]. The count was low.3 Teams had size 2, mostly [1]." + LIST) == [
        ("numbered", A),
        ("numbered", B),
        ("numbered", A),
    ]


def test_naming_authors_beside_links_is_no_citation():
    assert cited(f"Li et al. (2018) and Yao et al. (2022) agree ([Survey]({A})).") == [("link", A)]


def test_a_name_and_year_before_a_number_is_no_second_citation():
    text = f"Widget (Acme, 2024) [2] is new.\n\n[1] Acme. Annual report, 2024. {A}\n[2] Widget. {B}"
    assert cited(text) == [("numbered", B)]


def test_an_exclamation_before_a_linked_number_is_no_image():
    assert cited(f"Sales rose![1]({A})") == [("numbered_link", A)]


def test_offsets_and_lines_index_the_original_text():
    text = "# 标题\n\n> - One.\n>   Two **b** [1, 2]." + LIST
    assert [(text[c.start : c.end], c.label, c.line) for c in parse_report(text).citations] == [
        ("[1, 2]", "1", 4),
        ("[1, 2]", "2", 4),
    ]


def test_where_a_url_ends_in_chinese_text():
    text = "详见https://a.org/p.html的说明，以及https://b.org/wiki/中产阶级。"
    assert cited(text) == [("url", "https://a.org/p.html"), ("url", "https://b.org/wiki/中产阶级")]
