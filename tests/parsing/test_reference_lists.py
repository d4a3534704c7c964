"""Reference lists in every form, and things that only look like them."""

import pytest

from deepeval_kit.reports.parsing import parse_report

A, B = "https://a.org/p_1", "https://b.org/q"
BODY = "Sales rose [1][2].\n\n"


def entries(text):
    return [(entry.labels, entry.title, entry.urls) for entry in parse_report(text).entries]


@pytest.mark.parametrize(
    "listed",
    [
        f"## Sources\n[1] One: {A}\n[2] Two: {B}",
        f"参考文献：\n[1] {A} - One\n[2] {B} - Two",
        f"### 7. References\n\n1. [One]({A})\n2. [Two]({B})",
        f"## References\n\n1. [One]({A})\n1. [Two]({B})",
        f"## Lähteet\n\n1. [One]({A})\n2. [Two]({B})",
        f"## Lähteet\n\n[1] One: {A}\n\n[2] Two: {B}",
        f"[1] One\n\n{A}\n\n[2] Two\n\n{B}",
        f"**References**\n\n\\[1] One[ {A}]({A})\n\n\\[2] Two[ {B}]({B})\n\n> （注：文档部分内容可能由 AI 生成）",
        f"## References\n\n[1\\. One]({A})\n\n\\[2. Two \\]({B})",
        f"#### **引用的著作**\n\n1. One, 檢索日期：4月 24， https://a.org/p\\_1\n2. Two, accessed May 4, 2025, {B}",
        f"References\n\n[1] One {A} [2] Two {B}",
        f"References: [1] One {A} [2] Two {B}",
        f"## References\n\n[1]\n\nOne {A}\n\n[2] Two {B}",
        f"## References\n\n- [1] One {A}\n- [2] Two {B}\n\n---\n\n*Sources consulted: 40*",
        f"## References\n\n### Papers\n\n[1] One {A}\n\n### Primary sources\n\n[2] Two {B}",
        f"## References\n\n| No. | Title | URL |\n|-|-|-|\n| 1 | One | {A} |\n| 2 | Two | {B} |",
        f"## References\n\n1. One\n   - {A}\n2. Two\n   - {B}",
        f"Citations:\n[1] One {A}\n[2] Two {B}\n---\nAnswer from Perplexity: pplx.ai/share",
    ],
)
def test_forms_of_list(listed):
    report = parse_report(BODY + listed)
    assert entries(BODY + listed) == [(("1",), "One", (A,)), (("2",), "Two", (B,))]
    assert len(report.reference_lists) == 1
    assert [citation.urls for citation in report.citations] == [(A,), (B,)]
    assert [statement.text for statement in report.statements] == ["Sales rose."]


def test_a_comma_after_the_label_and_an_entry_with_no_url():
    assert entries(f"{BODY}[1],{A}\n[2],") == [(("1",), "", (A,)), (("2",), "", ())]


def test_entries_that_run_together_may_be_empty_or_skip_a_number():
    found = entries(f"{BODY}References\n\n[1], {A} [2], [3], {A} [5] Part [7] two {B}")
    assert found == [(("1",), "", (A,)), (("2",), "", ()), (("3",), "", (A,)), (("5",), "Part [7] two", (B,))]


def test_footnotes_and_a_numbered_list_count_apart():
    report = parse_report(f"Up [1]. Down[^1].\n\n## References\n\n[1] {A}\n\n## Notes\n\n[^1]: {B}")
    assert [citation.urls for citation in report.citations] == [(A,), (B,)]


def test_several_labels_on_one_entry():
    assert entries(f"{BODY}[1] [2] {A}\n\n{A}") == [(("1", "2"), "", (A,))]


def test_a_url_with_spaces():
    assert entries("Up [1].\n\n[1] https://a.org/my file.pdf - One") == [
        (("1",), "One", ("https://a.org/my file.pdf",))
    ]


def test_a_footnote_that_quotes_its_source_resolves_to_the_link():
    quotation = f"Download it from {B} today. " + "It is fast and small. " * 10
    assert parse_report(f"Up[^1].\n\n[^1]: {quotation}[One]({A})").citations[0].urls == (A,)


@pytest.mark.parametrize("heading", ["### Key Citations", "**关键引文：**", "## Tärkeimmät lähteet"])
def test_a_closing_list_of_links(heading):
    report = parse_report(f"Sales rose, per [One]({A}#top).\n\n{heading}\n- [One]({A})\n- [Two]({B})")
    assert [entry.urls for entry in report.entries] == [(A,), (B,)]
    assert [citation.entry for citation in report.citations] == [report.entries[0]]


def test_each_section_may_have_its_own_list():
    filler = "More words follow here. " * 12
    text = f"Up [1].\n\nSources:\n[1] {A}\n\n## Costs\n\n{filler}Down [1].\n\nSources:\n[1] {B}"
    assert [citation.urls for citation in parse_report(text).citations] == [(A,), (B,)]


def test_an_appended_list_supplies_the_urls():
    report = parse_report(f"Up [1].\n\n## References\n[1] Lee, Sales, 2024.\n\n## References\n[1] {A}")
    assert len(report.reference_lists) == 2
    assert report.citations[0].urls == (A,)


def test_the_body_goes_on_after_a_list():
    report = parse_report(f"Up [1].\n\n## References\n\n[1] {A}\n\n## Appendix\n\n1. Costs fell [1].")
    assert [statement.text for statement in report.statements] == ["Up.", "Appendix", "Costs fell."]
    assert (report.reference_lists[0].heading, report.reference_lists[0].line) == ("References", 3)


@pytest.mark.parametrize(
    "text",
    [
        "## Sources\n\n- Solar power\n- Wind power",
        f"## Sources of funding\n\n- Grants, per [One]({A})\n- Loans, per [Two]({B})",
        "## References\n\nNone were supplied.",
        "Date\n\nKey references\n\nLate 1990s\n\nEarly signs of transfer",
        f"## Next steps\n\n1. Read [One]({A})\n2. Read [Two]({B})",
        "[1] showed that sales rose.",
        f"Up, per [One][one].\n\n[one]: {A}",
    ],
)
def test_not_reference_lists(text):
    assert parse_report(text).reference_lists == ()
