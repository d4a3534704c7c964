"""One pool of connections for each origin.

Requests name an address, not a host. A shared pool would give one name's TLS connection to another name at the same
address, with no check of the certificate.
"""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import httpx

from deepeval_kit.sources.failure import PageError
from deepeval_kit.sources.web.network import Network

# Idle connections hold file descriptors, of which macOS gives a process 256.
_IDLE_POOLS = 16


class Pools:
    def __init__(self, network: Network) -> None:
        self._network = network
        self._pools: dict[str, httpx.AsyncBaseTransport] = {}
        self._users: Counter[str] = Counter()
        self._opening = asyncio.Lock()

    @asynccontextmanager
    async def borrow(self, origin: str, proxy: str | None) -> AsyncIterator[httpx.AsyncBaseTransport]:
        self._users[origin] += 1
        try:
            if origin not in self._pools:
                await self._open(origin, proxy)
            yield self._pools[origin]
        finally:
            self._users[origin] -= 1

    async def close(self) -> None:
        while self._pools:
            await self._pools.popitem()[1].aclose()

    async def _open(self, origin: str, proxy: str | None) -> None:
        async with self._opening:
            if origin in self._pools:
                return
            for idle in [other for other in self._pools if not self._users[other]][:-_IDLE_POOLS]:
                if not self._users[idle]:
                    await self._pools.pop(idle).aclose()
            try:
                self._pools[origin] = await self._network.open_pool(proxy)
            except ImportError as error:
                raise PageError("unreachable", "a SOCKS proxy needs the package socksio") from error
            except (ValueError, httpx.InvalidURL) as error:
                # The error's own words may hold the proxy's password.
                raise PageError("unreachable", "the proxy's address in the environment is malformed") from error
