import pytest

from deepeval_kit.core.question import Quote
from deepeval_kit.core.text.quotes import locate


@pytest.mark.parametrize(
    ("quote", "source"),
    [
        ("Sales rose 5% in May", "Sales **rose 5%** in _May_"),
        ("it was unprofitable", "It was **un**profitable"),
        ("R&D cost $5 a head", r"R&amp;D cost <b>\$5</b><br>a&nbsp;head"),
        ("the annual report says so", "the [annual report](https://example.org/a_(b)) says so"),
        ("Sales rose. Costs fell", "Sales rose [1, 2][^a]. Costs fell"),
        ("Sales rose. Costs fell", "Sales rose[[3]](https://example.org). Costs fell"),
        ("Sales rose. Costs fell", "Sales rose ([Ledger](https://example.org/x)). Costs fell"),
        ("Sales rose. Costs fell", "Sales rose. [Ledger](https://example.org/x) Costs fell"),
        ("Sales rose. Costs fell", "Sales rose (Okoro et al., 2021). Costs fell"),
        ("in 2024 sales rose", "in 2024¹ sales<sup>2</sup> rose"),
        ("Sales rose [1]. Costs fell", "Sales rose [1]. Costs [2] fell"),
        ('it\'s "flat" - at 10-12 or -3', "It’s “flat” — at 10–12\n  or −3"),
        ("营收增长25%,达到12亿元", "营收**增长２５％**【3†source】，达到 12 亿元"),
        ("Sales rose ... costs fell", "Sales rose in May, while costs fell"),
        ("营收增长……利润下降", "营收增长很快，但是利润下降"),
        ("Tarn 1200 open", "Tarn | 1,200 | open"),
    ],
)
def test_finds_a_quote_whose_form_differs(quote, source):
    report = f"# Title\n\n{source}\n\nMore."
    found = locate(quote, report)
    assert (found.text, found.line) == (quote, 3)
    assert report[found.start : found.end] == source.rstrip("_")


@pytest.mark.parametrize(
    ("quote", "source"),
    [
        ("rose 15 points", "rose 1.5 points"),
        ("5% of users", "25% of users"),
        ("5% of users", "2.5% of users"),
        ("5% of users", "just .5% of users"),
        ("200 users", "1,200 users"),
        ("it rose by 1", "it rose by 1.5"),
        ("a change of 3", "a change of -3"),
        ("a change of -3", "a change of 3"),
        ("3 degrees", "it was −3 degrees"),
        ("增长率为3%", "增长率为-3%"),
        ("5%的用户", "有25%的用户"),
        ("costs €5", "costs $5"),
        ("p > 0.05", "p < 0.05"),
        ("15 boxes", "1*5 boxes"),
        ("it is profitable", "it is not profitable"),
        ("it is ... profitable", "it is not profitable"),
        ("the firm can", "the firm can't"),
        ("profitable in May", "unprofitable in May"),
        ("公司盈利", "公司未盈利"),
        ("costs fell ... sales rose", "sales rose and costs fell"),
        ("sales rose (Okoro, 2021)", "sales rose"),
        ("", "text"),
        (" ... ", "wait ... what"),
        ("%", "5 %"),
        ("word", ""),
    ],
)
def test_refuses_a_quote_whose_words_or_numbers_differ(quote, source):
    assert locate(quote, source) == Quote(quote)


def test_passes_over_a_match_inside_another_number():
    assert locate("5% of users", "25% of users left.\n5% of users stayed.").line == 2


def test_an_ellipsis_spans_the_nearest_pieces():
    assert locate("The firm ... closed", "The firm opened.\nThe firm later closed.").line == 2


@pytest.mark.parametrize("unit", ["[", "](", "<a ", "([a](b)", "*", "1,", "a'", "[a](b) ", "\0", "(A"])
def test_survives_long_runs_of_unclosed_markup(unit):
    assert not locate("absent words", unit * 20_000).found


def test_a_verbatim_link_address_is_found():
    assert locate("](https://a.example/x)", "Sales rose[1](https://a.example/x)and fell.").start == 12
    assert not locate("](https://a.example/y)", "Sales rose[1](https://a.example/x)and fell.").found
