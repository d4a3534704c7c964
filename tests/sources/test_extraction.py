import json

import pytest

from deepeval_kit.core.errors import InputError
from deepeval_kit.sources import read_source_file
from deepeval_kit.sources.reading.formats import read_document
from tests.sources.imitation import PROSE, html
from tests.sources.pdfs import pdf

ARTICLE = "".join(f"<p>In survey {number}, the team measured the flow again. {PROSE}</p>" for number in range(8))
MENU = '<nav><a href="/">Home</a> <a href="/jobs">Careers at Example</a></nav>'
CHINESE = "二〇二四年，全国潮汐能发电量达到十二亿千瓦时，比上年增长百分之五。"


def text_of(body):
    return read_document(html(body).encode(), "text/html").text


@pytest.mark.parametrize(
    ("markup", "line"),
    [
        ("<table><tr><th>Site<th>MW<tr><td><p>Pentland<p>Firth<td>6</table>", "| Site | MW |\n| Pentland Firth | 6 |"),
        ("<table><caption>Output by site</caption><tr><td><a href=/a>A</a><td>1</table>", "Output by site\n| A | 1 |"),
        ("<figure><img src=a.png><figcaption>Output in 2023</figcaption></figure>", "Output in 2023"),
        ("<p>It holds 10<sup>6</sup> litres of H<sub>2</sub>O.</p>", "It holds 10^6 litres of H2O."),
        ("<table><tr><td>Rate<td>3×10<sup>−4</sup></table>", "| Rate | 3×10^−4 |"),
        ("<p>It opened in 2016<sup><a href=#n>3</a></sup>, on 1<sup>st</sup> May.</p>", "in 2016[3], on 1st May."),
        ("<p>It holds <math><msup><mn>10</mn><mn>9</mn></msup></math> cells.</p>", "It holds 10^9 cells."),
        ("<aside>Key figure: 6 MW installed.</aside>", "Key figure: 6 MW installed."),
        ("<pre>a = 1\n  b = 2</pre>", "a = 1\n  b = 2"),
    ],
)
def test_what_a_claim_may_rest_on_is_kept(markup, line):
    assert line in text_of(f"{MENU}<article><h1>Tides</h1>{ARTICLE}{markup}</article>")


@pytest.mark.parametrize("article", [ARTICLE, f"<p>{PROSE}</p>"], ids=["long", "short"])
@pytest.mark.parametrize(
    "clutter",
    [
        '<section id="comments"><article><p>Zebras told me that all of this is wrong.</p></article></section>',
        '<ol class="comment-list"><li class="comment">Zebras told me that all of this is wrong.</ol>',
        f'<div class="cookie-banner"><p>We use cookies. {"Zebras process your data. " * 200}<button>OK</button></div>',
        "<div>This website uses cookies to feed zebras.</div>",
        "<script>zebras()</script><style>.zebras {}</style>",
        "<footer>Zebras Ltd</footer>",
    ],
    ids=lambda markup: markup[:24],
)
def test_clutter_is_dropped(article, clutter):
    text = text_of(f"{MENU}{clutter}<main>{article}</main>")
    assert PROSE in text
    assert "zebras" not in text.lower()
    assert "Careers" not in text


@pytest.mark.parametrize(
    "body",
    [
        f"<article>{ARTICLE}</article><main><div><span>The barrage cost 40 million.</span></div></main>",
        '<div class="has-cookie-banner"><div id="cookie">We use cookies.</div><p>The barrage cost 40 million.</div>',
        f'<form><div class="with-sidebar">{ARTICLE}<p>The barrage cost 40 million.</p></div></form>',
        '<div class="comment">On this forum I can say it. The barrage cost 40 million.</div>',
        f"<table><tr><td>{MENU}<td>{ARTICLE}The barrage cost 40 million.</table>",
        "</body></html><p>The barrage cost 40 million.</p>",
        '<div id=app></div><script type="application/ld+json">{"articleBody": "The barrage cost 40 million."}</script>',
        "<div>" * 400 + "The barrage cost 40 million.",
    ],
    ids=range(8),
)
def test_the_main_text_survives_odd_markup(body):
    assert "The barrage cost 40 million." in text_of(body)


@pytest.mark.parametrize(
    ("text", "encoding", "meta", "header"),
    [
        (CHINESE + "镕", "gbk", "gb2312", ""),
        (CHINESE, "gbk", "", "gbk"),
        (CHINESE, "gbk", "gbk", "iso-8859-1"),
        (CHINESE, "gbk", "gbk", "utf-8"),
        (CHINESE * 3, "gbk", "", ""),
        (CHINESE, "utf-8", "gbk", ""),
        (CHINESE, "utf-16", "", ""),
        ("潮汐發電量比上年增長百分之五。", "big5", "big5", ""),
        ("The café’s “tidal” menu costs €5.", "cp1252", "iso-8859-1", ""),
        ("The café is by the sea.", "utf-8", "no-such-charset", "hex"),
    ],
)
def test_the_encoding_is_found(text, encoding, meta, header):
    page = html(f"<p>{text}</p>", head=f'<meta charset="{meta}">')
    assert read_document(page.encode(encoding), f"text/html; charset={header}").text == text


@pytest.mark.parametrize(
    ("data", "content_type", "text"),
    [
        (b"If a < b, use <b> tags.\r\nDone.", "text/plain", "If a < b, use <b> tags.\nDone."),
        (b"<p>A bare paragraph.</p>", "", "A bare paragraph."),
        (html().encode(), "text/plain", PROSE),
        (b'{"site": {"name": "\\u6f6e\\ud800", "mw": [1.50]}}', "application/json", "site.name: 潮\nsite.mw: 1.50"),
        (b"<?xml version='1.0'?><r><k>Output</k><v>51 GWh</v></r>", "application/xml", "Output\n51 GWh"),
        (pdf(PROSE), "application/octet-stream", PROSE),
        (pdf(PROSE, password=""), "application/pdf", PROSE),
        (
            pdf(operators="(It holds 10) Tj /F 8 Tf 56 4 Td (6) Tj /F 12 Tf 5 -4 Td ( cells) Tj"),
            "",
            "It holds 10^6 cells",
        ),
        (pdf(operators="(It holds 10) Tj /F 8 Tf 4 Ts (6) Tj /F 12 Tf 0 Ts ( cells) Tj"), "", "It holds 10^6 cells"),
    ],
    ids=range(9),
)
def test_formats(data, content_type, text):
    assert read_document(data, content_type).text == text


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "no text"),
        (html("").encode(), "no text"),
        (pdf(""), "scan"),
        (pdf(password="secret"), "encrypted"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "image"),
        (bytes(range(256)) * 4, "binary"),
    ],
    ids=range(6),
)
def test_what_has_no_text_is_unreadable(data, reason):
    document = read_document(data, "")
    assert (document.status, document.text) == ("unreadable", "")
    assert reason in document.reason


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.html", html(f"<p>{PROSE}</p><p>Subscribe to continue reading.</p>").encode()),
        ("a.pdf", pdf(PROSE)),
        ("a.md", f"<b>Tides</b>\n\n{PROSE}".encode("utf-16")),
        ("a.json", json.dumps({"body": PROSE}).encode()),
    ],
    ids=range(4),
)
def test_a_saved_file_stands_for_its_url(tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    snapshot = read_source_file(tmp_path / name, "https://a.org/x")
    assert (snapshot.url, snapshot.status, snapshot.origin) == ("https://a.org/x", "ok", "user")
    assert PROSE in snapshot.text


@pytest.mark.parametrize(("data", "message"), [(None, "no such file"), (b" ", "no text"), (b"%PDF-1.4 x", "damaged")])
def test_a_saved_file_without_text_is_bad_input(tmp_path, data, message):
    if data is not None:
        (tmp_path / "a.pdf").write_bytes(data)
    with pytest.raises(InputError, match=message):
        read_source_file(tmp_path / "a.pdf", "https://a.org/x")
