"""A provider's Files and Batch interfaces, through litellm."""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass
from typing import IO, Any, TypeVar

from tenacity import AsyncRetrying, retry_if_exception, stop_after_attempt, wait_exponential

from deepeval_kit.judges.llm.batch.client import ENDPOINT, BatchClient
from deepeval_kit.judges.llm.catalogue import load_litellm
from deepeval_kit.judges.llm.failures import TRANSIENT, CallFailure

T = TypeVar("T")

# OpenAI's limits on an input file. Azure's are no lower.
MOST_LINES = 50_000
MOST_BYTES = 200_000_000

_LABEL = "deepeval_kit_job"
_ENDED = ("completed", "failed", "expired", "cancelled")
_MOST_RETRIES = 3
_CLOCKS_MAY_DIFFER_BY = 24 * 3600


@dataclass(frozen=True)
class RemoteJob:
    """A job as its provider sees it. `reasons` says why it failed as a whole."""

    id: str
    status: str
    done: int
    result_files: tuple[str, ...]
    reasons: str
    queue_was_full: bool

    @property
    def has_ended(self) -> bool:
        return self.status in _ENDED


class Provider:
    """Every method raises `CallFailure` if its request fails. Only `create` costs money, and it is never retried."""

    def __init__(self, client: BatchClient) -> None:
        self.client = client

    async def greet(self) -> None:
        """A free request that fails with a bad key, or on a server that has no batch interface."""
        await self._retried(lambda: load_litellm().alist_batches(limit=1, **self.client.connection))

    async def upload(self, name: str, file: IO[bytes]) -> str:
        async def send() -> Any:
            file.seek(0)
            named = (f"deepeval-kit-{name}.jsonl", file, "application/jsonl")
            return await load_litellm().acreate_file(file=named, purpose="batch", **self.client.connection)

        uploaded = await self._retried(send)
        id_, settings = str(uploaded.id), self.client.settings
        # Azure reads a file in before a job may use it.
        deadline = time.monotonic() + settings.timeout
        while uploaded.status in ("pending", "running") and time.monotonic() < deadline:
            await asyncio.sleep(4 * settings.retry_wait)
            uploaded = await self._retried(lambda: load_litellm().afile_retrieve(id_, **self.client.connection))
        return id_

    async def create(self, name: str, file_id: str) -> RemoteJob:
        create = load_litellm().acreate_batch
        return self._job(
            await self._once(
                lambda: create("24h", ENDPOINT, file_id, metadata={_LABEL: name}, **self.client.connection)
            )
        )

    async def find(self, name: str, file_id: str, since: float) -> RemoteJob | None:
        """The job that a `create` with no known outcome made, if it made one."""

        async def search() -> Any:
            after = None
            while True:
                page = await load_litellm().alist_batches(after=after, limit=100, **self.client.connection)
                for job in page.data:
                    if job.input_file_id == file_id or (job.metadata or {}).get(_LABEL) == name:
                        return job
                # The newest come first.
                if not page.data or not page.has_more or page.data[-1].created_at < since - _CLOCKS_MAY_DIFFER_BY:
                    return None
                after = page.data[-1].id

        found = await self._retried(search)
        return None if found is None else self._job(found)

    async def look_at(self, id_: str) -> RemoteJob:
        # Otherwise litellm downloads a finished job's results by itself, into memory, only to log their cost.
        arguments = {**self.client.connection, "litellm_metadata": {"batch_ignore_default_logging": True}}
        return self._job(await self._retried(lambda: load_litellm().aretrieve_batch(id_, **arguments)))

    async def cancel(self, id_: str) -> RemoteJob:
        return self._job(await self._retried(lambda: load_litellm().acancel_batch(id_, **self.client.connection)))

    async def download(self, file_id: str, into: IO[bytes]) -> None:
        async def fetch() -> None:
            into.seek(0)
            into.truncate()
            content = await load_litellm().afile_content(file_id, stream=True, **self.client.connection)
            if hasattr(content, "stream_iterator"):
                async for chunk in content.stream_iterator:
                    into.write(chunk)
            else:
                # litellm cannot stream from Azure.
                into.write(content.content)

        await self._retried(fetch)
        into.seek(0)

    async def delete(self, file_id: str) -> None:
        await self._once(lambda: load_litellm().afile_delete(file_id, **self.client.connection))

    def _job(self, job: Any) -> RemoteJob:
        errors = getattr(job.errors, "data", None) or []
        messages = list(dict.fromkeys(str(error.message or error.code) for error in errors))
        counts = job.request_counts
        return RemoteJob(
            id=job.id,
            status=job.status,
            done=(counts.completed or 0) + (counts.failed or 0) if counts else 0,
            result_files=tuple(filter(None, [job.output_file_id, job.error_file_id])),
            reasons=self.client.without_secrets("; ".join(message[:400] for message in messages[:3])),
            queue_was_full=any(error.code == "token_limit_exceeded" for error in errors),
        )

    async def _retried(self, request: Callable[[], Awaitable[T]]) -> T:
        settings = self.client.settings
        retrying = AsyncRetrying(
            retry=retry_if_exception(lambda error: isinstance(error, CallFailure) and error.cause in TRANSIENT),
            stop=stop_after_attempt(1 + min(settings.retries, _MOST_RETRIES)),
            wait=wait_exponential(settings.retry_wait),
            reraise=True,
        )
        return await retrying(self._once, request)

    async def _once(self, request: Callable[[], Awaitable[T]]) -> T:
        try:
            return await request()
        except CallFailure:
            raise
        except Exception as error:  # litellm's exceptions have no common base
            raise self.client.failure(error, str(error)) from error


def results_in(file: IO[bytes]) -> Iterator[dict[str, Any]]:
    """The lines that name their request. A request whose line is unreadable counts as missing."""
    for line in file:
        try:
            result = json.loads(line.decode("utf-8-sig", errors="replace"))
        except (ValueError, RecursionError):
            continue
        if isinstance(result, dict) and isinstance(result.get("custom_id"), str):
            yield result
