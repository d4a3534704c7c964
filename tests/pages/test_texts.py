import pytest

from deepeval_kit.pages.label import render_label_page
from deepeval_kit.pages.markdown import language_of, render_markdown
from deepeval_kit.pages.texts import Texts
from tests.pages.sheets import CHECKLIST, PAIR, RATINGS, sheet


@pytest.mark.parametrize(
    ("markdown", "html"),
    [
        ("<b>bold</b>", "&lt;b&gt;bold&lt;/b&gt;"),
        ("![a <chart>](https://example.com/c.png)", '<span class="image">a &lt;chart&gt;</span>'),
        ("[run](javascript:alert(1))", "<a>run</a>"),
        ('[a](<https://example.com/"x>)', 'href="https://example.com/%22x"'),
        ("[1]: https://example.com/a\n[2]: https://example.com/b", "[1]: https://example.com/a<br>\n[2]:"),
        ("**结论：**港口增长", "<strong>结论：</strong>港口增长"),
        ("|a|\n|-:|\n|1|", '<td class="right">1</td>'),
    ],
)
def test_rendering(markdown, html):
    assert html in render_markdown(markdown)


def test_language():
    assert (language_of("GDP 增长了 5%"), language_of("The port of Ningbo (宁波) grew quickly.")) == ("zh", "en")


@pytest.mark.parametrize(
    ("markdown", "quote", "spans"),
    [
        ("🚢 Ports *grew*", "Ports *grew*", [(3, 13)]),
        ("R&D <b> grew", "grew", [(8, 12)]),
        ("1. Dredge the channel\n2. Build", "1. Dredge the channel\n2. Build", [(1, 19), (20, 25)]),
        ("Ports grew", "Ports shrank", []),
    ],
)
def test_a_quote_is_placed_in_the_text_as_a_browser_counts_it(markdown, quote, spans):
    assert Texts().add(markdown).find(quote) == spans


def test_a_text_that_units_share_is_stored_once():
    assert render_label_page(sheet(CHECKLIST, RATINGS, PAIR)).count("Dredging never ended") == 1
