"""A task's workspace, with its repository if it has one."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from deepeval_kit.agents.running.history import check_out, verify
from deepeval_kit.agents.suite import AgentTask, Prepared, prepared


@contextmanager
def gated(task: AgentTask, seed: int, workspace: Path) -> Iterator[Prepared]:
    """As `prepared`. Set-up could bring later history back, so the gate comes after it too."""
    commit = task.repository and check_out(Path(task.repository.path), task.repository.commit, workspace)
    with prepared(task, seed, workspace) as ready:
        if commit:
            verify(workspace, commit)
        yield ready
