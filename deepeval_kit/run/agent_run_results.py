"""What `agent run` returns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any

from deepeval_kit.agents.layers.roll_up import RollUp, RunResult, roll_up
from deepeval_kit.agents.layers.scoring import METRICS


@dataclass(frozen=True)
class AgentRuns:
    """Each arm's runs, by domain, task and seed. `started` counts those made now; the rest were in the database."""

    systems: Mapping[str, Sequence[RunResult]]
    db: Path
    started: int
    rescored: int
    isolated: bool

    @property
    def runs(self) -> list[RunResult]:
        return [run for runs in self.systems.values() for run in runs]

    @property
    def errors(self) -> list[RunResult]:
        return [run for run in self.runs if run.fault]

    def overall(self, system: str) -> RollUp:
        return roll_up(self.systems[system])

    def by_task(self, system: str) -> list[list[RunResult]]:
        return [list(runs) for _, runs in groupby(self.systems[system], lambda run: run.id)]

    def as_json(self) -> dict[str, Any]:
        """The top level describes the first arm. `systems` has every arm, in the same form."""
        systems = {name: self._system(name) for name in self.systems}
        counts = {"started": self.started, "reused": len(self.runs) - self.started, "rescored": self.rescored}
        return {**next(iter(systems.values())), "systems": systems, **counts, "isolated": self.isolated}

    def _system(self, name: str) -> dict[str, Any]:
        return {"system": name, **self.overall(name).as_json(), "tasks": list(map(_task, self.by_task(name)))}


def _task(runs: Sequence[RunResult]) -> dict[str, Any]:
    """Its scores are means over its seeds."""
    means, own = roll_up(runs), ("seed", *METRICS, "fault", "crashed", "metrics")
    return {
        **{name: getattr(runs[0], name) for name in ("id", "domain", "difficulty")},
        **{name: getattr(means, name) for name in METRICS},
        "runs": [{name: getattr(run, name) for name in own} for run in runs],
    }
