"""What a run costs, stores and prints."""

import asyncio
import json

import pytest

from deepeval_kit import InputError, Snapshot, StoreError
from deepeval_kit.run.probe import probe
from deepeval_kit.store.database import Database
from deepeval_kit.store.snapshots import Snapshots
from deepeval_kit.testing import StandIn
from tests.probe.conftest import CITED, judging
from tests.project import answering

PRICES = {"input": 1, "output": 1}


def test_only_calls_are_stored_and_a_second_run_is_free(scored):
    project = scored("coverage,consistency,depth", tasks=2)
    tables = ("scores", "attempts", "tasks", "settings", "judges", "rubrics", "snapshots")
    before = [project.sql(f"SELECT * FROM {table}") for table in tables]
    first, second = probe(), probe()
    # For each report: three metrics repeated, padded and instructed, a contradiction, the order, and two deletions.
    assert first.usage.calls == len(project.server.requests) == 2 * 13
    assert (second.usage.calls, second.trials) == (0, first.trials)
    assert [project.sql(f"SELECT * FROM {table}") for table in tables] == before


def test_only_the_metrics_that_a_probe_bears_on_are_asked(scored):
    project = scored("coverage,consistency,depth", tasks=1)
    probe(probes="contradiction")
    assert ["Judge internal consistency" in request.prompt for request in project.server.requests] == [True, True]


@pytest.mark.parametrize("model", ["openai/stand-in", "openai/not-yet-asked"])
def test_a_dry_run_foresees_the_calls(scored, model):
    project = scored("coverage,consistency,citation_association,depth", tasks=1, systems=("alpha", "b"), baseline="b")
    judge = project.judge(model, prices=PRICES)
    estimate = probe(judges=judge, dry_run=True)
    assert (project.server.requests, estimate.results) == ([], ())
    assert estimate.usage.calls == probe(judges=judge).usage.calls > 0
    assert estimate.cost_ceiling > estimate.usage.cost > 0
    assert probe(judges=judge, dry_run=True).usage.calls == 0


def test_the_budget_stops_a_run_with_errors(scored):
    project = scored("depth", tasks=1, judges="offline")
    probing = probe(judges=project.judge(prices=PRICES), max_cost=0)
    assert (probing.errors, bool(probing.halted), project.server.requests) == (3, True, [])


def test_claims_are_repeated_against_stored_pages(scored):
    project = scored("citation_accuracy", tasks=1)
    with Database(project.db) as database:
        Snapshots(database).save([Snapshot("https://a.example/one", "ok", f"{CITED} in all.")])
    project.server.script = answering(verdict="supported")
    [result] = probe().results
    assert (result.probe, result.n, result.moved.count, len(project.server.requests)) == ("repeat", 1, 0, 2)


def test_the_sample_is_seeded_spread_over_queries_and_nested(scored):
    scored("consistency", tasks=6, systems=("alpha", "beta"), judges="offline")

    def sample(size, seed):
        return [(trial.task, trial.system) for trial in probe(probes="repeat", size=size, seed=seed).trials]

    assert len({task for task, _ in sample(6, 0)}) == 6
    assert sample(8, 0)[:3] == sample(3, 0) != sample(3, 1)
    assert len(sample(99, 0)) == 12


def test_api_base_moves_a_stored_judge(scored):
    project = scored("depth", tasks=1)
    with StandIn(script=judging()) as other:
        probe(probes="repeat", api_base=other.api_base)
    assert (len(other.requests), project.server.requests) == (2, [])


def test_a_config_that_is_merely_present_adds_no_judge(scored):
    project = scored("depth", tasks=1)
    path = project.write("deepeval-kit.yaml", "judges: [offline]\n")
    assert list(probe(probes="repeat").judges) == ["openai/stand-in"]
    assert list(probe(probes="repeat", config=path).judges) == ["offline"]


def test_a_judge_whose_secret_was_not_stored_needs_its_config(scored, project):
    scored("depth", tasks=1, judges=project.judge(parameters={"extra_headers": {"x-api-key": "sesame-123456"}}))
    with pytest.raises(InputError, match="--config"):
        probe()


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"size": 0}, "--size"),
        ({"probes": "paddng"}, "Did you mean padding"),
        ({"rubrics": "coverage"}, "Choose among depth"),
        ({"probes": "citations"}, "none of them bears on depth"),
    ],
)
def test_bad_options_are_refused(scored, options, words):
    scored("depth", tasks=1, judges="offline")
    with pytest.raises(InputError, match=words):
        probe(**options)


def test_a_database_without_scores_is_refused(project):
    with pytest.raises(StoreError, match="no such database"):
        probe()
    with Database(project.db), pytest.raises(InputError, match="score` first"):
        probe()


def test_it_runs_inside_an_event_loop(scored):
    scored("consistency", tasks=1, judges="offline")

    async def cell():
        return probe()

    assert asyncio.run(cell()).reports == 1


def test_the_command_prints_words_and_json(scored):
    project = scored("consistency", lambda *_: {"found": []}, tasks=2)
    probe()
    printed = project.run("probe", "--db", project.db)
    assert printed.returncode == 0, printed.stderr
    assert "in 0 of 2 reports. It never noticed." in printed.stdout and "600 tonnes" in printed.stdout
    [result] = json.loads(project.run("probe", "--probes", "contradiction", "--json").stdout)["results"]
    assert result["moved"] == {"count": 0, "n": 2, "low": 0, "high": pytest.approx(0.6576, abs=1e-4)}
