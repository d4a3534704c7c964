"""Where a run's requests, screens and agents are carried out: in this process, or on a cluster."""

import re
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from functools import partial
from typing import TYPE_CHECKING

from deepeval_kit.judges.llm.client import Client
from deepeval_kit.judges.llm.settings import JudgeSettings
from deepeval_kit.judges.offline import OfflineJudge
from deepeval_kit.sources.settings import FetchSettings

if TYPE_CHECKING:
    from deepeval_kit.agents.running.options import RunOptions
    from deepeval_kit.run.agent_rows import AgentRun
    from deepeval_kit.run.agent_run_pool import Wanted
    from deepeval_kit.sources.fetch import Tools

LOCAL = "local"
_ADDRESS = re.compile(r"(?:(?:tcp|tls|wss?|ucxx?)://)?(?:\[[0-9a-fA-F:.]+\]|[\w.-]+):(?P<port>[0-9]{1,5})")


class Workplace:
    """This process. A run imports only the parts that it asks for."""

    is_here = True

    def client(self, settings: JudgeSettings) -> Client:
        return Client(settings)

    def offline(self, judge: OfflineJudge, model: str) -> OfflineJudge:
        return judge

    def fetch_tools(self, settings: FetchSettings) -> "Tools":
        from deepeval_kit.sources.fetch import local_tools

        return local_tools(settings)

    async def run_agents(
        self,
        wanted: "Sequence[Wanted]",
        options: "RunOptions",
        concurrency: int | None,
        finished: "Callable[[AgentRun], None]",
    ) -> None:
        from deepeval_kit.run.agent_run_one import run_one
        from deepeval_kit.run.agent_run_pool import run_all, workers

        await run_all([partial(run_one, *each, options) for each in wanted], workers(concurrency), finished)


HERE = Workplace()


def scheduler_address(given: str | None) -> str | None:
    """None for a local run. Raises `ValueError`, worded as a message and then a remedy."""
    address = LOCAL if given is None else given.strip().rstrip("/")
    if address == LOCAL:
        return None
    if not (match := _ADDRESS.fullmatch(address)) or not 0 < int(match["port"]) < 65536:
        raise ValueError(f"{given!r} is not a Dask scheduler's address. Write it like tcp://HOST:8786, or `{LOCAL}`.")
    return address


@asynccontextmanager
async def workplace(scheduler: str | None, notify: Callable[[str], None]) -> AsyncIterator[Workplace]:
    if scheduler is None:
        yield HERE
        return
    from deepeval_kit.run.cluster.dispatch import cluster_at
    from deepeval_kit.run.cluster.workplace import ClusterWorkplace

    async with cluster_at(scheduler, notify) as cluster:
        yield ClusterWorkplace(cluster)
