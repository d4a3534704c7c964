from itertools import pairwise

import pytest

from deepeval_kit.core.claim import Claim
from deepeval_kit.judges.support.index import index_of
from deepeval_kit.judges.support.passages import estimate_tokens, select_passages
from deepeval_kit.judges.support.sentences import LONGEST, split_sentences

FILLER = "The weather stayed mild through the season. " * 200


def chosen(claim, source, tokens=120):
    spans = select_passages(claim, source, tokens)
    assert all(start < end for start, end in spans)
    assert all(first[1] < second[0] for first, second in pairwise(spans))
    assert sum(estimate_tokens(source[start:end]) for start, end in spans) <= tokens
    return " … ".join(source[start:end] for start, end in spans)


def test_a_source_that_fits_comes_whole():
    assert select_passages(Claim("Anything"), "One.\n\nTwo.") == [(0, 10)]
    assert select_passages(Claim("Anything"), " \n") == []


def test_the_best_sentence_comes_with_its_neighbours_in_one_span():
    passage = "Norvik had a good year. It sold 1,200 million valves. Most went abroad."
    assert passage in chosen(Claim("Valve sales were 1.2 billion."), f"{FILLER}{passage} {FILLER}")


def test_a_repeated_half_does_not_crowd_out_the_other():
    source = "Norvik builds quiet heat pumps in Bergen. " * 100 + FILLER + "Its founder retired. " + FILLER
    assert "founder retired" in chosen(Claim("Norvik builds quiet heat pumps in Bergen, and its founder left."), source)


@pytest.mark.parametrize("hint", ["it was, as it were, so", "was so dreadful"])
def test_a_hint_comes_before_the_claims_words(hint):
    source = f"Heat pumps are quiet. {FILLER}It was, as it were, so *dreadful*. {FILLER}"
    assert chosen(Claim("Heat pumps are quiet.", hints=(hint,)), source, 12) == "It was, as it were, so *dreadful*."


def test_context_breaks_a_tie_but_does_not_outweigh_the_claim():
    source = f"Halden doubled output. {FILLER}Norvik doubled output. {FILLER}Norvik is in Bergen."
    assert chosen(Claim("It doubled output.", "Norvik is in Bergen"), source, 7) == "Norvik doubled output."


def test_a_row_brings_its_header():
    rows = "".join(f"| Plant{number} | {number + 500} |\n" for number in range(300))
    text = chosen(Claim("Plant170 made 670."), f"{FILLER}\n\n| Site | Output |\n|---|---|\n{rows}")
    assert "| Site | Output |" in text
    assert "| Plant170 | 670 |" in text


def test_chinese():
    source = "今天的天气十分晴朗。" * 200 + "星河汽车的营业收入为12亿元。" + "今天的天气十分晴朗。" * 200
    assert "营业收入为12亿元" in chosen(Claim("星河汽车营收达12亿元"), source)


def test_across_languages_numbers_names_and_the_opening_are_chosen():
    source = f"Annual review. {FILLER}Sales were $1.2 billion. {FILLER}Norvik grew. {FILLER}"
    text = chosen(Claim("Norvik的销售额为12亿美元。"), source)
    assert text.startswith("Annual review.")
    assert "$1.2 billion" in text
    assert "Norvik grew" in text


def test_with_nothing_in_common_the_opening_is_chosen():
    assert chosen(Claim("Octopus"), f"Title. {FILLER}").startswith("Title. The weather")


@pytest.mark.parametrize("noise", ["word ", "x", "字", "| a ", " ", "[", "1,", "A. "])
def test_one_giant_line(noise):
    assert "Norvik sold valves" in chosen(
        Claim("Norvik valves"), f"{noise * 9000} Norvik sold valves {noise * 9000}", 1500
    )


def test_a_budget_smaller_than_the_best_sentence_cuts_it():
    source = f"{FILLER}Norvik sold a great many valves last year."
    assert chosen(Claim("Norvik"), source, 3) == "Norvik sold "
    assert select_passages(Claim("Norvik"), source, 0) == []


def test_claims_share_a_sources_index():
    assert index_of(FILLER + "a") is index_of(FILLER + "a")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Dr. Li met J. Smith in the U.S. Senate. It rained.[2] So?",
            ["Dr. Li met J. Smith in the U.S. Senate.", "It rained.[2]", "So?"],
        ),
        ("收入为1.2亿元。利润下降！", ["收入为1.2亿元。", "利润下降！"]),
        ("# Title\n- one\n- two", ["# Title", "- one", "- two"]),
        ("A line of a paper that runs right up to the margin and\nNorvik ends it.", None),
    ],
)
def test_sentences(text, expected):
    assert [text[each.start : each.end] for each in split_sentences(text)] == (expected or [text])


def test_no_sentence_is_long():
    assert max(each.end - each.start for each in split_sentences("x" * 5000)) == LONGEST
