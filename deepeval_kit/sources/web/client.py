"""Sends one guarded request, and repeats it while that may help."""

import asyncio
import ssl
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from importlib.metadata import PackageNotFoundError, version

import httpx

from deepeval_kit.sources.failure import PageError, TransientError
from deepeval_kit.sources.settings import FetchSettings
from deepeval_kit.sources.web.body import ACCEPTED_ENCODINGS, read_body
from deepeval_kit.sources.web.hosts import Allowance, Host
from deepeval_kit.sources.web.network import Network
from deepeval_kit.sources.web.pools import Pools
from deepeval_kit.sources.web.replies import Reply, error_in, is_media
from deepeval_kit.sources.web.routes import Route, Routes
from deepeval_kit.sources.web.target import name_of, origin_of, port_of

AGENT_NAME = "deepeval-kit"
_ACCEPT = "text/html,application/xhtml+xml,application/pdf;q=0.9,text/plain;q=0.8,*/*;q=0.5"
_ERROR_BYTES = 65_536
_ERROR_SECONDS = 2.0
_ADDRESSES_TRIED = 4


@dataclass
class Errand:
    """The state of one page's requests. Cookies go back only to the origin that set them, and end with the page.

    A body is cut short at `cut_at` bytes, if that is set.
    """

    allowance: Allowance
    retries: int
    cut_at: int | None = None
    cookies: dict[str, dict[bytes, bytes]] = field(default_factory=dict)


class Client:
    """`wait_for_room` is awaited before each download, so that unread bodies do not pile up."""

    def __init__(self, settings: FetchSettings, network: Network, wait_for_room: Callable[[], Awaitable[object]]):
        self.routes = Routes(settings, network)
        self._settings = settings
        self._wait_for_room = wait_for_room
        self._pools = Pools(network)
        self._connections = asyncio.Semaphore(settings.connections)
        self._hosts: dict[tuple[str, int], Host] = {}
        self._headers = {"User-Agent": _user_agent(), "Accept": _ACCEPT, "Accept-Encoding": ACCEPTED_ENCODINGS}

    def host(self, url: httpx.URL) -> Host:
        key = name_of(url), port_of(url)
        if key not in self._hosts:
            self._hosts[key] = Host(self._settings, self._connections, self._wait_for_room)
        return self._hosts[key]

    async def get(self, url: httpx.URL, errand: Errand) -> Reply:
        """A redirect or a body. Anything else is a `PageError`."""
        await self.routes.check(url)
        host, backoff = self.host(url), self._settings.backoff
        while True:
            try:
                reply = await self._attempt(url, errand)
                error = error_in(reply)
                host.record_answer(error)
                if error:
                    raise error
                return reply
            except TransientError as error:
                wait = max(backoff, error.retry_after or 0)
                if errand.retries <= 0 or wait >= errand.allowance.seconds:
                    raise
                host.pause(error.retry_after or 0)
            errand.retries -= 1
            errand.allowance.seconds -= wait
            backoff *= 2
            await asyncio.sleep(wait)

    async def close(self) -> None:
        await self.routes.close()
        await self._pools.close()

    async def _attempt(self, url: httpx.URL, errand: Errand) -> Reply:
        route = await self.routes.find(url)
        async with self.host(url).turn(errand.allowance):
            return await self.exchange(url, route, errand)

    async def exchange(self, url: httpx.URL, route: Route, errand: Errand) -> Reply:
        """One request, with no turn taken and no deadline."""
        try:
            async with self._pools.borrow(origin_of(url), route.proxy) as pool:
                response = await self._send(pool, url, route, errand)
                try:
                    self.routes.record_answer(route, response.status_code)
                    _keep_cookies(response.headers, errand.cookies.setdefault(origin_of(url), {}))
                    return Reply(url, response.status_code, response.headers, await self._body(response, errand))
                finally:
                    await response.aclose()
        except (httpx.HTTPError, OSError) as error:
            raise _explain(error) from error

    async def _send(
        self, pool: httpx.AsyncBaseTransport, url: httpx.URL, route: Route, errand: Errand
    ) -> httpx.Response:
        headers = [(b"Host", url.netloc), *((name.encode(), value.encode()) for name, value in self._headers.items())]
        if cookies := errand.cookies.get(origin_of(url)):
            headers.append((b"Cookie", b"; ".join(cookies.values())))
        if route.proxy is not None:
            return await pool.handle_async_request(httpx.Request("GET", url, headers=headers))

        # The checked address goes in the URL, so that no second look-up can give another.
        def pinned(address: object, connect_seconds: float | None) -> httpx.Request:
            extensions = {"sni_hostname": name_of(url).rstrip("."), "timeout": {"connect": connect_seconds}}
            return httpx.Request("GET", url.copy_with(host=str(address)), headers=headers, extensions=extensions)

        *first, last = route.addresses[:_ADDRESSES_TRIED]
        for address in first:
            with suppress(httpx.ConnectError, httpx.ConnectTimeout):
                return await pool.handle_async_request(pinned(address, self._settings.deadline / 6))
        return await pool.handle_async_request(pinned(last, None))

    async def _body(self, response: httpx.Response, errand: Errand) -> bytes:
        if response.status_code >= 400:
            # The status stands even if its explanation never arrives.
            with suppress(httpx.HTTPError, OSError, PageError):
                async with asyncio.timeout(min(_ERROR_SECONDS, errand.allowance.seconds / 4)):
                    return await read_body(response, _ERROR_BYTES, cut=True)
        if response.status_code >= 300 or is_media(response.headers):
            return b""
        return await read_body(response, errand.cut_at or self._settings.max_bytes, cut=errand.cut_at is not None)


def _user_agent() -> str:
    try:
        product = f"{AGENT_NAME}/{version(AGENT_NAME)}"
    except PackageNotFoundError:
        product = AGENT_NAME
    return f"{product} (citation checker; reads only cited pages)"


def _keep_cookies(headers: httpx.Headers, jar: dict[bytes, bytes]) -> None:
    for name, value in headers.raw:
        if name.lower() == b"set-cookie" and b"=" in (pair := value.partition(b";")[0].strip()):
            jar[pair.partition(b"=")[0]] = pair


def _explain(error: Exception) -> PageError:
    cause: BaseException = error
    while (deeper := cause.__cause__ or cause.__context__) is not None and not isinstance(cause, ssl.SSLError):
        cause = deeper
    if isinstance(cause, ssl.SSLCertVerificationError):
        return PageError("unreachable", f"TLS failed: {cause.verify_message}")
    if isinstance(cause, ssl.SSLError) and cause.reason:
        return PageError("unreachable", f"TLS failed: {cause.reason}")
    if isinstance(error, httpx.ProxyError):
        return TransientError("unreachable", f"the proxy could not connect: {error}")
    if isinstance(error, httpx.ConnectError):
        refused = isinstance(cause, ConnectionRefusedError)
        return TransientError("unreachable", "the connection was refused" if refused else "could not connect")
    return TransientError("unreachable", f"the connection failed: {str(error) or type(error).__name__}")
