"""Asks each origin's robots.txt, once."""

import asyncio

import httpx
from protego import Protego

from deepeval_kit.sources.failure import PageError
from deepeval_kit.sources.settings import FetchSettings
from deepeval_kit.sources.web.client import AGENT_NAME, Client, Errand
from deepeval_kit.sources.web.hosts import Allowance
from deepeval_kit.sources.web.shared_work import SharedWork
from deepeval_kit.sources.web.target import origin_of, parse_target

# The least that RFC 9309 asks a client to read and to follow.
_MAX_BYTES = 512_000
_MAX_REDIRECTS = 5
# Longer delays are meant for crawlers of whole sites, and would make a batch take hours.
_MAX_CRAWL_DELAY = 1.0


class Robots:
    def __init__(self, client: Client, settings: FetchSettings) -> None:
        self._client = client
        self._settings = settings
        self._rules: SharedWork[Protego | None] = SharedWork()

    async def check(self, url: httpx.URL) -> None:
        """Raises a `blocked` `PageError` if the page is disallowed. A robots.txt that cannot be had allows all."""
        rules = await self._rules.once(origin_of(url), lambda: self._load(url))
        if rules is not None and not rules.can_fetch(str(url), AGENT_NAME):
            raise PageError("blocked", "robots.txt disallows it")

    async def close(self) -> None:
        await self._rules.cancel()

    async def _load(self, page: httpx.URL) -> Protego | None:
        errand = Errand(Allowance(self._settings.deadline / 3), retries=0, cut_at=_MAX_BYTES)
        url = parse_target("/robots.txt", page)
        try:
            for _ in range(_MAX_REDIRECTS + 1):
                reply = await self._client.get(url, errand)
                if reply.location is None:
                    rules = await asyncio.to_thread(Protego.parse, reply.body.decode("utf-8-sig", "replace"))
                    self._client.host(page).spacing = min(_MAX_CRAWL_DELAY, rules.crawl_delay(AGENT_NAME) or 0)
                    return rules
                url = parse_target(reply.location, url)
        except PageError:
            pass
        return None
