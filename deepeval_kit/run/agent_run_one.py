"""One run of an agent, and its scoring. Nothing here touches the database, so a run can happen anywhere."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from deepeval_kit.agents.layers import Rules, read_rules, score_layers
from deepeval_kit.agents.layers.scoring import SCORING_VERSION
from deepeval_kit.agents.running.agent import Agent
from deepeval_kit.agents.running.history import ScrubFailed, full_id
from deepeval_kit.agents.running.options import RunOptions
from deepeval_kit.agents.running.playing import play
from deepeval_kit.agents.suite import AgentTask
from deepeval_kit.core.digest import digest
from deepeval_kit.run.agent_rows import AgentRun

# Starts a note that the user should see at once.
WARNING = "Warning: "


def run_one(task: AgentTask, seed: int, agent: Agent, options: RunOptions) -> AgentRun:
    """Its arguments and its result can be pickled. A fault of the harness is returned, not raised."""
    played, rules = play(task, seed, agent, options), options.rules or read_rules()
    structure, trace = played.structure, played.trace
    layers = None if played.fault else score_layers(rules, task, structure, trace, crashed=played.crashed)
    return AgentRun(
        task,
        agent.name,
        seed,
        layers=layers and replace(layers, notes=(*(WARNING + note for note in played.notes), *layers.notes)),
        fault=played.fault,
        structure=structure,
        trace=trace,
        messages=played.messages,
        replies=played.replies,
        recipe=f"{running_recipe(task, seed, agent, options)}.{scoring_recipe(rules)}",
        seconds=round(played.seconds, 3) if played.turns else None,
    )


def running_recipe(task: AgentTask, seed: int, agent: Agent, options: RunOptions) -> str:
    """While this holds, the agent need not be paid for again."""
    commit = None
    if task.repository:
        # A branch can move while the task's files stay the same.
        with suppress(ScrubFailed):
            commit = full_id(Path(task.repository.path), task.repository.commit)
    let_in = options.isolation and (sorted(options.isolation.readable), sorted(options.isolation.writable))
    conditions = (float(options.seconds_for(task)), let_in)
    return digest(task.fingerprint, commit, seed, agent.identity, conditions)


def scoring_recipe(rules: Rules) -> str:
    return digest(rules.fingerprint, SCORING_VERSION)
