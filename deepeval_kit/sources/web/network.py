"""The two doors to the outside, name look-ups and connections, which tests replace."""

import asyncio
import socket
import ssl
import threading
from collections.abc import Sequence
from concurrent.futures import Future
from functools import cache
from typing import Protocol

import httpx


class Network(Protocol):
    async def resolve(self, name: str) -> Sequence[str]:
        """The name's addresses. Raises `OSError`, as `socket.getaddrinfo` does."""

    async def open_pool(self, proxy: str | None) -> httpx.AsyncBaseTransport:
        """A pool of connections, which will serve one origin only."""


class SystemNetwork:
    async def resolve(self, name: str) -> Sequence[str]:
        found: Future[list[str]] = Future()

        def look_up() -> None:
            if found.set_running_or_notify_cancel():
                try:
                    found.set_result([str(row[4][0]) for row in socket.getaddrinfo(name, None, 0, socket.SOCK_STREAM)])
                except Exception as error:
                    found.set_exception(error)

        # A look-up cannot be cancelled. In the loop's executor, a few hung ones would block the rest, and the exit.
        threading.Thread(target=look_up, daemon=True).start()
        return await asyncio.wrap_future(found)

    async def open_pool(self, proxy: str | None) -> httpx.AsyncBaseTransport:
        # A bare transport, unlike a client, has no cookie jar, reads no .netrc and follows no redirect.
        return await asyncio.to_thread(_open_pool, proxy)


_LOADING = threading.Lock()


def _open_pool(proxy: str | None) -> httpx.AsyncBaseTransport:
    with _LOADING:
        return httpx.AsyncHTTPTransport(verify=_certificates(), proxy=proxy)


@cache
def _certificates() -> ssl.SSLContext:
    return httpx.create_ssl_context()
