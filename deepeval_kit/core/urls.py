"""Telling whether two URLs lead to the same page."""

import re
from urllib.parse import unquote, urlsplit

_TRACKING = re.compile(
    r"utm_\w*|gclid|gclsrc|gad_source|gbraid|wbraid|dclid|fbclid|msclkid|msockid|yclid|igshid|srsltid"
    r"|mc_cid|mc_eid|mkt_tok|_hsenc|_hsmi|_ga|_gl|ref_src|spm|spm_id_from|vd_source",
    re.IGNORECASE,
)
_DEFAULT_PORTS = {"http": ":80", "https": ":443"}


def page_key(url: str) -> str:
    """A key that is equal for two URLs of one page. It is for comparing, not for fetching, and never raises.

    Ignored: the fragment, tracking parameters, the order of parameters, http against https, `www.`, a default port,
    the host's case, percent-encoding and a final slash. A fragment that is a route (`#/a`, `#!a`) names a page,
    and is kept.
    """
    try:
        parts = urlsplit(url.strip())
    except ValueError:
        return url.strip().partition("#")[0]
    host = parts.netloc.lower().removesuffix(_DEFAULT_PORTS.get(parts.scheme, "")).removeprefix("www.")
    path = unquote(parts.path).rstrip("/")
    if host in ("doi.org", "dx.doi.org"):
        host, path = "doi.org", path.lower()
    scheme = "" if parts.scheme in ("", *_DEFAULT_PORTS) else f"{parts.scheme}://"
    kept = [pair for pair in parts.query.split("&") if pair and not _TRACKING.fullmatch(pair.partition("=")[0])]
    query = "&".join(sorted(map(unquote, kept)))
    route = parts.fragment.partition(":~:")[0]
    return (
        scheme + host + path + (f"?{query}" if query else "") + (f"#{route}" if route[1:] and route[0] in "/!" else "")
    )
