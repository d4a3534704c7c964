"""Each fault fails its own rule, and no other."""

import pytest

from deepeval_kit.core.question import MET, UNMET
from deepeval_kit.reports.rules import RULES

A, B, C = "https://a.org/p", "https://b.org/q", "https://c.org/r"
CLEAN = f"""# Heat pumps

Sales rose [1]. Costs fell [2].

| Year | Units |
|---|---|
| 2024 | 46 [3] |

## References

[1] Sales: {A}
[2] Costs: {B}
[3] Units: {C}
"""
LINKED = f"# Pumps\n\nSales rose ([Zed]({A})). Costs fell ([Abe]({B})). Units grew ([Moe]({C}))."
ZED, ABE, MOE = f"- [Zed]({A})\n", f"- [Abe]({B})\n", f"- [Moe]({C})\n"
SOURCES = "\n\n## Sources\n\n"


def failures(text):
    verdicts = {name: rule(text) for name, rule in RULES.items()}
    assert all((v.status, v.method) == ("ok", "rule") and v.answer in (MET, UNMET) for v in verdicts.values())
    return {name: verdict.reason for name, verdict in verdicts.items() if verdict.answer == UNMET}


@pytest.mark.parametrize(
    ("old", "new", "rule", "reason"),
    [
        (" [2].", ".", "references_cited", "line 12: [2] is never cited"),
        ("fell [2]", "fell [2][9]", "citations_listed", "line 3: [9] has no entry"),
        (
            "## References",
            f"Sources:\n[1] {A}\n\n## References",
            "one_reference_list",
            "line 12: another reference list",
        ),
        (
            f"[1] Sales: {A}\n[2] Costs: {B}",
            f"[2] Costs: {B}\n[1] Sales: {A}",
            "one_reference_list",
            "[1] comes after [2]",
        ),
        (
            "fell [2].",
            "fell [2]. Up ([News](https://d.org)).",
            "one_citation_style",
            'line 3: "News" is cited by a link',
        ),
        ("fell [2].", "fell [2], per [News](https://d.org).", "one_citation_style", "is cited by a link"),
        ("fell [2].", "fell [2]. Up (https://d.org).", "one_citation_style", "is cited by a bare URL"),
        ("fell [2]", "fell[^2]", "one_citation_style", "[2] is cited by a footnote"),
        ("2024 | 46", "46", "valid_markdown", "line 7: a table row has 1 cell, and its header has 2"),
        ("2024 | 46", "2024 | 1 | 46", "valid_markdown", "has 3 cells"),
        ("|---|---|", "|---|", "valid_markdown", "line 6: a table does not render"),
        ("|---|---|\n", "", "valid_markdown", "line 5: table rows do not render"),
        ("|---|---|\n", "|---|---|\n\n", "valid_markdown", "line 8: table rows do not render"),
        ("[3] |\n", "[3] |\nA note.\n", "valid_markdown", "line 8: text joins the table"),
        ("# Heat", "#Heat", "valid_markdown", "line 1: a heading has no space"),
        ("## References", "##References", "valid_markdown", "line 9: a heading has no space"),
        ("# Heat", "####### Heat", "valid_markdown", "more than six"),
        ("# Heat pumps", "#", "valid_markdown", "a heading is empty"),
        ("fell [2].", "fell [2]. ## Units", "valid_markdown", "does not start its line"),
        ("## References", "```\ncode\n\n## References", "valid_markdown", "line 9: a code fence is not closed"),
        ("## References", "```\ncode\n``` [1]\n\n## References", "valid_markdown", "a code fence is not closed"),
        (C, f"{A}?utm_source=x#top", "citation_numbering", "line 13: [3] has the same URL as [1] at line 11"),
        ("fell [2].", "fell [2]. Wind grew [0].", "citations_listed", "line 3: [0] has no entry"),
        (f"Units: {C}", "", "citations_listed", "line 13: the entry for [3] is empty"),
        (f"Units: {C}", "-", "citations_listed", "the entry for [3] is empty"),
        (
            f"Costs: {B}\n[3] Units: {C}",
            "Lee, J. Costs. 2020.\n[3] Lee J, costs, 2020",
            "citation_numbering",
            "line 13: [3] has the same text as [2] at line 12",
        ),
        ("[3]", "[5]", "citation_numbering", "line 13: [3] to [4] are skipped"),
        ("[3]", "[2]", "citation_numbering", "line 13: [2] is already used at line 12"),
        ("[3]", "[1]", "citation_numbering", "line 13: [1] is already used at line 11"),
    ],
)
def test_one_fault_fails_one_rule(old, new, rule, reason):
    found = failures(CLEAN.replace(old, new))
    assert list(found) == [rule]
    assert found[rule].startswith("1 fault: ")
    assert reason in found[rule]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace("rose [1]. Costs fell [2]", "rose [2]. Costs fell [1-2]"),
        CLEAN.replace("rose [1]", "rose, and the API is at https://d.org [1]"),
        CLEAN.replace("Sales rose", "BERT (Devlin et al., 2019) rose"),
        CLEAN.replace("2024 |", "20\\|24 |").replace("46", ""),
        CLEAN.replace(
            "Costs fell", "P(a|b) and |x| fell in C#.\n#1 is ours.\n#pumps #heat\n\n#### Deep\n\n**Bold**\n\nSo"
        ),
        CLEAN.replace("| Year", "```\n#include <a>\n| a | b |\n```\n\n| Year"),
        CLEAN.replace("[", "[^1_").replace("] Sales", "]: Sales"),
        f"# Pumps\n\nUp [Zed]({A}) [1]. Down [Abe]({B}) [2].{SOURCES}[1] {A}\n[2] {B}",
        CLEAN.replace("Sales rose", "Calix[4]arene, [6]helicene, 杯[8]芳烃 and poly[7]mers rose"),
        CLEAN.replace("Sales rose", "Both rows[0], m[0][0] and the [0] element rose"),
        f"---\ntitle: Pumps\ntags: [4, 5]\nauthors:\n  - Lee\n---\n\n{CLEAN}",
        f"+++\ntags = [4, 5]\nrelated = [\n  [7],\n]\n+++\n{CLEAN}",
        CLEAN.replace(f"Costs: {B}", "Ibid.").replace(f"Units: {C}", "Ibid."),
        CLEAN.replace("fell [2].", "fell [2]. We read Dune (Herbert, 1965). Then Contact (Sagan, 1985)."),
        "Up (World Health Organization [WHO], 2021). Down (WHO, 2022)."
        f"{SOURCES}World Health Organization. (2021). Air.\n\nWorld Health Organization. (2022). Water.",
        "Up (U.S. Department of Energy [DOE], 2021). Down (DOE, 2021)."
        f"{SOURCES}U.S. Department of Energy. (2021). Wind.",
        "The Intergovernmental Panel on Climate Change (IPCC, 2023) agrees."
        f"{SOURCES}Intergovernmental Panel on Climate Change. (2023). Synthesis.",
        LINKED + SOURCES + ZED + ABE + MOE,
        LINKED + SOURCES + ABE + MOE + ZED,
        f"Up ([arxiv.org](https://arxiv.org/html/2401.01234v2)).{SOURCES}[1] Lee, Sales, arXiv:2401.01234",
        f"Up (Wu, 2023). Down (Lee & Kim, 2024).{SOURCES}Lee, J., & Kim, S. (2024). Costs.\n\nWu, P. (2023). Sales.",
        f"# 热泵\n\n销量上升[1]。成本下降。[2]\n\n参考文献：\n[1] {A} - 销量\n[2] {B} - 成本",
    ],
)
def test_sound_reports_pass_every_rule(text):
    assert failures(text) == {}


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        (LINKED, ["one_reference_list"]),
        (LINKED + SOURCES + MOE + ABE + ZED, ["one_reference_list"]),
        (LINKED + SOURCES + ZED + ABE, ["citations_listed"]),
        (LINKED + SOURCES + ZED + ABE + MOE + "- [Other](https://d.org)", ["references_cited"]),
        (CLEAN.replace("[2].", "[2]. Up (Lee et al., 2024)."), ["citations_listed", "one_citation_style"]),
        (f"{LINKED} Up [55].{SOURCES}{ZED}{ABE}{MOE}", ["citations_listed", "one_citation_style"]),
        (
            CLEAN.replace("[2].", "[2]. It rose (Smith, 2020). It fell (Jones, 2021). It held (Lee, 2019)."),
            ["citations_listed", "one_citation_style"],
        ),
        (f"Up [0]. Down [1].{SOURCES}[0] {A}\n[1] {B}", ["citation_numbering"]),
        ("Up [1].", ["citations_listed", "one_reference_list"]),
        ("Up【1†L1-L2】.", ["citations_listed", "one_reference_list"]),
        (f"Up [1]({A}). Down [2]({A}).", ["one_reference_list", "citation_numbering"]),
        (f"Up [1]({A}). Down [1]({B}).", ["one_reference_list", "citation_numbering"]),
        (f"Up.{SOURCES}[1] {A}", ["references_cited"]),
        (f"Up [1].{SOURCES}- Lee, J. (2020). Sales.\n\nReferences:\n[1] {A}", ["one_reference_list"]),
        (CLEAN.replace(f"[2] Costs: {B}\n", ""), ["citations_listed", "citation_numbering"]),
        (f"Up (Wu, 2023). Down (Roe, 2020).{SOURCES}Wu, P. (2023). Sales.", ["citations_listed"]),
        ("**One**\n\nUp.\n\n**Two**\n\nDown.\n\n**Three**\n\nFlat.", ["one_reference_list", "valid_markdown"]),
    ],
)
def test_other_reports(text, rules):
    assert list(failures(text)) == rules


@pytest.mark.parametrize("text", ["", "Sales rose."])
def test_with_nothing_to_check_only_the_missing_list_fails(text):
    assert failures(text) == {"one_reference_list": "1 fault: the report has no reference list."}
    assert sum(rule(text).reason.startswith("Nothing to check") for rule in RULES.values()) == 5


def test_all_faults_are_counted_and_the_first_ten_quoted():
    text = "Up [1].\n\n" + "".join(f"[{n}] https://a.org/{n}\n" for n in range(1, 27))
    verdict = RULES["references_cited"](text)
    assert verdict.reason.startswith("25 faults: line 4: [2] is never cited; ")
    assert verdict.reason.endswith("; and 15 more.")
    assert [(quote.text, quote.line) for quote in verdict.quotes] == [
        (f"[{n}] https://a.org/{n}", n + 2) for n in range(2, 12)
    ]
