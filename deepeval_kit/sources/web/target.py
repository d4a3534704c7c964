"""A cited string as an address that can be requested."""

import re
from urllib.parse import urljoin

import httpx

from deepeval_kit.core.urls import page_key
from deepeval_kit.sources.failure import PageError

_PORTS = {"http": 80, "https": 443}
# httpx rejects 0177.0.0.1 as malformed. With a final dot it passes as a name, and the guard says what it is.
_PADDED_ADDRESS = re.compile(r"^(https?://(?=[\d.]*\b0\d)\d+\.\d+\.\d+\.\d+)(?=[:/?#]|$)", re.IGNORECASE)


def parse_target(url: str, base: httpx.URL | None = None) -> httpx.URL:
    """The URL without credentials or fragment. Raises `PageError` unless it is a well-formed http or https URL."""
    try:
        whole = url.strip() if base is None else urljoin(str(base), url.strip())
        target = httpx.URL(_PADDED_ADDRESS.sub(r"\1.", whole.partition("#")[0]))
        if target.scheme not in _PORTS:
            raise PageError("refused", "only http and https addresses are fetched")
        if not target.host or not 0 < port_of(target) < 65536:
            raise ValueError("no host, or a port out of range")
        return target.copy_with(userinfo=b"")
    except (httpx.InvalidURL, ValueError) as error:
        raise PageError("refused", f"the address is malformed: {error}") from error


def without_tracking(url: str) -> str:
    """The URL without its fragment and the parameters that `page_key` ignores. The rest keeps its spelling."""
    address, _, query = url.strip().partition("#")[0].partition("?")
    kept = "&".join(pair for pair in query.split("&") if page_key(f"?{pair}"))
    return f"{address}?{kept}" if kept else address


def name_of(url: httpx.URL) -> str:
    return url.raw_host.decode("ascii").lower()


def port_of(url: httpx.URL) -> int:
    return _PORTS[url.scheme] if url.port is None else url.port


def origin_of(url: httpx.URL) -> str:
    return f"{url.scheme}://{url.netloc.decode('ascii')}"
