import re

from hypothesis import example, given
from hypothesis import strategies as st

from deepeval_kit.core.text.quotes import locate
from deepeval_kit.reports.parsing import parse_report

MARKUP = [
    *"[]()|`*_\\<>#²。\t\n\u2028\x0c\xa0İ",
    *("[1]", "[^1]", "[^1]: ", "[1]: ", "[1-3]", "[3-1]", "[²]", "<sup>1</sup>", "【1†L1-L3】", "](", "http://", " "),
    *("https://a.example/b", "10.1234/a", "(Smith, 2020)", "Source: ", "Freight rose. ", "运费上涨", "<!--", "\n\n"),
    *("\n# References\n", "\n1. ", "\n- ", "\n> ", "\n|a|b|\n|-|-|\n", "\n```\n", "\ue200cite\ue202turn0search1\ue201"),
]
WORDS = ["freight", "harbour", "quay", "rose", "fell", "slowly", "café", "cranes", "after", "dredging"]
phrases = st.lists(st.sampled_from(WORDS), min_size=4, max_size=8)
sentences = phrases.map(lambda words: " ".join(words).capitalize())
# How each style cites source n, and how it lists it.
STYLES = [
    (" [{n}]", "[{n}] Survey. {url}"),
    (" [{n}]", "{n}. [Survey]({url})"),
    ("[^{n}]", "[^{n}]: Survey. {url}"),
    ("<sup>{n}</sup>", "{n}. Survey. {url}"),
    (" [[{n}]]({url})", ""),
    (" ([Survey]({url}))", ""),
]


def url(number):
    return f"https://site{number}.example/a_(b)/c?d={number}"


@given(st.lists(st.sampled_from(MARKUP), max_size=60).map("".join))
@example("[Survey](http:// C)")
def test_any_text_parses_into_ordered_spans_on_the_right_lines(text):
    parsed = parse_report(text)
    for parts in (parsed.statements, parsed.citations, parsed.entries, parsed.blocks):
        assert [part.start for part in parts] == sorted(part.start for part in parts)
        for part in parts:
            assert 0 <= part.start <= part.end <= len(text)
            assert part.line == text.count("\n", 0, part.start) + 1
    assert all(set(statement.citations) <= set(parsed.citations) for statement in parsed.statements)
    assert all(re.match(r"https?://\S", address) for citation in parsed.citations for address in citation.urls)


@given(
    st.lists(st.tuples(sentences, st.lists(st.integers(1, 12), min_size=1, max_size=3, unique=True)), min_size=1),
    st.sampled_from(STYLES),
    st.sampled_from([" ", "\n\n", "\n- "]),
)
def test_every_style_gives_each_sentence_the_sources_that_it_cites(claims, style, between):
    marker, entry = style
    body = between.join(text + "".join(marker.format(n=n, url=url(n)) for n in cited) + "." for text, cited in claims)
    listed = "\n\n## References\n\n" + "\n".join(entry.format(n=n, url=url(n)) for n in range(1, 13)) if entry else ""
    found = [
        (statement.text, [address for citation in statement.citations for address in citation.urls])
        for statement in parse_report(body + listed).statements
    ]
    assert found == [(f"{text}.", list(map(url, cited))) for text, cited in claims]


@given(phrases, phrases, st.lists(st.sampled_from(["{}", "**{}**", "*{}*", "{} [3]", "{},", "`{}`"]), min_size=8))
def test_a_quote_is_placed_whatever_markup_the_report_has(before, words, looks):
    words = ["pilots", *words[:6], "waited"]
    passage = " ".join(look.format(word) for look, word in zip(looks, words, strict=False))
    source = f"{' '.join(before)}.\n\n{passage} there."
    quote = locate(" ".join(words).upper(), source)
    assert (quote.start, quote.end, quote.line) == (source.index("pilots"), source.index("waited") + 6, 3)


@given(sentences, st.integers(0, 9999), st.sampled_from(["{}0", "1{}", "-{}", "{}.5", "0.{}", "{},000"]))
def test_a_quote_is_not_found_in_a_different_number(words, number, change):
    source = f"{words} by {change.format(number)} tonnes."
    assert locate(f"by {change.format(number)} tonnes", source).found
    assert not locate(f"{number} tonnes", source).found
    assert not locate(f"by {number}", source).found or (number > 999 and "," in change)
