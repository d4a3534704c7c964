"""Fetches a batch of cited URLs."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack
from dataclasses import replace

from deepeval_kit.core.errors import DeepevalKitError
from deepeval_kit.core.source import Snapshot
from deepeval_kit.core.together import together
from deepeval_kit.core.urls import page_key
from deepeval_kit.sources.failure import PageError, UnknownNameError
from deepeval_kit.sources.reading.readers import Readers
from deepeval_kit.sources.settings import FetchOutcome, FetchSettings
from deepeval_kit.sources.snapshots import snapshot_of_error, snapshot_of_text
from deepeval_kit.sources.visitor import Page, Visitor
from deepeval_kit.sources.wayback import find_archived
from deepeval_kit.sources.web.client import Client
from deepeval_kit.sources.web.network import Network, SystemNetwork
from deepeval_kit.sources.web.robots import Robots
from deepeval_kit.sources.web.target import without_tracking

_SPELLINGS_TRIED = 3
_STARTS_AT_ONCE = 50

Tools = tuple[Client, Readers]


def local_tools(settings: FetchSettings, network: Network | None = None) -> Tools:
    readers = Readers(settings)
    return Client(settings, network or SystemNetwork(), readers.wait_for_room), readers


async def fetch_all(
    urls: Sequence[str],
    settings: FetchSettings,
    on_snapshot: Callable[[Snapshot], None],
    *,
    network: Network | None = None,
    tools: Tools | None = None,
) -> FetchOutcome:
    """Call `on_snapshot` once for each distinct page, as soon as its status is certain.

    A snapshot's `url` is the first one given for its page. No URL or server makes this raise; an exception from
    `on_snapshot` ends the fetch and is raised as itself. `tools` replace the local ones, and are closed too.
    """
    pages: dict[str, list[str]] = {}
    for url in urls:
        pages.setdefault(page_key(url), []).append(url)
    async with AsyncExitStack() as cleanup:
        client, readers = tools or local_tools(settings, network)
        cleanup.push_async_callback(readers.close)
        cleanup.push_async_callback(client.close)
        robots = Robots(client, settings)
        cleanup.push_async_callback(robots.close)
        batch = _Batch(settings, client, Visitor(settings, client, robots, readers), on_snapshot, len(pages))
        await together(batch.settle(spellings) for spellings in pages.values())
    return FetchOutcome(network_down=client.routes.evidence.network_down)


class _Batch:
    def __init__(
        self,
        settings: FetchSettings,
        client: Client,
        visitor: Visitor,
        on_snapshot: Callable[[Snapshot], None],
        pages: int,
    ) -> None:
        self._settings = settings
        self._client = client
        self._visitor = visitor
        self._on_snapshot = on_snapshot
        self._unvisited = pages
        self._evidence_in = asyncio.Event()
        self._starts = asyncio.Semaphore(_STARTS_AT_ONCE)
        self._stopped = False

    async def settle(self, spellings: list[str]) -> None:
        # Thousands of pages that start in one turn of the loop would stall it.
        async with self._starts:
            await asyncio.sleep(0)
        url, found = spellings[0], await self._visit_any(spellings)
        self._unvisited -= 1
        if not self._unvisited or self._client.routes.evidence.dns_proven:
            self._evidence_in.set()
        if isinstance(found, Page):
            snapshot = snapshot_of_text(url, found.document, str(found.url))
        else:
            snapshot = snapshot_of_error(url, await self._weigh(found))
            if self._settings.wayback and snapshot.status in ("dead", "blocked", "unreachable"):
                snapshot = await self._from_archive(snapshot)
        # Other pages may finish between a callback's failure and their cancellation.
        if not self._stopped:
            self._stopped = True
            self._on_snapshot(snapshot)
            self._stopped = False

    async def _visit_any(self, spellings: list[str]) -> Page | PageError:
        """One report's slip, such as a missing `www.`, must not make the page dead for those that spelt it right."""
        first, *others = list(dict.fromkeys(map(without_tracking, spellings)))[:_SPELLINGS_TRIED]
        found = await self._visit(first)
        for other in others:
            if isinstance(found, UnknownNameError) or (isinstance(found, PageError) and found.status == "dead"):
                found = await self._visit(other)
        return found

    async def _visit(self, url: str) -> Page | PageError:
        try:
            return await self._visitor.visit(url)
        except PageError as error:
            return error
        except DeepevalKitError:
            raise
        except Exception as error:
            return _unforeseen(error)

    async def _weigh(self, error: PageError) -> PageError:
        """An unknown name is dead only once another name has led to a public host that answered."""
        if isinstance(error, UnknownNameError):
            await self._evidence_in.wait()
            if self._client.routes.evidence.dns_proven and await self._client.routes.still_unknown(error.name):
                return PageError("dead", f"the name {error.name} does not exist", error.url)
        return error

    async def _from_archive(self, live: Snapshot) -> Snapshot:
        try:
            page, day = await find_archived(without_tracking(live.url), self._settings, self._client, self._visitor)
        except DeepevalKitError:
            raise
        except Exception as error:
            failure = error if isinstance(error, PageError) else _unforeseen(error)
            return snapshot_of_error(
                live.url, PageError(live.status, f"{live.reason}; Wayback Machine: {failure.reason}", live.final_url)
            )
        archived = snapshot_of_text(live.url, page.document, str(page.url))
        reasons = (f"captured {day}", archived.reason, f"the live page is {live.status}: {live.reason}")
        return replace(archived, origin="wayback", reason="; ".join(filter(None, reasons)))


def _unforeseen(error: Exception) -> PageError:
    """Libraries raise more than they document, and one page must not end a batch."""
    return PageError("unreachable", f"{type(error).__name__}: {error}")
