import pytest

from tests.screens.asking import ask

TABLE = "| Port | Share |\n|---|---|\n| Tarn | 41% |\n| Esk | 23% |"


def flagged(body, query=""):
    report = f"# Kelp\n\n{body}\n\n## References\n\n[1] Survey. https://example.org/survey\n"
    return [finding.quotes[0].text for finding in ask("uncited_figures", report, query=query).findings]


@pytest.mark.parametrize(
    "statement",
    [
        "Exports grew 34% in 2023.",
        "The market is worth $4.2 billion.",
        "The industry employs 12,400 people.",
        "For example, Norvik cut its costs by 18%.",
        "Our World in Data puts the share at 18%.",
        "2023年海带出口额达到12亿元。",
    ],
)
def test_flags_a_statistic_with_no_citation(statement):
    assert flagged(f"Kelp is farmed widely [1].\n\n{statement}") == [statement]


@pytest.mark.parametrize(
    "body",
    [
        pytest.param("Exports grew 34%. Most went east [1].", id="later-in-paragraph"),
        pytest.param("A survey was made [1]. It found growth of 34%.", id="earlier-in-paragraph"),
        pytest.param("The survey [1] found:\n\n- Exports grew 34%.\n- Prices fell 8%.", id="lead-in"),
        pytest.param("- Exports grew 34%.\n- Prices fell 8%. [1]", id="end-of-list"),
        pytest.param(f"{TABLE}\n\nSource: [1]", id="source-line"),
        pytest.param("Kelp exports grew 34%.\n\n## Trade\n\nKelp exports rose by 34% [1].", id="cited-elsewhere"),
        pytest.param("Exports grew 34% [7].", id="unresolvable"),
        pytest.param("出口增长34%（同上）。", id="ibid"),
        pytest.param("Sales were $8 million and costs $6 million [1].\n\nThat leaves $2 million.", id="difference"),
        pytest.param("Growth: (120/100)^(1/4)-1 ≈ 4.7%.", id="formula"),
        pytest.param("Suppose that a farm earns $50,000.", id="example"),
        pytest.param("Farms should keep 20% of income in reserve.", id="advice"),
        pytest.param("Avoid brines above 12% salt.", id="instruction"),
        pytest.param("We report 95% confidence intervals.", id="parameter"),
        pytest.param("可采用加权评分模型：\n\n- 成本（20%）\n- 性能（30%）", id="weights"),
        pytest.param("当渗透率超过60%时，成本优势显现。", id="condition"),
        pytest.param(
            "- Tarn: $9 million\n- Esk: $7 million [1]\n- Orm: $5 million\n- Vik: $3 million [1]", id="grouped-list"
        ),
        pytest.param("Extrapolating from this, a farm adds 1.5% to output.", id="extrapolation"),
        pytest.param("根据上述分析，比例约为35%。", id="own-estimate"),
        pytest.param("The share might be 15-25%.", id="guess"),
        pytest.param("1. Robustness Score (25%)", id="score-weight"),
        pytest.param("Compare it with S&P 500 stocks.", id="index-name"),
        pytest.param('"share": "17.2%",', id="sample-output"),
        pytest.param("Print a summary (e.g. “840 farms kept”).", id="sample-message"),
        pytest.param("Memory is no concern at 10K rows.", id="input-size"),
        pytest.param("For example:\n\n| Column | 25% | 75% |\n|---|---|---|\n| age | 3 | 9 |", id="sample-table"),
        pytest.param("Kelpnet-32B reads the images.", id="model-size"),
        pytest.param("单一成分也有效。", id="not-a-tenth"),
        pytest.param("每年创造数十亿美元效益。", id="vague"),
        pytest.param("Version 3.2 came out on March 5, 2021, in 3 parts.", id="no-statistic"),
    ],
)
def test_leaves_alone_what_is_covered_or_needs_no_source(body):
    assert flagged(body) == []


def test_a_figure_from_the_query_needs_no_source():
    body = "The budget is $50,000."
    assert flagged(body) == [body]
    assert flagged(body, query="What can I do with $50k?") == []


def test_a_citation_does_not_reach_far_down_its_paragraph():
    assert flagged("Kelp is old [1]. It is brown. It is long. Exports grew 34%.") == ["Exports grew 34%."]


def test_the_same_number_cited_for_something_else_is_no_cover():
    assert flagged("Ferry fares rose 30% [1].\n\nSome 30% of farms closed.") == ["Some 30% of farms closed."]


def test_a_table_and_a_repeated_figure_are_reported_once():
    assert len(flagged(TABLE)) == 1
    assert len(flagged("Kelp exports grew 34%.\n\nKelp exports rose 34%.")) == 1
