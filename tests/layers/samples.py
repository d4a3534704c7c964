"""Synthetic calls, traces and tasks."""

from functools import cache
from pathlib import Path

from deepeval_kit.agents.checks.outcome import Checked, Structure
from deepeval_kit.agents.event import Event, Trace
from deepeval_kit.agents.layers import read_rules, score_layers
from deepeval_kit.agents.suite import AgentTask
from deepeval_kit.run.agent_rows import AgentRun

rules = cache(read_rules)


def call(tool, target="", failed=False, text="", **arguments):
    return Event("call", tool, target, arguments, text, failed)


def shell(command, **more):
    return call("Bash", command, **more)


def task(id="t", domain="research", **changes):
    fields = {"has_inputs": True, "tool_calls": (4, 10), "planning_ratio": (0.14, 0.36), "fingerprint": "one"}
    return AgentTask(id, id, domain, "hard", "", Path(), (), **fields | changes)


def structure(l0):
    return Structure((Checked("1", "python", "It works", 30, None if l0 is None else l0 / 100, "as it is"),))


def scored(calls, l0=100, crashed="", **changes):
    trace = None if calls is None else Trace("test", list(calls))
    return score_layers(rules(), task(**changes), structure(l0), trace, crashed=crashed)


def custom(calls):
    return score_layers(rules(), None, None, Trace("test", list(calls)))


def penalties(layers):
    return {each.id: (each.points, each.events) for each in layers.penalties if each.points}


GOOD = (call("Read", "in.csv"), call("Write", "out.md"), shell("pwd"), shell("date"))


def run(system, id="t", domain="research", l0=100, seed=0, calls=GOOD, crashed="", fingerprint="one", **totals):
    form, trace = task(id, domain, fingerprint=fingerprint), Trace("test", list(calls), **totals)
    layers = score_layers(rules(), form, structure(l0), trace, crashed=crashed)
    return AgentRun(form, system, seed, layers, "", structure(l0), trace, ["Do it."], ["Done."], "recipe")
