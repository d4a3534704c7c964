"""Which runs are already in the database, and their scoring afresh when only the rules have changed."""

from typing import Literal

from deepeval_kit.agents.checks.outcome import Checked, Structure
from deepeval_kit.agents.layers import Rules, score_layers
from deepeval_kit.agents.suite import AgentTask
from deepeval_kit.run.agent_rows import AgentRun, RunResult, save_run, stored_runs, stored_trace
from deepeval_kit.run.agent_run_one import scoring_recipe
from deepeval_kit.store.agent_runs import stored_records
from deepeval_kit.store.database import Database
from deepeval_kit.store.scores import current_scores

Rerun = Literal["errors", "crashes", "all"]


class EarlierRuns:
    def __init__(self, database: Database, rules: Rules, rerun: Rerun) -> None:
        self._database, self._rules, self._rerun = database, rules, rerun
        self._results = {(run.id, run.system, run.seed): run for run in stored_runs(database)}
        self._records = {(record.task, record.system, record.seed): record for record in stored_records(database)}
        self.rescored = 0

    def result(self, task: AgentTask, system: str, seed: int, running_recipe: str) -> RunResult | None:
        """None if the agent has to be run."""
        earlier = self._results.get((task.id, system, seed))
        if earlier is None or earlier.fault or self._rerun == "all" or (earlier.crashed and self._rerun == "crashes"):
            return None
        if earlier.recipe.partition(".")[0] != running_recipe:
            return None
        recipe = f"{running_recipe}.{scoring_recipe(self._rules)}"
        return earlier if earlier.recipe == recipe else self._rescore(task, earlier, recipe)

    def _rescore(self, task: AgentTask, earlier: RunResult, recipe: str) -> RunResult:
        key = (task.id, earlier.system, earlier.seed)
        structure, trace = self._structure(*key), stored_trace(self._database, *key)
        run = AgentRun(
            task,
            earlier.system,
            earlier.seed,
            layers=score_layers(self._rules, task, structure, trace, crashed=earlier.crashed),
            structure=structure,
            trace=trace,
            messages=self._records[key].messages,
            replies=self._records[key].replies,
            recipe=recipe,
            seconds=earlier.metrics.get("seconds"),
        )
        self.rescored += 1
        return save_run(self._database, run)

    def _structure(self, task: str, system: str, seed: int) -> Structure:
        checks = []
        for row in current_scores(self._database, task=task, system=system, seed=seed, metric="l0"):
            if row.item:
                kind, title, points, reason = (row.detail[name] for name in ("type", "text", "weight", "reason"))
                checks.append(Checked(row.item, kind, title, points, row.value, reason, row.detail.get("gate", False)))
        return Structure(tuple(checks))
