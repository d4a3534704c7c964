"""HTTP_PROXY, HTTPS_PROXY, ALL_PROXY and NO_PROXY."""

from contextlib import suppress
from ipaddress import ip_address, ip_network
from urllib.request import getproxies_environment

import httpx

from deepeval_kit.sources.web.guard import split_host
from deepeval_kit.sources.web.target import name_of, port_of


class Proxies:
    def __init__(self) -> None:
        self._by_scheme = getproxies_environment()
        self._exempt = self._by_scheme.get("no", "").replace(",", " ").split()

    def for_url(self, url: httpx.URL) -> str | None:
        proxy = self._by_scheme.get(url.scheme) or self._by_scheme.get("all")
        if not proxy or any(_covers(entry, url) for entry in self._exempt):
            return None
        return proxy if "://" in proxy else f"http://{proxy}"


def _covers(entry: str, url: httpx.URL) -> bool:
    if entry == "*":
        return True
    with suppress(ValueError):
        return ip_address(name_of(url)) in ip_network(entry, strict=False)
    name, port = split_host(entry.lstrip("*."))
    return f".{name_of(url)}".endswith(f".{name}") and port in (None, port_of(url))
