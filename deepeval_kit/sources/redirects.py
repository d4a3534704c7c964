"""What the place where a link ends up says about the link."""

import re
from collections.abc import Sequence

import httpx

from deepeval_kit.sources.failure import PageError
from deepeval_kit.sources.web.target import name_of

_LANGUAGES = "en|zh|cn|de|fr|es|it|pt|ja|jp|ko|kr|ru|nl|us|uk|gb|au|ca|in"
_HOME = re.compile(
    rf"(?:/(?:{_LANGUAGES})(?:[-_][a-z]{{2,4}})?){{0,2}}(?:/(?:index|default|home|homepage)(?:\.\w+)?)?/*", re.I
)
# Short paths such as /about and /welcome are often just other names for the home page.
_HOME_ALIAS = re.compile(r"/(?:about|about-us|welcome|main|start|overview|intro|site|web|portal|[a-z]{2})/?", re.I)
_ERROR_PAGE = re.compile(r"/(?:error[-_/]?)?(?:404|(?:page-?)?not[-_]?found)(?:\.\w+)?/?$", re.I)
_LOG_IN = re.compile(
    r"/(?:log-?[io]n|sign[-_]?in|sso|authwall|servicelogin|wp-login|subscribe|paywall|captcha|consent|cookieabsent)"
    r"(?:\.\w+)?(?:/\w{0,15})?/?$",
    re.I,
)
_LOG_IN_HOSTS = ("login.", "signin.", "sso.", "passport.", "consent.", "guce.")
_PARKING_HOSTS = (
    "sedo.com", "sedoparking.com", "hugedomains.com", "afternic.com", "dan.com", "forsale.godaddy.com",
    "parkingcrew.net", "bodis.com", "buydomains.com",
)  # fmt: skip


def gate_in(chain: Sequence[httpx.URL]) -> PageError | None:
    """`chain` runs from the cited address to the last one."""
    if _is_gate(chain[-1]) and not _is_gate(chain[0]):
        return PageError("blocked", "redirected to a log-in or consent page")
    return None


def dead_end_in(chain: Sequence[httpx.URL]) -> PageError | None:
    *earlier, last = chain
    if not earlier:
        return None
    if _is_parking(last) and not _is_parking(chain[0]):
        return PageError("dead", "redirected to a seller of domains")
    if _ERROR_PAGE.match(last.path) and not _ERROR_PAGE.search(chain[0].path):
        return PageError("dead", "redirected to an error page")
    # A query may name a page, and a link shortener may well point at another site's home page.
    if _HOME.fullmatch(last.path) and not last.query and any(_is_deep_link(url, last) for url in earlier):
        return PageError("dead", "redirected to the home page")
    return None


def _is_gate(url: httpx.URL) -> bool:
    return name_of(url).startswith(_LOG_IN_HOSTS) or bool(_LOG_IN.search(url.path))


def _is_parking(url: httpx.URL) -> bool:
    return name_of(url).removeprefix("www.") in _PARKING_HOSTS


def _is_deep_link(url: httpx.URL, home: httpx.URL) -> bool:
    if _HOME.fullmatch(url.path) or _HOME_ALIAS.fullmatch(url.path) or url.port != home.port:
        return False
    site, home_site = (name_of(each).removeprefix("www.") for each in (url, home))
    return site == home_site or (site.endswith(f".{home_site}") and "/" in url.path.strip("/"))
