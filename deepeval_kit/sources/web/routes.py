"""Decides where a request goes: to addresses that the guard has checked, or to the user's proxy."""

import asyncio
import socket
from dataclasses import dataclass
from ipaddress import ip_address

import httpx

from deepeval_kit.sources.failure import PageError, UnknownNameError
from deepeval_kit.sources.settings import FetchSettings
from deepeval_kit.sources.web.guard import Address, Guard, is_public, literal_address
from deepeval_kit.sources.web.network import Network
from deepeval_kit.sources.web.proxies import Proxies
from deepeval_kit.sources.web.shared_work import SharedWork
from deepeval_kit.sources.web.target import name_of

_NO_SUCH_NAME = {socket.EAI_NONAME, getattr(socket, "EAI_NODATA", socket.EAI_NONAME)}
_LOOKUPS_AT_ONCE = 32


@dataclass(frozen=True)
class Route:
    """`addresses` is empty only behind a proxy. `named`: the user's own DNS supplied them."""

    addresses: tuple[Address, ...]
    proxy: str | None
    public: bool
    named: bool


@dataclass
class Evidence:
    """What has been seen of whether the network works."""

    public_tried: bool = False
    public_answered: bool = False
    dns_proven: bool = False

    @property
    def network_down(self) -> bool:
        return self.public_tried and not self.public_answered

    def add(self, other: "Evidence") -> None:
        self.public_tried |= other.public_tried
        self.public_answered |= other.public_answered
        self.dns_proven |= other.dns_proven


class Routes:
    def __init__(self, settings: FetchSettings, network: Network) -> None:
        self._settings = settings
        self._network = network
        self.guard = Guard(settings.allow_hosts)
        self._proxies = Proxies()
        self._lookups: SharedWork[tuple[Address, ...] | PageError] = SharedWork()
        self._lookup_slots = asyncio.Semaphore(_LOOKUPS_AT_ONCE)
        self.evidence = Evidence()

    async def check(self, url: httpx.URL) -> None:
        """Raises `PageError` if there is no route, or none that the guard allows."""
        await self.find(url)

    async def find(self, url: httpx.URL) -> Route:
        self.guard.check_name(url)
        name, proxy = name_of(url), self._proxies.for_url(url)
        literal = literal_address(name)
        found = (literal,) if literal is not None else await self._lookups.once(name, lambda: self._look_up(name))
        if isinstance(found, PageError):
            if proxy is not None:
                self.guard.check_unresolved(url)
            public = not self.guard.allows(url)
            self.evidence.public_tried |= public
            if proxy is not None:
                return Route((), proxy, public, named=False)
            raise UnknownNameError(name) if isinstance(found, UnknownNameError) else PageError(*found.args)
        self.guard.check_addresses(url, found)
        public = all(map(is_public, found))
        self.evidence.public_tried |= public
        return Route(found, proxy, public, named=literal is None)

    def record_answer(self, route: Route, status_code: int) -> None:
        # A proxy that cannot get out answers with errors of its own.
        if route.public and (route.proxy is None or status_code < 400 or status_code in (404, 410)):
            self.evidence.public_answered = True
            self.evidence.dns_proven |= route.named

    async def still_unknown(self, name: str) -> bool:
        """Asks again, since the network may have been down the first time."""
        return isinstance(await self._lookups.once((name, "again"), lambda: self._look_up(name)), UnknownNameError)

    async def close(self) -> None:
        await self._lookups.cancel()

    async def _look_up(self, name: str) -> tuple[Address, ...] | PageError:
        for _ in range(1 + min(self._settings.retries, 1)):
            try:
                async with self._lookup_slots, asyncio.timeout(self._settings.deadline / 3):
                    found = dict.fromkeys(map(ip_address, await self._network.resolve(name)))
            except UnicodeError:
                return PageError("refused", f"the address is malformed: {name}")
            except OSError as error:
                if isinstance(error, socket.gaierror) and error.errno in _NO_SUCH_NAME:
                    return UnknownNameError(name)
            else:
                # IPv4 first: many machines have an IPv6 address and no route for it.
                return tuple(sorted(found, key=lambda address: address.version)) or UnknownNameError(name)
        return PageError("unreachable", f"DNS gave no answer for {name}")
