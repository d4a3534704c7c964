"""Databases that disagree."""

import shutil
from pathlib import Path

import pytest

import deepeval_kit
from deepeval_kit import InputError
from deepeval_kit.run.merge import merge
from tests.merge.shards import cited_report, contents, give_page, replies_behind, shard, sql
from tests.project import answering, report_text


def refusals(*databases, **options):
    with pytest.raises(InputError) as raised:
        merge(databases, db="refused.db", **options)
    assert not Path("refused.db").exists()
    return [f"{problem.place}: {problem.message}" for problem in raised.value.problems]


def test_every_conflict_is_reported_at_once_with_the_file_that_it_is_with(project):
    project.populate(tasks=2)
    shard(project, "bystander.db", ["gamma"])
    shard(project, "a.db", tasks=(1, 2), rubrics="coverage,depth")
    queries = Path("queries.json")
    queries.write_text(queries.read_text().replace("point 4", "point 5", 1))
    warm = project.judge(parameters={"temperature": 1})
    shard(project, "b.db", tasks=(2,), rubrics="depth", text=cited_report, judges=warm, as_of="2026-04-01")
    sql("b.db", "UPDATE rubrics SET rubric = json_set(rubric, '$.prompt', 'Be kind.')")
    for db in ("a.db", "b.db"):
        deepeval_kit.exclude("alpha:1" if db == "a.db" else "alpha:2", "a reason", db=db)
        give_page(db, f"The copy of {db}.", origin="user")

    assert refusals("bystander.db", "a.db", "b.db") == [
        "b.db: pinned dates differ from those of bystander.db: as_of",
        "b.db: queries or checklists differ from those of bystander.db: 1",
        "b.db: reports differ from those of a.db: alpha on 2",
        "b.db: rubrics differ from those of a.db: depth",
        "b.db: settings of judges differ from those of bystander.db: openai/stand-in",
        "b.db: supplied pages differ from those of a.db: ports.example/quay",
    ]
    assert len(merge(["a.db", "b.db"], db="out.db", prefer="first").conflicts) == 6
    assert deepeval_kit.export("out.db") == deepeval_kit.export("a.db")
    assert sql("out.db", "SELECT task FROM exclusions") == [("1",)], "the dropped report's exclusion goes with it"


@pytest.mark.parametrize(("prefer", "winner"), [("first", "met.db"), ("last", "unmet.db")])
def test_two_results_for_one_row(project, prefer, winner):
    project.populate(tasks=7)
    for verdict in ("met", "unmet"):
        project.server.script = answering(verdict=verdict)
        shard(project, f"{verdict}.db", tasks=range(1, 8))
    [refusal] = refusals("met.db", "unmet.db")
    assert "results differ from those of met.db: coverage of alpha on " in refusal
    assert refusal.endswith("by openai/stand-in; and 2 more")
    for _ in range(2):
        result = merge(["met.db", "unmet.db"], db="out.db", prefer=prefer)
        assert result.calls == 14, "the dropped results were paid for too"
        assert deepeval_kit.export("out.db") == deepeval_kit.export(winner)
        assert replies_behind("out.db") == replies_behind(winner)


def test_a_panel_does_not_outlive_a_members_result(project):
    judges = [project.judge("openai/one"), project.judge("openai/two")]
    shard(project, "panel.db", judges=judges)
    project.server.script = answering(verdict="partial")
    shard(project, "one.db", judges=judges[0])
    merge(["panel.db", "one.db"], db="out.db", prefer="last")
    assert {row.rater for row in deepeval_kit.export("out.db")} == {"openai/one", "openai/two"}


def test_reports_on_a_dropped_query_go_with_it(project):
    for system, query in (("alpha", "Ports?"), ("beta", "Bees?"), ("gamma", "Ports?")):
        project.write_queries(["Covers it"], query=query)
        shard(project, f"{system}.db", [system], text=report_text)
    merge(["alpha.db", "beta.db", "gamma.db"], db="out.db", prefer="last")
    assert sql("out.db", "SELECT system FROM attempts ORDER BY system") == [("alpha",), ("gamma",)]


def test_two_reasons_for_one_exclusion(project):
    shard(project, "a.db")
    shutil.copy("a.db", "b.db")
    for db in ("a.db", "b.db"):
        deepeval_kit.exclude("alpha:1", f"the reason of {db}", db=db)
    assert refusals("a.db", "b.db") == ["b.db: reasons for exclusions differ from those of a.db: alpha on 1"]
    merge(["a.db", "b.db"], db="out.db", prefer="last")
    assert contents("out.db") == contents("b.db")
