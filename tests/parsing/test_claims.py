"""What a claim checker is given: the right words, the right citations and a context that explains them."""

import pytest

from deepeval_kit.reports.parsing import parse_report
from deepeval_kit.reports.rules import RULES

A = "https://a.org/p"
TABLE = "| Year | Units |\n|-|-|\n| 2023 | 41 |\n| 2024 | 46 |\n"


def claims(text):
    return {s.text: "".join(c.label for c in s.citations) for s in parse_report(text).statements if s.citations}


def contexts(text):
    return [statement.context for statement in parse_report(text).statements]


@pytest.mark.parametrize(
    "pointer",
    [
        "\nSource: [1]",
        "\n[1]",
        "\n*(Sources: [1])*",
        "\nSource: Trade body, annual survey 2024 [1]",
        "\nAdapted from [1].",
        "\n数据来源：国家统计局[1]。",
        "| References | [1] |",
    ],
)
def test_a_pointer_under_a_table_serves_every_row(pointer):
    assert claims(TABLE + pointer) == {"2023 | 41": "1", "2024 | 46": "1"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Up. Down. See [3]. Flat.", {"Down.": "3"}),
        ("Up. For more details, see [3] and [4].", {"Up.": "34"}),
        ("销量上升。详见[3]。", {"销量上升。": "3"}),
        (f"Up. See [the survey]({A}).", {"Up.": "the survey"}),
        ("Old.\n\nUp. Down [2]. Flat.\n\nSource: [3]", {"Up.": "3", "Down.": "2", "Flat.": "3"}),
        ("Old.\n\n- Up\n- Down\n\nSources: [3]", {"Up": "3", "Down": "3"}),
        ("- Old\n- Up\n  - Source: [3]", {"Up": "3"}),
        ("Rest often. (Clinical guidance.) [3]", {"Rest often.": "3"}),
        ("**Heat pumps** [3]:\n\n- Cheap\n- Quiet\n\nOther.", {"Cheap": "3", "Quiet": "3"}),
        ("A survey [3] of buyers in the north found:\n\n- Cheap", {"A survey of buyers in the north found:": "3"}),
        ("Findings [3]:\n\n- Cheap [4]\n- Quiet", {"Findings:": "3", "Cheap": "4"}),
        ("- Smog\n- Source: coal plants [3]", {"Source: coal plants": "3"}),
        ("Up.\n\n**经费来源**：国家基金[3]。", {"经费来源：国家基金。": "3"}),
        ("Up [1]. [3] found a fall.", {"Up.": "1", "found a fall.": "3"}),
        ("According to [3], sales rose.", {"Sales rose.": "3"}),
        ("它可以“读取地图...获取参数”[3]。", {"它可以“读取地图...获取参数”。": "3"}),
        ("Metrics. - Distance: short [3].", {"Distance: short.": "3"}),
    ],
)
def test_which_words_a_citation_supports(text, expected):
    assert claims(text) == expected


def test_a_shared_citation_counts_once_in_the_rules():
    verdict = RULES["one_citation_style"](f"{TABLE}\nSource: [1]\n\n[1] {A}")
    assert "(1 in all)" in verdict.reason


def test_a_title_that_trails_every_sentence_is_not_part_of_it():
    text = f"Sales rose [Reuters]({A}). Costs fell [Daily News]({A}). 销量上升[新华社]({A})。It is in [Oslo]({A})."
    assert list(claims(text)) == ["Sales rose.", "Costs fell.", "销量上升。", "It is in Oslo."]


def test_a_lone_link_at_the_end_stays_unless_it_is_a_page_title():
    text = f"Acme released [Widget]({A}). Sales rose [Sales - Wikipedia]({A})."
    assert list(claims(text)) == ["Acme released Widget.", "Sales rose."]


def test_a_link_in_a_column_of_sources_is_not_part_of_the_row():
    text = f"| Tool | Maker | Source |\n|-|-|-|\n| [Widget]({A}) | [Acme]({A}) | [Annual review]({A}) |"
    assert list(claims(text)) == ["Widget | Acme"]


def test_a_row_inherits_the_labels_that_it_leaves_empty():
    text = "| Group | Gain | Size |\n|-|-|-|\n| Pupils | Marks | 4% |\n| | Time | 9% |"
    assert contexts(text)[1:] == ["Group | Gain | Size", "Group: Pupils; Gain | Size"]


def test_the_first_row_serves_for_an_empty_header():
    assert contexts(f"{TABLE}\n| | |\n|-|-|\n| Town | Rent |\n| Oslo | 9 |")[-1] == "Town | Rent"


@pytest.mark.parametrize(
    ("text", "context"),
    [
        ("Types:\n\n- **Pumps**: cheap. They are quiet. They last.", "Types: Pumps: cheap. They are quiet."),
        ("Uses:\n\n1. **Health**:\n\n* Scans\n\n2. **Law**:\n\n* Briefs", "Uses: Law:"),
        ("- Servers keep no state\n- This eases scaling", "Servers keep no state"),
        ("- 服务器无状态\n- 这使扩展更容易", "服务器无状态"),
    ],
)
def test_context_names_the_subject(text, context):
    assert contexts(text)[-1] == context
