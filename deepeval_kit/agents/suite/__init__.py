"""Agent tasks: their form on disk, and their workspaces."""

from deepeval_kit.agents.suite.facts import HarnessError
from deepeval_kit.agents.suite.preparing import Prepared, ScriptTurn, prepared, script_turn
from deepeval_kit.agents.suite.task import AgentTask, AgentTurn, read_suite, read_task

__all__ = [
    "AgentTask",
    "AgentTurn",
    "HarnessError",
    "Prepared",
    "ScriptTurn",
    "prepared",
    "read_suite",
    "read_task",
    "script_turn",
]
