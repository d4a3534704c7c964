"""A small whole report in the manner of each system, with the quirks of its lists, headers and footers."""

import pytest

from deepeval_kit.core.urls import page_key
from deepeval_kit.reports.parsing import parse_report

A, B = "https://a.org/p", "https://b.org/q"
MANY = range(3, 451)
REPORTS = {
    "openai links": f"Up ([One]({A}#:~:text=up by,half)) ([One]({A}#:~:text=again)). Down ([[PDF] Two]({B})).",
    "openai numbered": f"Up[1][3]. Down[2].\n\n[1] [3] One\n\n{A}\n\n[2] Two\n\n{B}\n\n[4] One again\n\n{A}",
    "gpt-4o search": f"Up. ([a.org]({A}?utm_source=openai)) Down ([b.org]({B}?utm_source=openai)).",
    "gemini": f"Up.1 Down.3\n\n#### 引用的著作\n\n1. One, {A}\n2. notes.pdf\n3. Two, [{B}]({B})",
    "perplexity": '<img src="https://c.org/logo.png" class="logo" width="120"/>\n\nUp[^1_1]. Down[^1_2].\n\n'
    + f'<div style="text-align: center">⁂</div>\n\n[^1_1]: {A}\n\n[^1_2]: {B}\n\n'
    + "".join(f"[^1_{n}]: https://c.org/{n}\n\n" for n in MANY),
    "claude": f"Up. [1] Down. [2]\n\nReferences:\n[1] {A} - One\n[2] {B} - Two",
    "open_deep_research": f"Up [1]. Down [2].\n\n### Źródła\n\n1. [One]({A})\n2. [Two]({B})",
    "gpt-researcher": f"Up ([One, 2024]({A})). Down ([Two]({B})).\n\n## References\n\n"
    + f"- One. (2024, May 2). *Sales*. [a.org]({A})\n- Three. (n.d.). Home. [c.org](https://c.org/)",
    "onyx": f"2025-06-01 09:00:00 INFO searching https://c.org/log\nINFO: done\n\nUp [[7]]({A}). Down [[2]]({B}).",
    "qwen": f"Up [30]. Down [31].\n\n[30],{A}\n[31],{B}",
    "doubao": f"Up [(1)]({A}). Down [(2)]({B}).\n\n**参考资料**\n\n\\[1] One[ {A}]({A})\n\n\\[2] Two[ {B}]({B})\n\n"
    + "> （注：文档部分内容可能由 AI 生成）",
    "mita": f"Up \\[1\\]. Down \\[2\\].\n\n## References\n\n[1\\. One]({A})\n\n[2\\. Two]({B})\n\n"
    + "".join(f"[{n}\\. More](https://c.org/{n})\n\n" for n in MANY),
    "storm pdf": f"Check https://storm.genie.stanford.edu/article/1 for more details\n\nUp.[[1]]({A}) Down.[[2]]({B})",
}


@pytest.mark.parametrize("system", REPORTS)
def test_each_claim_gets_its_own_page(system):
    statements = parse_report(REPORTS[system]).statements
    pages = [(s.text, {page_key(url) for citation in s.citations for url in citation.urls}) for s in statements]
    assert pages == [("Up.", {page_key(A)}), ("Down.", {page_key(B)})]


def test_an_entry_with_no_url_leaves_its_claim_cited_but_unresolvable():
    report = parse_report(f"Up.1 Down.2\n\nWorks cited\n\n1. One, {A}\n2. notes.pdf")
    assert [[citation.urls for citation in s.citations] for s in report.statements] == [[(A,)], [()]]


def test_a_report_that_cites_nothing():
    report = parse_report("# Sales\n\nSales rose 12% in 2024. Version 3.1 followed.")
    assert (report.citations, report.entries, len(report.statements)) == ((), (), 3)


def test_a_link_to_a_home_page_is_a_citation():
    assert parse_report("Up ([Site](https://a.org/)).").citations[0].urls == ("https://a.org/",)
