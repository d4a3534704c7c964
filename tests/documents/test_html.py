"""HTML reports."""

import subprocess
import sys

import pytest

from deepeval_kit.core.errors import InputError
from tests.documents.outcomes import A, B, claims, failed_rules


@pytest.mark.parametrize(
    "marker",
    [
        '<a href="#sources">{n}</a>',
        '<sup><a href="#note{n}">{n}</a></sup>',
        '[<a href="#note{n}">{n}</a>]',
        '<span class="citation" title="Source {n}">{n}</span>',
        '<button>{n}</button><span role="tooltip">A preview</span>',
        "<sup>{n}</sup>",
        "<sup>[{n}]</sup>",
    ],
)
@pytest.mark.parametrize(
    ("around", "entry"),
    [
        ("ol", '<li id="note{n}">Title <a href="{url}">Link</a> <a href="#back">↩</a></li>'),
        ("ul", '<li><span class="num">{n}</span> Title <a href="{url}">{url}</a></li>'),
        ("ul", "<li>[{n}] Title {url}</li>"),
        ("div", '<div><span>{n}</span><div><div>Title</div><a href="{url}">a.org</a></div></div>'),
    ],
)
def test_a_sound_report_keeps_its_citations_and_passes_the_rules(convert, marker, around, entry):
    body = f"<h1>Pumps</h1><p>Sales rose{marker.format(n=1)}{marker.format(n=2)}.</p>"
    entries = entry.format(n=1, url=A) + entry.format(n=2, url=B)
    text = convert("7.html", f'{body}<footer id="sources"><h2>Sources</h2><{around}>{entries}</{around}></footer>')
    assert claims(text) == {"Sales rose.": [A, B]}
    assert failed_rules(text) == []


def test_only_the_report_is_kept(convert):
    page = """<title>Tab</title><style>p {}</style><script src="app.js">run()</script><header>Site</header>
    <nav><a href="https://c.org">Home</a></nav><div class="cookie-banner">Accept</div><!-- note -->
    <main class="has sidebar"><h2 id="cookies">Cookies <span class="toggle">▼</span></h2><img src="a.png" alt="Chart">
    <p>Sales of all kinds of biscuit rose<span hidden>Secret</span><b style="display:none">Secret</b>.</p>
    <iframe src="a.html">Frame</iframe><button>Share</button></main><footer>© Acme</footer>"""
    assert convert("7.html", page) == "## Cookies\n\nSales of all kinds of biscuit rose.\n"


@pytest.mark.parametrize(
    ("page", "markdown"),
    [
        ('<ol start="9"><li><p>A<p>B<ul><li>C</ul><li value="12">D</ol>', "9. A\n\n   B\n   - C\n12. D"),
        ("<p># 2 * 3 &lt;b&gt; a_b <b>bold </b><code>x[1]</code>", "\\# 2 \\* 3 \\<b> a_b **bold** `x[1]`"),
        ("<pre>a\n  ```</pre>", "````\na\n  ```\n````"),
        ('<a href="https://a.org/a b)">One]</a> <a href="javascript:x()">Two</a>', "[One](https://a.org/a%20b%29) Two"),
        ("<table><tr><td><h1>A</h1><td>B</table>", "# A\n\nB"),
        ("<p>销量\n  上升</p>", "销量上升"),
        (
            '<table><caption>Sales</caption><tr><th colspan="2">A<th>B<tr><td rowspan="2">C<td>1<td>2<tr><td>3</table>',
            "Sales\n\n| A |  | B |\n|---|---|---|\n| C | 1 | 2 |\n| C | 3 |  |",
        ),
    ],
)
def test_structure(convert, page, markdown):
    assert convert("7.html", page) == markdown + "\n"


@pytest.mark.parametrize(("declared", "used"), [("gbk", "gbk"), ("gbk", "utf-8"), ("utf-8", "utf-16")])
def test_encodings(convert, declared, used):
    assert convert("7.htm", f'<meta charset="{declared}"><p>销量上升。</p>'.encode(used)) == "销量上升。\n"


def test_an_empty_page_is_an_empty_report(convert):
    assert convert("7.html", "") == ""


@pytest.mark.parametrize(
    ("page", "words"),
    [
        ('<div id="app"></div><script>draw()</script>', "until its scripts run"),
        ("<div>" * 5000 + "Text", "nested"),
        ("<table><tr>" + '<td colspan="99" rowspan="9999">a' * 50 + "<tr>" * 5000, "cells"),
        (b"%PDF-1.7", "a PDF document"),
    ],
    ids=["scripted", "nesting", "spans", "misnamed"],
)
def test_refusals(convert, page, words):
    with pytest.raises(InputError, match=rf"7\.html: .*{words}"):
        convert("7.html", page)


def test_the_converters_load_only_when_needed():
    code = "import sys, deepeval_kit.core.inputs; print({'pypdf', 'mammoth', 'lxml'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"


def test_a_list_counts_on_past_the_entries_that_the_text_links_to(convert):
    body = '<p>Sales rose.<a href="#one">1</a> Costs fell.<sup>2</sup></p><h2>Sources</h2>'
    page = f'{body}<ol><li id="one"><a href="{A}">Sales</a><li><a href="{B}">Costs</a></ol>'
    assert claims(convert("report.html", page)) == {"Sales rose.": [A], "Costs fell.": [B]}
