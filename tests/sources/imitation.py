"""An imaginary web behind a stubbed resolver and transport. It opens no socket, whatever the guard lets through."""

import asyncio
import inspect
import socket

import httpx

from deepeval_kit.sources import FetchSettings, fetch_all

PUBLIC = "93.184.216.34"
PROSE = "The tidal array off the north coast produced 51 gigawatt-hours in its first six years, the operator said."


def html(body=f"<p>{PROSE}</p>", title="Tidal power", head=""):
    return f"<!doctype html><html><head><title>{title}</title>{head}</head><body>{body}</body></html>"


def reply(body="", status=200, content_type="text/html", **headers):
    """A function that makes the response, since a response can be read only once."""
    data = body.encode() if isinstance(body, str) else body
    named = {"content-type": content_type} | {name.replace("_", "-"): value for name, value in headers.items()}
    return lambda _request: httpx.Response(status, headers=named, stream=httpx.ByteStream(data))


def redirect(location, **headers):
    return reply(status=302, location=location, **headers)


def in_turn(*replies):
    remaining = iter(replies)
    return lambda request: next(remaining)(request)


async def hang(_request):
    await asyncio.Event().wait()


class Web:
    """`pages` maps `host/path` to markup or to a function of the request. `names` overrides what DNS says."""

    def __init__(self, pages=None, names=None):
        self.pages = pages or {}
        self.names = names or {}
        self.requests = []
        self.lookups = []
        self.pools = []

    async def resolve(self, name):
        self.lookups.append(name)
        found = self.names.get(name, [PUBLIC])
        found = found() if callable(found) else found
        if isinstance(found, int):
            raise socket.gaierror(found, "no address")
        return found

    async def open_pool(self, proxy):
        served = []
        self.pools.append((proxy, served))

        async def handle(request):
            served.append(request)
            self.requests.append(request)
            page = self.pages.get(place_of(request), reply(status=404))
            response = (reply(page) if isinstance(page, str) else page)(request)
            return await response if inspect.isawaitable(response) else response

        return httpx.MockTransport(handle)

    @property
    def visited(self):
        return [place for place in map(place_of, self.requests) if not place.endswith("/robots.txt")]

    def fetch(self, *urls, **settings):
        """The snapshots in the order of `urls`. `self.finished` has them in the order of their arrival."""
        self.finished = []
        settings = FetchSettings(**{"backoff": 0.001} | settings)
        self.outcome = asyncio.run(fetch_all(urls, settings, self.finished.append, network=self))
        return sorted(self.finished, key=lambda snapshot: urls.index(snapshot.url))

    def one(self, url, **settings):
        [snapshot] = self.fetch(url, **settings)
        return snapshot


def place_of(request):
    return request.headers["host"] + request.url.raw_path.decode()
