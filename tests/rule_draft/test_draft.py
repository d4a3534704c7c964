import json

import pytest

from deepeval_kit.reports.checklists.rule_draft import draft_by_rule
from deepeval_kit.reports.checklists.rule_draft.draft import MOST_ITEMS
from deepeval_kit.reports.checklists.rule_draft.language import language_of
from tests.real_data import real_data


def texts(query):
    return [item.text.removeprefix("Does the report ") for item in draft_by_rule(query)]


def assert_well_formed(query):
    items = draft_by_rule(query)
    assert 0 < len(items) <= MOST_ITEMS
    assert [item.id for item in items] == [f"q{number}" for number in range(1, len(items) + 1)]
    assert len({item.text for item in items}) == len(items)
    for item in items:
        assert item.quote and item.quote in query
        assert item.text and item.kind == "explicit" and item.weight > 0


DRAFTS = {
    "Tides matter to us. What moves them, and how are they predicted?": [
        'answer the question "What moves them?"',
        'answer the question "How are they predicted?"',
    ],
    "Please explain how kelp grows and recommend a site for my farm.": [
        "explain how kelp grows?",
        "recommend a site for the user's farm?",
    ],
    "Describe the pension systems of Chile, Sweden, and New Zealand.": [
        "describe the pension systems of Chile?",
        "describe the pension systems of Sweden?",
        "describe the pension systems of New Zealand?",
    ],
    "Discuss the benefits and risks of fasting.": ["discuss the benefits of fasting?", "discuss the risks of fasting?"],
    "Compare Rust and Go.": ["compare Rust and Go?", "cover Rust?", "cover Go?"],
    "Compare the two ferries in terms of speed and fuel use.": [
        "compare the two ferries in terms of speed?",
        "compare the two ferries in terms of fuel use?",
    ],
    "Review home batteries (e.g., Powerwall, Sonnen), including price and warranty.": [
        "review home batteries?",
        "cover price?",
        "cover warranty?",
        "cover Powerwall?",
        "cover Sonnen?",
    ],
    "About me:\n- a nurse\n- two children\nPlease cover the following:\n1. housing costs\n2. How long is the wait?": [
        "cover housing costs?",
        'answer the question "How long is the wait?"',
    ],
    "Identify, classify and analyse the causes of rust.": ["identify, classify and analyse the causes of rust?"],
    "Friends suggest Lyon, Turin and Graz. Which of these is cheapest?": [
        'answer the question "Which of these is cheapest?"',
        "cover Lyon?",
        "cover Turin?",
        "cover Graz?",
    ],
    "Survey web frameworks. Do not include Rails, Django or Flask.": [
        "survey web frameworks?",
        "not include Rails?",
        "not include Django?",
        "not include Flask?",
    ],
    "I moved to Spain in 2019. I'd like to know what a heat pump costs.": ["cover what a heat pump costs?"],
    "solid-state batteries": ["cover solid-state batteries?"],
    "近来房价波动很大。请分析房价下跌的原因，并预测明年的走势。": [
        "报告是否分析了房价下跌的原因？",
        "报告是否预测了明年的走势？",
    ],
    "比较各车型的价格、续航和安全性等方面": [
        "报告是否比较了各车型的价格？",
        "报告是否比较了各车型的续航？",
        "报告是否比较了各车型的安全性？",
    ],
    "储能技术有哪些（如锂电池、抽水蓄能）？不要讨论氢能。": [
        "报告是否回答了“储能技术有哪些”这一问题？",
        "报告是否涵盖了锂电池？",
        "报告是否涵盖了抽水蓄能？",
        "报告是否避免了讨论氢能？",
    ],
    "Wir sind ein kleiner Betrieb. Was kostet eine Wärmepumpe in Berlin, Wien und Zürich?": [
        "Was kostet eine Wärmepumpe in Berlin, Wien und Zürich?",
        "Berlin",
        "Wien",
        "Zürich",
    ],
    "再生可能エネルギーの現状を教えてください（太陽光、風力）。": [
        "再生可能エネルギーの現状を教えてください（太陽光、風力）。",
        "太陽光",
        "風力",
    ],
}


@pytest.mark.parametrize("query", DRAFTS)
def test_requests_and_lists_become_items_and_background_does_not(query):
    assert texts(query) == DRAFTS[query]
    assert_well_formed(query)


def test_each_constraint_gets_an_item_and_placeholders_stay():
    query = "Summarise wind power in Brazil from 2020 to {{current_year}} as a table, for a general audience."
    assert {item.quote: item.text for item in draft_by_rule(query)[1:]} == {
        "from 2020 to {{current_year}}": "Does the report cover the period from 2020 to {{current_year}}?",
        "Brazil": "Is the report specific to Brazil?",
        "a table": "Does the report include a table?",
        "a general audience": "Is the report written for a general audience?",
    }


def test_chinese_constraints_get_items():
    quotes = [item.quote for item in draft_by_rule("请用表格总结日本近五年的出生率，不超过800字。")]
    assert {"近五年", "日本", "表格", "不超过800字"} <= set(quotes)


def test_a_request_outweighs_its_entries_and_they_outweigh_examples():
    items = draft_by_rule("Review tents (such as Hilleberg, Vango), including weight and price.")
    assert [item.weight for item in items] == [3, 2, 2, 1, 1]


def test_a_long_list_does_not_crowd_out_the_last_request():
    bullets = "\n".join(f"- port {number}" for number in range(100))
    items = draft_by_rule(f"Describe these ports:\n{bullets}\nRecommend a hub.")
    assert len(items) == MOST_ITEMS
    assert items[-1].text == "Does the report recommend a hub?"


@pytest.mark.parametrize(
    "piece",
    ["?", "please ", "(", "a, ", "and how ", "Explain, ", "、", "分析", "请", "1) ", "\n- ", '"', "é ", "7", "A B "],
)
@pytest.mark.parametrize("times", [1, 120, 50_000])
def test_any_text_gives_a_bounded_draft(piece, times):
    assert_well_formed(piece * times)


def test_a_blank_query_has_no_items():
    assert draft_by_rule(" \n") == ()


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("What do rents cost in Los Angeles and São Paulo?", "english"),
        ("What does 内卷 mean in the press?", "english"),
        ("研究下 Streamable HTTP 的实现", "chinese"),
        ("¿Cuáles son los efectos del turismo?", "other"),
        ("Quels sont les effets du tourisme?", "other"),
        ("日本の経済を分析してください", "other"),
        ("Сравните цены на жильё", "other"),
    ],
)
def test_language(text, language):
    assert language_of(text) == language


def test_deep_research_bench_gets_drafts_in_its_languages():
    for line in real_data("deep-research-bench", "query.jsonl").read_text(encoding="utf-8").splitlines():
        row = json.loads(line)
        assert_well_formed(row["prompt"])
        openings = ("报告",) if row["language"] == "zh" else ("Does the report", "Is the report")
        assert all(item.text.startswith(openings) for item in draft_by_rule(row["prompt"]))
