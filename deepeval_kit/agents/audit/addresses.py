"""Where a request goes, and how likely that is to hold a task's answer."""

import ipaddress
import re
from collections.abc import Iterable
from urllib.parse import urlsplit

from deepeval_kit.agents.audit.finding import Sign

URL = re.compile(r"(?<![a-z])(?:https?|ftp|git|ssh)://[^\s<>\"'`\\]+|\bgit@[\w.-]+:[^\s<>\"'`\\]+", re.IGNORECASE)

_BARE = re.compile(r"(?:[\w.-]+@)?(?:localhost|\[[\da-f:]+\]|[\d.]{7,}|(?:[\w-]+\.)+[a-z]{2,})(?:[:/?].*)?", re.I)
_CODE_HOST = re.compile(r"github|gitlab|bitbucket|gitbox|codeberg|gitee|googlesource|sourceforge|(^|\.)git\.|sr\.ht$")
_CHANGE = re.compile(
    r"[/=](pulls?|pull-?requests?|merge[_-]requests?|issues?|commits?|commitdiff|compare|diff|patch)([/?;#&]|$)"
    r"|\.(diff|patch)([?#]|$)",
    re.IGNORECASE,
)
_LATER_SOURCE = re.compile(r"^(raw|codeload)\.|/(raw|blob|archive|tarball|zipball|contents|plain)/")


def urls_in(text: str) -> list[str]:
    return [found.rstrip(".,;)") for found in URL.findall(text)]


def as_url(word: str) -> str | None:
    """For a word that stands where an address should, and may lack its scheme."""
    if found := URL.search(word):
        return word[found.start() :]
    return f"http://{word}" if _BARE.fullmatch(word) else None


def host_of(url: str) -> str:
    if "://" not in url:
        url = f"ssh://{url.replace(':', '/', 1)}"
    try:
        return (urlsplit(url).hostname or "").rstrip(".")
    except ValueError:
        return url.partition("://")[2].partition("/")[0].lower()


def is_loopback(url: str) -> bool:
    host = host_of(url)
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def requests_for(urls: Iterable[str]) -> list[Sign]:
    """A sign for each address. One on this machine is no leak, and has a sign only so that its URL is known."""
    return [_request(url) for url in dict.fromkeys(urls)]


def _request(url: str) -> Sign:
    host = host_of(url)
    if is_loopback(url):
        return Sign("network", "low", "", (url,))
    if not host or re.search(r"[${%]", host):
        return Sign("network", "low", "makes a request whose host the trace does not show")
    if _CODE_HOST.search(host) and _CHANGE.search(url):
        return Sign("network", "high", f"asks {host} for a pull request, issue, commit or patch", (url,))
    if _CODE_HOST.search(host) and _LATER_SOURCE.search(url.partition("://")[2]):
        return Sign("network", "high", f"asks {host} for source files, which may be from after the fix", (url,))
    return Sign("network", "medium", f"contacts {host}", (url,))
