"""The workplace whose work is done by a cluster."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from deepeval_kit.judges.llm.client import Client
from deepeval_kit.judges.llm.settings import JudgeSettings
from deepeval_kit.judges.offline import OfflineJudge
from deepeval_kit.run.cluster.dispatch import Cluster
from deepeval_kit.run.cluster.judging import RemoteClient, RemoteOfflineJudge
from deepeval_kit.run.workplace import Workplace
from deepeval_kit.sources.settings import FetchSettings

if TYPE_CHECKING:
    from deepeval_kit.agents.running.options import RunOptions
    from deepeval_kit.run.agent_rows import AgentRun
    from deepeval_kit.run.agent_run_pool import Wanted
    from deepeval_kit.sources.fetch import Tools


class ClusterWorkplace(Workplace):
    is_here = False

    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster

    def client(self, settings: JudgeSettings) -> Client:
        return RemoteClient(settings, self._cluster)

    def offline(self, judge: OfflineJudge, model: str) -> OfflineJudge:
        return RemoteOfflineJudge(judge, model, self._cluster)

    def fetch_tools(self, settings: FetchSettings) -> "Tools":
        from deepeval_kit.run.cluster.fetching import RemoteReaders, RemoteWebClient

        readers = RemoteReaders(settings, self._cluster)
        return RemoteWebClient(settings, self._cluster, readers.wait_for_room), readers

    async def run_agents(
        self,
        wanted: "Sequence[Wanted]",
        options: "RunOptions",
        concurrency: int | None,
        finished: "Callable[[AgentRun], None]",
    ) -> None:
        from deepeval_kit.run.cluster.agents import run_on_workers

        await run_on_workers(self._cluster, wanted, options, concurrency, finished)
