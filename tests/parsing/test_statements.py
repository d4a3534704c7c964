"""Cutting the body into statements."""

import random

import pytest

from deepeval_kit.reports.parsing import parse_report
from deepeval_kit.reports.rules import RULES


def texts(text):
    return [statement.text for statement in parse_report(text).statements]


def labels(text):
    return [[citation.label for citation in statement.citations] for statement in parse_report(text).statements]


@pytest.mark.parametrize(
    "sentences",
    [
        ["Sales rose 3.5% to $1.2 billion.", "Did costs?", "No!"],
        ["Dr. Lee of the U.S. Treasury, e.g. in Fig. 2, cites J. R. Smith.", "He is right."],
        ["It is sold in the U.S.", "The rest is exported."],
        ["Acme Inc. grew vs. Beta.", "iPhones sold well."],
        ['She said "it works."', "Others agree."],
        ["1.1 It began in Jan. 2020 at No. 5.", "2021 was calmer."],
    ],
)
def test_english_sentences(sentences):
    assert texts(" ".join(sentences)) == sentences


def test_chinese_sentences():
    sentences = ["销量增长3.5%；成本下降。", "他说：“很好。”", "“真的吗？”的疑问仍在！", "结束"]
    assert texts("".join(sentences)) == sentences


def test_full_stops_in_code_and_titles_end_nothing():
    assert texts("Run `a. B` per [Vol. One. Intro](https://a.org) now.") == ["Run a. B per Vol. One. Intro now."]


def test_wrapped_lines_join_and_separate_lines_do_not():
    assert texts("Sales rose in\nthe north.\n**Costs**\nThey fell") == [
        "Sales rose in the north.",
        "Costs",
        "They fell",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Up.[1] Down.[2]",
        "Up. [1] Down. [2]",
        "Up.\n[1]\nDown [2].",
        "Up.\n\n[1]\n\nDown.\n\nSource: [2]",
        "**Up.**[1] Down [2].",
        "上升。[1]下降[2]。",
        "Up. ([1](https://a.org)) Down. ([2](https://b.org))",
    ],
)
def test_a_marker_after_the_full_stop_belongs_to_the_sentence_before(text):
    assert labels(text) == [["1"], ["2"]]


def test_markup_is_removed():
    text = '> **A**, _b_, c_d \\- 2 * 3 &amp; 10<sup>3</sup><br>\n> in \ue200entity\ue202["city","Oslo"]\ue201.'
    assert texts(text) == ["A, b, c_d - 2 * 3 & 10^3 in Oslo."]


REPORT = """<img src="https://a.org/logo.png"/>

## Market

Sales rose. They may fall:

- Pumps lead. They are cheap [1].
  - Small ones most.
- [x] Boilers trail.

| Year | Units |
|---|---|
| 2024 | 46. Up [1] |

**Outlook**

```
code. More code.
```

Calm.
"""


def test_kinds_lines_sections_and_contexts():
    assert [(s.text, s.kind, s.line, s.section, s.context) for s in parse_report(REPORT).statements] == [
        ("Market", "heading", 3, "Market", ""),
        ("Sales rose.", "sentence", 5, "Market", ""),
        ("They may fall:", "sentence", 5, "Market", "Sales rose."),
        ("Pumps lead.", "item", 7, "Market", "They may fall:"),
        ("They are cheap.", "item", 7, "Market", "They may fall: Pumps lead."),
        ("Small ones most.", "item", 8, "Market", "They may fall: Pumps lead. They are cheap."),
        ("Boilers trail.", "item", 9, "Market", "They may fall:"),
        ("Year | Units", "row", 11, "Market", "They may fall:"),
        ("2024 | 46. Up", "row", 13, "Market", "Year | Units"),
        ("Outlook", "heading", 15, "Outlook", ""),
        ("Calm.", "sentence", 21, "Outlook", ""),
    ]


def test_blocks_and_spans():
    statements = parse_report(REPORT).statements
    blocks = [statement.block for statement in statements]
    assert [blocks.index(block) for block in blocks] == [0, 1, 1, 3, 3, 5, 6, 7, 7, 9, 10]
    assert REPORT[statements[4].start : statements[4].end] == "They are cheap [1]."


@pytest.mark.parametrize(
    "text",
    [
        "```markdown\nUp [1].\n```\n",
        "\ufeffUp [1].",
        "    - Up [1].",
        "Up [1].\n---",
        "<div>\nUp [1].\n</div>",
        "```\ncode\n``` [2]\n\nUp [1].",
        "2025-01-02 10:00:01 INFO starting\nUp [1].",
    ],
)
def test_wrappings_do_not_hide_the_text(text):
    (statement,) = parse_report(text).statements
    assert (statement.text, text[statement.start : statement.end]) == ("Up.", "Up [1].")
    assert statement.kind != "heading"


def test_an_open_fence_does_not_hide_the_rest():
    report = parse_report("```\ncode\n\n## Sales\n\nUp [1].\n\n[1] https://a.org")
    assert [(citation.line, citation.urls) for citation in report.citations] == [(6, ("https://a.org",))]


def test_deep_nesting_loses_nothing():
    assert texts("- " * 500 + "deep\n\n" + ">" * 500 + " quote\n\nAfter.")[-1] == "After."


def test_words_count_the_body_alone():
    assert parse_report("# Two words\n\nSales rose - a lot [1].\n\n[1] https://a.org - Long title").words == 6
    assert parse_report("销量大幅上升 in 2024。").words == 6
    assert parse_report("").words == 0


def test_any_text_parses_with_sound_offsets():
    pieces = [
        *"[]()`*_|#>-!\\$\n\n\n\t .。1a销\x00\x01\r\x0c\u2028\ue200\ue201²",
        "[1]",
        "[^1]: ",
        "http://a.org",
        "](",
        "```",
    ]
    pieces += ["\n\n", "|-|-|\n", "References\n", "1. ", "    ", "<sup>", "</sup>", "(Lee, 2020)", "Up.1 ", "[a]: "]
    generator = random.Random(0)
    for _ in range(3000):
        text = "".join(generator.choices(pieces, k=generator.randrange(40)))
        report = parse_report(text)
        for found in (*report.statements, *report.citations, *report.entries):
            assert 0 <= found.start < found.end <= len(text), text
            assert found.line == text.count("\n", 0, found.start) + 1, text
        assert all(rule(text).status == "ok" for rule in RULES.values())
