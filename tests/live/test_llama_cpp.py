"""Scoring through litellm against a real llama.cpp server. Its tiny model proves the plumbing, not the judging."""

import os
import uuid

import pytest

import deepeval_kit
from deepeval_kit.core.inputs import read_queries

SERVER = os.environ.get("DEEPEVAL_KIT_LLAMA_URL")
pytestmark = pytest.mark.skipif(
    not SERVER, reason="no llama.cpp server: .ci/run starts one and sets DEEPEVAL_KIT_LLAMA_URL"
)

REPORT = "# Bees\n\nBees swarm in spring, when the hive is crowded. The old queen leaves with half of the workers.\n"


def smol(project):
    return project.judge("openai/smol", api_base=SERVER, max_tokens=500, timeout=600, parameters={"temperature": 0})


def test_a_report_is_scored_and_a_repeat_is_free(project):
    project.write_queries(["Says in which season bees swarm", "Says who leaves the hive"], query="Why do bees swarm?")
    project.write_report("alpha", 1, REPORT)
    result = project.score(judges=smol(project))
    [total] = result.totals
    assert total.status == "ok", total.detail
    assert total.value == 50 * sum(row.value for row in project.items().values())
    assert result.usage.input_tokens > 1000
    assert result.usage.cost is None
    assert project.score(judges=smol(project)).usage.calls == 0


def test_the_server_reuses_a_reports_prefix(project):
    """Cached tokens are the server's own count of those that it did not have to process again."""
    # Only the prompts matter here, and whole replies would take minutes.
    judge = smol(project).model_copy(update={"questions_per_call": 1, "max_tokens": 4})
    # Another report goes first, so that reusing the system prompt alone cannot pass.
    project.write_queries(["Says in which season bees swarm"], query="Why do bees swarm?")
    project.write_report("alpha", 1, "# Wasps\n\nWasps do not swarm.\n")
    project.score(judges=judge)
    [(earlier,)] = project.sql("SELECT max(id) FROM calls")

    hives = range(1, 21)
    report = "".join(f"Hive {number} swarmed in spring, and its old queen left with the workers.\n" for number in hives)
    # The server may remember this test's last run.
    project.write_report("alpha", 1, f"# Survey {uuid.uuid4()}\n\n{report}")
    project.write_queries(["Says in which season bees swarm", "Says who leaves the hive"], query="Why do bees swarm?")
    project.score(judges=judge)

    first, *later = (cached for (cached,) in project.sql(f"SELECT cached_tokens FROM calls WHERE id > {earlier}"))
    # The first call found only the system prompt in the cache. A word is at least one token.
    assert min(later) >= first + len(report.split()), (first, later)


def test_a_report_past_the_servers_context_is_an_error_that_says_so(project):
    project.write_report("alpha", 1, REPORT * 600)
    total = project.total(judges=smol(project))
    assert total.status == "error"
    assert "too long for the model's context" in total.detail["reason"]


def test_a_checklist_is_drafted_and_revised(project):
    result = deepeval_kit.generate_checklists(query="Why do bees swarm?", judges=smol(project), output="bees.yaml")
    assert result.failures == {}
    assert result.usage.calls >= 2
    [task] = read_queries(project.folder / "bees.yaml")
    assert task.checklist
    assert all(item.quote in task.query for item in task.checklist)
