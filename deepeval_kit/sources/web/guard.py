"""Keeps an untrusted report from reaching the user's own machine and network."""

import re
import socket
from collections.abc import Iterable, Sequence
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

import httpx

from deepeval_kit.sources.failure import PageError
from deepeval_kit.sources.web.target import name_of, port_of

Address = IPv4Address | IPv6Address

_NAT64 = ip_network("64:ff9b::/96")
_GLOBAL_UNICAST = ip_network("2000::/3")
# Not public, though some versions of Python say so. The last is Azure's platform endpoint.
_SPECIAL = [ip_network(block) for block in ("192.0.0.0/24", "192.88.99.0/24", "3fff::/20", "168.63.129.16/32")]
_NUMERIC = re.compile(r"(?:(?:0x[0-9a-f]*|\d+)\.){0,3}(?:0x[0-9a-f]*|\d+)")
_LOCAL_SUFFIXES = (".local", ".localdomain", ".internal", ".lan", ".home.arpa", ".corp", ".intranet")
_HOST_AND_PORT = re.compile(r"(?:\[(?P<bracketed>.+)\]|(?P<plain>[^:]+))(?::(?P<port>[0-9]+))?")


def is_public(address: Address) -> bool:
    """An IPv6 address that carries an IPv4 one is judged by that."""
    if isinstance(address, IPv6Address):
        carried = IPv4Address(address.packed[-4:]) if address in _NAT64 else address.ipv4_mapped or address.sixtofour
        if carried is not None:
            return is_public(carried)
        if address not in _GLOBAL_UNICAST or address.teredo:
            return False
    return address.is_global and not address.is_multicast and not any(address in block for block in _SPECIAL)


def literal_address(name: str) -> Address | None:
    """The address that a host name spells, in decimal, octal and hexadecimal forms too."""
    with suppress(ValueError):
        return ip_address(name)
    if _NUMERIC.fullmatch(name := name.removesuffix(".")):
        try:
            return IPv4Address(socket.inet_aton(name))
        except OSError:
            raise PageError("refused", f"the address is malformed: {name}") from None
    return None


def split_host(entry: str) -> tuple[str, int | None]:
    """The name and port in `name`, `name:80`, `::1`, `[::1]:80` or a URL."""
    host = entry.strip().lower().rpartition("://")[2].partition("/")[0]
    if match := _HOST_AND_PORT.fullmatch(host):
        return _canonical(match["bracketed"] or match["plain"]), int(match["port"]) if match["port"] else None
    return _canonical(host), None


def _canonical(name: str) -> str:
    with suppress(ValueError):
        return str(ip_address(name))
    with suppress(UnicodeError):
        name = name.encode("idna").decode()
    return name.removesuffix(".")


class Guard:
    """Each check raises a `refused` `PageError`, unless the user allowed the URL's host."""

    def __init__(self, allow_hosts: Iterable[str]) -> None:
        self._allowed = {split_host(entry) for entry in allow_hosts}

    def allows(self, url: httpx.URL) -> bool:
        # By the name in the URL: allowing an address must not admit every name that a stranger points at it.
        name = _canonical(name_of(url))
        return (name, None) in self._allowed or (name, port_of(url)) in self._allowed

    def check_name(self, url: httpx.URL) -> None:
        """What can be told before any look-up."""
        name = name_of(url)
        if (address := literal_address(name)) is not None:
            self.check_addresses(url, [address])
        elif f".{name}".rstrip(".").endswith(".localhost"):
            self._refuse(url, f"{name} is this machine")

    def check_addresses(self, url: httpx.URL, addresses: Sequence[Address]) -> None:
        for address in addresses:
            if not is_public(address):
                self._refuse(url, f"{address} is not a public address")

    def check_unresolved(self, url: httpx.URL) -> None:
        """For a name that only the proxy will resolve."""
        name = name_of(url).rstrip(".")
        if "." not in name or name.endswith(_LOCAL_SUFFIXES):
            self._refuse(url, f"{name} is a name on a local network")

    def _refuse(self, url: httpx.URL, reason: str) -> None:
        if not self.allows(url):
            raise PageError("refused", f"{reason}; --allow-host {url.netloc.decode('ascii')} permits it")
