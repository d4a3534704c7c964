import pytest

from deepeval_kit.core.text.words import content_words, main_script, names


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("The companies stopped operating", "a company stops operations"),
        ("Prices grew", "price growth"),
        ("organized batteries", "organised battery"),
        ("ＧＰＴ－４ processes", "GPT4 process"),
    ],
)
def test_forms_of_a_word_compare_equal(one, other):
    assert content_words(one) == content_words(other) != []


def test_chinese_is_cut_into_pairs_that_do_not_span_particles():
    assert content_words("公司的营业额为12亿") == ["公司", "营业", "业额"]


def test_a_capital_that_opens_the_text_is_no_name():
    assert names("Sales at Norvik beat IBM and iOS") == {"norvik", "ibm", "ios"}
    assert names("NASA flew") == {"nasa"}


@pytest.mark.parametrize(
    ("text", "script"),
    [("Sales in 北京 rose fast", "latin"), ("使用 Model Context Protocol 的公司", "han"), ("Продажи выросли", "other")],
)
def test_main_script(text, script):
    assert main_script(text) == script
