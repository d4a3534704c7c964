from collections import Counter

import pytest

import deepeval_kit
from deepeval_kit.agents.suite import prepared, read_suite

SUITE = read_suite()
each_task = pytest.mark.parametrize("task", SUITE, ids=lambda task: task.id)


def test_domains_and_difficulties_have_the_published_sizes():
    assert Counter((task.domain, task.difficulty) for task in SUITE) == {
        ("file-creation", "hard"): 4,
        ("research", "hard"): 4,
        ("data-analysis", "hard"): 3,
        ("data-analysis", "expert"): 3,
        ("multi-step", "hard"): 3,
        ("multi-step", "expert"): 6,
        ("memory", "hard"): 5,
        ("memory", "expert"): 5,
        ("error-handling", "hard"): 3,
        ("error-handling", "expert"): 1,
        ("tool-efficiency", "hard"): 3,
    }


@each_task
def test_the_solution_passes_and_every_wrong_answer_fails(task):
    trials = deepeval_kit.agent_check([task.folder], seeds=[1], concurrency=1).trials
    assert [(trial.agent, trial.problem, trial.failed) for trial in trials if trial.problem] == []
    l0 = {trial.agent: trial.l0 for trial in trials}
    assert any(agent.startswith("wrong") for agent in l0)
    if task.domain == "memory":
        assert l0["wrong_forgetful"] <= 20


@each_task
def test_a_seed_fixes_the_task_and_another_changes_it(task, tmp_path):
    def made(seed, name):
        with prepared(task, seed, tmp_path / name) as ready:
            url = ready.facts.get("service_url", "\0")
            facts = {key: value for key, value in ready.facts.items() if key not in ("private", "service_url")}
            return [message.replace(url, "") for message in ready.messages], ready.checksums, facts

    first = made(2, "first")
    assert made(2, "again") == first
    assert made(3, "other") != first
