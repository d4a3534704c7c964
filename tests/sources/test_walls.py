import gzip

import pytest

from deepeval_kit.sources.reading.formats import read_document
from tests.real_data import real_data
from tests.sources.imitation import PROSE, html

SITE = '<header><nav><a href="/">Home</a> <a href="/login">Log in</a></nav></header>{}<footer>© Example Ltd</footer>'
SCRIPT = "<script src=app.js></script>"
TEASERS = "".join(
    f'<li><a href="/{n}">Ten things to know about the tides, part {n} of our series</a>' for n in range(40)
)
EXPLANATION = (
    "<p>Servers send this response when no resource matches the path. Browsers then show a message such as "
    '"The page you requested could not be found". A 2024 study found that 38% of older pages had vanished.</p>'
)

WALLS = {
    "dead": [
        ("404 Not Found", "<h1>Not Found</h1><p>The requested URL /a was not found on this server.</p>"),
        ("Page not found | Example News", f"<main><h1>Oops!</h1><p>Try the search box.</p><ul>{TEASERS}</ul></main>"),
        ("Example", "<h1>Oops! That page can’t be found.</h1><p>It looks like nothing was found at this location.</p>"),
        ("Example", "<p>Sorry, we couldn't find the page you were looking for. Go back to the homepage.</p>"),
        ("Example", "<h1>404</h1><p>This page has swum away.</p>" + SCRIPT),
        ("Error", "<h1>Error 404 - Page Not Found</h1><p>The page you are looking for might have been removed, had "
         "its name changed, or is temporarily unavailable.</p>"),
        ("Example", "<h1>Sorry, this page isn't available</h1><p>The link you followed may be broken.</p>"),
        ("页面不存在_示例网", "<p>抱歉，您访问的页面不存在或已被删除。</p><p>5秒后返回首页</p>"),
        ("示例网", "<p>很抱歉，您要访问的页面不存在！</p>"),
        ("tides.example", "<h1>tides.example is for sale!</h1><p>Buy this domain today. Make an offer.</p>"),
        ("tides.example", "<p>This domain may be for sale. Related searches: boats, insurance.</p>"),
    ],
    "blocked": [
        ("Just a moment...", "<noscript>Enable JavaScript and cookies to continue</noscript>" + SCRIPT),
        ("Example", "<p>Verifying you are human. This may take a few seconds.</p><p>Ray ID: 8a1b2c</p>"),
        ("Access Denied", "<p>You don't have permission to access this page on this server.</p>"),
        ("Example", '<script src="https://ct.captcha-delivery.com/c.js"></script>'),
        ("百度安全验证", "<p>请完成下方验证后继续操作</p>"),
        ("Tides", f"<article><h1>Tides</h1><p>{PROSE}</p><p>Subscribe to continue reading.</p></article>"),
        ("Tides", f'<h1>Tides</h1><p>{PROSE}</p><div class="paywall modal">Subscribe now to read the full story</div>'),
        ("Tides", "<h1>Tides</h1><p>This article is for subscribers only. Already a subscriber? Sign in.</p>"),
        ("潮汐", "<p>潮汐能发电量增长。</p><p>登录后查看全文</p>"),
        ("Sign in - Example", "<form><label>Email</label><input><input type=password><button>Go</button></form>"),
        ("Before you continue", "<h1>Before you continue to Example</h1><p>We use cookies and data to deliver "
         "services, track outages and measure engagement.</p><button>Accept all</button>"),
        ("Example", '<div id="consent"><p>We value your privacy. We use cookies.</p><button>Accept all</button></div>'),
    ],
    "unreadable": [
        ("App", "<noscript>You need to enable JavaScript to run this app.</noscript><div id=root></div>" + SCRIPT),
        ("App", "<div>Loading…</div>" + SCRIPT),
        ("App", "<p>JavaScript is disabled in your browser. Please enable JavaScript to proceed.</p>"),
    ],
    "unreachable": [("503 Service Unavailable", "<h1>Service Unavailable</h1><p>Please try again later.</p>")],
    "ok": [
        ("Notice", "<p>The ferry is cancelled.</p>" + SCRIPT),
        ("通知", "<p>渡轮今日停航。</p>" + SCRIPT),
        ("Prices", "<div>Loading…</div><p>Adults: £12</p>" + SCRIPT),
        ("Notice", "<div>We use cookies to improve this site.</div><p>You can board from pier two.</p>"),
        ("Notice", f"<noscript>Please enable JavaScript.</noscript><p>{PROSE}</p><div class=g-recaptcha></div>"),
        ("404 Not Found - HTTP | Web Docs", f"<h1>404 Not Found</h1>{EXPLANATION}"),
        ("How to fix a 404 Not Found error", "<p>Check your link. Try your search box.</p>"),
        ("Page not found: the rise of link rot", EXPLANATION),
        ("Flight 404", "<h1>Flight 404</h1><p>The wreck was not found until 1991.</p>"),
        ("404", "<h1>404</h1><p>Year 404 was a leap year starting on Friday of the Julian calendar.</p>"),
        ("CAPTCHA", '<h1>CAPTCHA</h1><p>A test that says "verify you are human" came to AltaVista in 1997.</p>'),
        ("Access denied", "<h1>Access denied</h1><p>Disabled voters were turned away at 14 polling places in May.</p>"),
        ("Paywalls", '<p>Half of the papers now show "subscribe to continue reading" after three articles.</p>'),
        ("Domains", f"<p>voice.com is for sale. {PROSE} {PROSE}</p>"),
        ("Tides", f"<p>{PROSE}</p><p>Subscribe to our newsletter. Log in to comment.</p>"),
        ("Tides", f"<p>{PROSE}</p><div>Sorry, this content is no longer available.</div>"),
        ("如何处理404错误", "<p>页面不存在时，服务器返回404状态码。</p>"),
        ("Help", "<p>The page cannot be found if the server has been renamed.</p>"),
    ],
}  # fmt: skip


@pytest.mark.parametrize("frame", ["{}", SITE], ids=["bare", "framed"])
@pytest.mark.parametrize(
    ("status", "title", "body"),
    [(status, *page) for status, pages in WALLS.items() for page in pages],
    ids=lambda value: value[:25],
)
def test_a_wall_is_told_from_content(status, title, body, frame):
    document = read_document(html(frame.format(body), title).encode(), "text/html")
    assert document.status == status
    assert bool(document.text) == (status == "ok") != bool(document.reason)


def test_an_abstract_outlives_the_paywall_beside_it():
    body = f"<p>{PROSE * 4}</p><p>Log in to access this article.</p>"
    page = html(body, head='<meta name="citation_title" content="Tides">')
    assert read_document(page.encode(), "text/html").status == "ok"


def test_real_articles_are_ok():
    pages = {path.name: gzip.decompress(path.read_bytes()) for path in real_data("pages").glob("*.html.gz")}
    assert pages
    assert [name for name, data in pages.items() if read_document(data, "text/html").status != "ok"] == []
