"""Finds a page in the Wayback Machine, through its availability API."""

import json
import re
from urllib.parse import urlencode

from deepeval_kit.sources.failure import PageError
from deepeval_kit.sources.settings import FetchSettings
from deepeval_kit.sources.visitor import Page, Visitor, checked
from deepeval_kit.sources.web.client import Client
from deepeval_kit.sources.web.target import name_of, parse_target

_CAPTURE = re.compile(r"/web/(\d{4})(\d\d)(\d\d)\d{0,6}(?=/)")
_MAX_ANSWER_BYTES = 65_536


async def find_archived(url: str, settings: FetchSettings, client: Client, visitor: Visitor) -> tuple[Page, str]:
    """The capture nearest to `settings.as_of`, and its date. Raises `PageError` if none can be read."""
    page, guard = parse_target(url), client.routes.guard
    if guard.allows(page) and not guard.allows(parse_target(settings.wayback_api)):
        raise PageError("unreachable", "not asked about a private host")
    query = {"url": str(page)}
    if settings.as_of:
        query["timestamp"] = f"{settings.as_of:%Y%m%d}"
    api = parse_target(f"{settings.wayback_api}?{urlencode(query)}")
    errand = visitor.new_errand()
    errand.cut_at = _MAX_ANSWER_BYTES
    address = _closest((await client.get(api, errand)).body)
    if not (capture := _CAPTURE.search(address)):
        raise PageError("unreachable", "no capture")
    # `id_` asks for the page as it was captured, without the archive's toolbar.
    target = parse_target(f"{address[: capture.end()]}id_{address[capture.end() :]}")
    if not f".{name_of(target)}".endswith(f".{name_of(api)}"):
        raise PageError("unreachable", "the capture is on another host")
    if api.scheme == "https":
        target = target.copy_with(scheme="https")
    return checked(await visitor.follow(target, visitor.new_errand())), "-".join(capture.groups())


def _closest(answer: bytes) -> str:
    try:
        closest = json.loads(answer)["archived_snapshots"].get("closest")
        usable = closest and closest["available"] and str(closest.get("status", "200")) == "200"
        return str(closest["url"]) if usable else ""
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise PageError("unreachable", "its answer could not be read") from error
