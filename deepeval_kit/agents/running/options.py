"""What is the same for every run of one command."""

from dataclasses import dataclass
from pathlib import Path

from deepeval_kit.agents.layers import Rules
from deepeval_kit.agents.running.isolation import Isolation
from deepeval_kit.agents.suite import AgentTask

DEFAULT_SECONDS = 1800.0


@dataclass(frozen=True)
class RunOptions:
    """`secrets` are the paths that hold answers or results. The agent's environment never names them.

    Without `rules`, the built-in ones apply.
    """

    timeout: float | None = None
    keep: Path | None = None
    isolation: Isolation | None = None
    secrets: tuple[Path, ...] = ()
    rules: Rules | None = None

    def seconds_for(self, task: AgentTask) -> float:
        """For all of a task's turns together."""
        return self.timeout or task.timeout or DEFAULT_SECONDS
