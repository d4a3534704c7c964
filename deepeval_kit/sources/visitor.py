"""Follows one URL to its text: through redirects, and from an abstract to its paper."""

from dataclasses import dataclass, replace

import httpx

from deepeval_kit.sources.failure import PageError
from deepeval_kit.sources.reading.document import Document
from deepeval_kit.sources.reading.readers import Readers
from deepeval_kit.sources.redirects import dead_end_in, gate_in
from deepeval_kit.sources.settings import FetchSettings
from deepeval_kit.sources.web.client import Client, Errand
from deepeval_kit.sources.web.hosts import Allowance
from deepeval_kit.sources.web.robots import Robots
from deepeval_kit.sources.web.target import name_of, parse_target

# A page with more text than this is the paper itself, and HTML keeps tables better than PDF.
_FULL_TEXT = 30_000
_PAPER_LINKS_TRIED = 2


@dataclass(frozen=True)
class Page:
    url: httpx.URL
    document: Document


class Visitor:
    def __init__(self, settings: FetchSettings, client: Client, robots: Robots, readers: Readers) -> None:
        self._settings = settings
        self._client = client
        self._robots = robots
        self._readers = readers

    def new_errand(self) -> Errand:
        return Errand(Allowance(self._settings.deadline), self._settings.retries)

    async def visit(self, url: str) -> Page:
        """A page with text, or a `PageError`."""
        errand = self.new_errand()
        page = await self.follow(parse_target(url), errand)
        if len(page.document.text) < _FULL_TEXT:
            page = await self._with_paper(page, errand)
        return checked(page)

    async def follow(self, url: httpx.URL, errand: Errand) -> Page:
        """The page at the end of the redirects, whose document may have no text."""
        chain, routed = [url], False
        try:
            while len(chain) <= self._settings.max_redirects + 1:
                step = await self._step(chain[-1], errand)
                if isinstance(step, Document):
                    if error := gate_in(chain) or (step.status != "blocked" and not routed and dead_end_in(chain)):
                        raise error
                    return Page(chain[-1], step)
                # /pricing may well have become /#pricing.
                routed = bool(step.partition("#")[2].strip("/!"))
                chain.append(parse_target(step, chain[-1]))
            raise PageError("unreachable", f"more than {self._settings.max_redirects} redirects")
        except PageError as error:
            failure = error if error.status == "refused" else gate_in(chain) or error
            failure.url = str(chain[-1])
            raise failure from None

    async def _step(self, url: httpx.URL, errand: Errand) -> Document | str:
        """The document at the URL, or the address to which it sends the reader."""
        await self._client.routes.check(url)
        await self._robots.check(url)
        reply = await self._client.get(url, errand)
        if reply.location is not None:
            return reply.location
        document = await self._readers.read(reply.body, reply.content_type)
        if document.refresh and not _is_same(document.refresh, url):
            return document.refresh
        return document

    async def _with_paper(self, landing: Page, errand: Errand) -> Page:
        for link in _paper_links(landing)[:_PAPER_LINKS_TRIED]:
            try:
                if _is_same(link, landing.url) or errand.allowance.seconds <= 0:
                    continue
                paper = checked(await self.follow(parse_target(link, landing.url), errand))
            except PageError:
                continue
            # Without access, the link to a PDF tends to lead back to the abstract, or to a shop.
            if paper.document.kind == "pdf" or len(paper.document.text) > 2 * len(landing.document.text) + 2000:
                text = f"{landing.document.text}\n\n{paper.document.text}".strip()
                title = landing.document.title or paper.document.title
                return Page(paper.url, replace(paper.document, text=text, title=title))
        return landing


def checked(page: Page) -> Page:
    if page.document.status != "ok":
        raise PageError(page.document.status, page.document.reason, str(page.url))
    return page


def _is_same(link: str, url: httpx.URL) -> bool:
    return parse_target(link, url) == url


def _paper_links(page: Page) -> list[str]:
    links = list(page.document.paper_links)
    if not links and f".{name_of(page.url)}".endswith(".arxiv.org") and page.url.path.startswith("/abs/"):
        links.append(page.url.path.replace("/abs/", "/pdf/", 1))
    return links
