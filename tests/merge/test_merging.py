"""Databases that do not disagree."""

import json
import shutil
import sqlite3
from pathlib import Path

import pytest

import deepeval_kit
from deepeval_kit import InputError, StoreError
from deepeval_kit.run.merge import merge
from deepeval_kit.run.view_evidence import EvidenceReader
from deepeval_kit.store.database import Database
from deepeval_kit.store.merging.merger import TABLES, Merger
from deepeval_kit.testing import Response
from tests.merge.shards import CLAIM, cited_report, contents, give_page, replies_behind, shard, sql, tables
from tests.project import answering, verdicts


def evidence(db):
    """What the results page shows of each report, but for the time of each call."""
    with Database(Path(db)) as database:
        return [
            (each.attempt, each.scores, each.sources, {(call.prompt, call.reply) for call in each.exchanges})
            for each in EvidenceReader(database).reports()
        ]


def test_every_table_is_merged(tmp_path):
    with Database(tmp_path / "new.db"):
        assert set(tables(tmp_path / "new.db")) == TABLES


def test_shards_become_one_run(project):
    project.populate(tasks=3)
    study = {"rubrics": "coverage,depth,consistency,citation_accuracy", "text": cited_report}
    both = ("alpha", "beta")
    parts = {
        "whole.db": (both, (1, 2, 3)),
        "a.db": (both, (3,)),
        "b.db": (["beta"], (1, 2)),
        "c.db": (["alpha"], (1, 2)),
    }
    for db, part in parts.items():
        give_page(db, f"{CLAIM}, after a storm.")
        shard(project, db, *part, **study)
    for db in ("whole.db", "b.db"):
        deepeval_kit.exclude("beta:1", "it saw the answer", db=db)

    result = merge(["a.db", "b.db", "c.db"], db="merged.db")

    assert (result.reports, result.conflicts, result.notes) == (6, (), ())
    assert result.calls == len(project.server.requests) / 2
    assert deepeval_kit.export("merged.db") == deepeval_kit.export("whole.db")
    merged, whole = (deepeval_kit.compare(db=db, resamples=200).as_json() for db in ("merged.db", "whole.db"))
    assert json.dumps(merged).replace("merged.db", "whole.db") == json.dumps(whole)
    assert evidence("merged.db") == evidence("whole.db")
    assert deepeval_kit.view(db="merged.db", resamples=200).reports == 6
    # Without their recipes the rows must be worked out again, from the merged judgements.
    sql("merged.db", "UPDATE scores SET recipe = ''")
    assert shard(project, "merged.db", both, (1, 2, 3), **study).usage.calls == 0
    assert deepeval_kit.export("merged.db") == deepeval_kit.export("whole.db")


@pytest.mark.parametrize("prefer", [None, "last"])
def test_nothing_is_counted_twice_and_inputs_are_not_touched(project, prefer):
    shard(project, "a.db")
    # The same request was made, and paid for, twice within a second.
    columns = ", ".join(name for (name,) in sql("a.db", "SELECT name FROM pragma_table_info('calls')")[1:])
    sql("a.db", f"INSERT INTO calls ({columns}) SELECT {columns} FROM calls")
    shutil.copy("a.db", "grown.db")
    shard(project, "grown.db", ["beta"])
    before = Path("a.db").read_bytes()

    assert merge(["a.db", "a.db"], db="same.db", prefer=prefer).calls == 2
    assert contents("same.db") == contents("a.db")
    for _ in range(2):
        merge(["a.db", "grown.db"], db="out.db", prefer=prefer)
        assert contents("out.db") == contents("grown.db")
    assert Path("a.db").read_bytes() == before


def test_an_existing_output_is_added_to_and_open_connections_see_it(project):
    shard(project, "out.db")
    shard(project, "b.db", ["beta"])
    with Database(Path("out.db")) as reader:
        merge("b.db", db="out.db")
        assert reader.read("SELECT system FROM attempts ORDER BY system") == [("alpha",), ("beta",)]


@pytest.mark.parametrize("order", [1, -1])
def test_a_finished_row_beats_an_error_and_leads_to_its_own_call(project, order):
    project.server.script = verdicts("unmet", "unmet", "unmet", "no such verdict")
    assert shard(project, "failed.db").totals[0].status == "error"
    project.server.script = answering(verdict="met")
    shard(project, "done.db")

    result = merge(["failed.db", "done.db"][::order], db="out.db")

    assert (result.calls, result.notes) == (len(project.server.requests), ())
    assert deepeval_kit.export("out.db") == deepeval_kit.export("done.db")
    assert replies_behind("out.db") == replies_behind("done.db")


@pytest.mark.parametrize("order", [1, -1])
def test_rows_about_an_earlier_report_give_way(project, order):
    shard(project, "a.db", text=cited_report)
    shard(project, "a.db", rubrics="depth")
    shard(project, "b.db")
    merge(["a.db", "b.db"][::order], db="out.db")
    assert deepeval_kit.export("out.db") == deepeval_kit.export("b.db") + deepeval_kit.export("a.db")


@pytest.mark.parametrize("order", [1, -1])
def test_rows_keep_the_version_of_a_page_that_they_were_checked_against(project, order):
    texts = {"alpha": f"{CLAIM}, after a storm.", "beta": f"{CLAIM}, and again in 2026."}
    for month, (system, text) in enumerate(texts.items(), 1):
        give_page(f"{system}.db", text, f"2026-0{month}-01T00:00:00+00:00")
        shard(project, f"{system}.db", [system], rubrics="citation_accuracy", text=cited_report)
    give_page("dead.db", "", "2026-03-01T00:00:00+00:00", status="dead")

    [note] = merge(["alpha.db", "beta.db", "dead.db"][::order], db="out.db").notes

    assert note.startswith("Pages whose snapshots differ: 1.")
    assert [page.text for page in deepeval_kit.export_sources("out.db")] == [texts["beta"]]
    shown = {attempt.system: list(sources.values()) for attempt, _, sources, _ in evidence("out.db")}
    assert shown == {system: [text] for system, text in texts.items()}


def test_a_question_answered_twice_is_remarked_on(project):
    for system, verdict in (("alpha", "met"), ("beta", "unmet")):
        project.server.script = answering(verdict=verdict)
        shard(project, f"{system}.db", [system], text=lambda _: cited_report("both"))
    [note] = merge(["alpha.db", "beta.db"], db="out.db").notes
    assert "asked twice and answered in different words: 4." in note
    assert [row.value for row in deepeval_kit.export("out.db") if not row.item] == [100, 0]


def test_a_judge_may_have_another_address_and_deadline(project):
    shard(project, "a.db")
    elsewhere = project.server.api_base.replace("/v1", "/other/v1")
    shard(project, "b.db", ["beta"], judges=project.judge(api_base=elsewhere, timeout=77))
    [note] = merge(["a.db", "b.db"], db="out.db").notes
    assert "different addresses" in note


def test_judges_from_separate_machines_make_a_panel_at_no_cost(project):
    judges = [project.judge("openai/one"), project.judge("openai/two")]
    shard(project, "a.db", judges=judges[0])
    shard(project, "b.db", judges=judges[1])
    [note] = merge(["a.db", "b.db"], db="out.db").notes
    assert "no panel row: 1." in note
    project.server.script = lambda _: Response("no call is due", status=400)
    assert [total.status for total in shard(project, "out.db", judges=judges).totals] == ["ok"] * 3


def test_bad_files_are_named_together(project):
    shard(project, "a.db")
    sql("other.db", "CREATE TABLE notes (text)")
    with pytest.raises(InputError) as raised:
        merge(["gone.db", "queries.json", "other.db", "reports", "a.db"], db="a.db", prefer="best")
    places = [problem.place for problem in raised.value.problems]
    assert places == ["--prefer", "gone.db", "queries.json", "other.db", "reports", "a.db"]
    with pytest.raises(InputError, match="it exists, and is not"):
        merge("a.db", db="queries.json")


@pytest.mark.parametrize("fault", ["cut short", "newer"])
def test_a_failure_half_way_leaves_the_output_as_it_was(project, fault):
    for db in ("out.db", "b.db", "bad.db"):
        shard(project, db, [db[0]])
    if fault == "newer":
        sql("bad.db", "PRAGMA user_version = 999")
    else:
        Path("bad.db").write_bytes(Path("bad.db").read_bytes()[:20_000])
    before, files = Path("out.db").read_bytes(), set(Path().iterdir())
    with pytest.raises(StoreError, match=r"^bad\.db: "):
        merge(["b.db", "bad.db"], db="out.db")
    assert (Path("out.db").read_bytes(), set(Path().iterdir())) == (before, files)


def test_what_another_program_writes_meanwhile_is_not_lost(project, monkeypatch):
    shard(project, "out.db")
    shard(project, "b.db", ["beta"])
    add = Merger.add

    def add_and_interfere(self, source):
        add(self, source)
        deepeval_kit.exclude("alpha:1", "written meanwhile", db="out.db")

    monkeypatch.setattr(Merger, "add", add_and_interfere)
    with pytest.raises(StoreError, match="another program wrote to it"):
        merge("b.db", db="out.db")
    assert sql("out.db", "SELECT reason FROM exclusions") == [("written meanwhile",)]


def test_more_files_than_sqlite_can_attach(project):
    shard(project, "a.db")
    limit = sqlite3.connect(":memory:").getlimit(sqlite3.SQLITE_LIMIT_ATTACHED)
    assert merge(["a.db"] * (limit + 1), db="odd name?#%/out.db").calls == 1
    assert merge("odd name?#%/out.db", db="again.db").calls == 1


def test_the_command(project):
    shard(project, "a.db")
    shard(project, "b.db", ["alpha", "beta"], text=cited_report)
    refused = project.run("merge", "a.db", "b.db", "--db", "out.db")
    assert (refused.returncode, refused.stdout) == (2, "")
    assert refused.stderr.startswith("b.db: reports differ from those of a.db: alpha on 1. Score each version")
    done = project.run("merge", "a.db", "b.db", "--db", "out.db", "--prefer", "last")
    assert (done.returncode, done.stdout) == (0, "out.db holds 2 reports, 10 score rows, 3 judge calls.\n")
    assert "Kept b.db's." in done.stderr
    assert json.loads(project.run("merge", "b.db", "--db", "out.db", "--json").stdout)["calls"] == 3


@pytest.mark.parametrize("order", [1, -1])
def test_a_row_checked_against_a_page_beats_one_that_lacked_it(project, order):
    give_page("fetched.db", f"{CLAIM}, after a storm.")
    for db, status in (("fetched.db", "ok"), ("unfetched.db", "skipped")):
        assert shard(project, db, rubrics="citation_accuracy", text=cited_report).totals[0].status == status
    Path("out.db").touch()
    merge(["fetched.db", "unfetched.db"][::order], db="out.db")
    assert deepeval_kit.export("out.db") == deepeval_kit.export("fetched.db")


def test_an_input_left_half_written_is_refused_until_it_has_been_opened(project):
    shard(project, "running.db")
    with Database(Path("running.db")) as database, database.writing() as connection:
        connection.execute("PRAGMA cache_size = 1")
        database.keep_text("x" * 1_000_000)
        for suffix in ("", "-journal"):
            shutil.copy(f"running.db{suffix}", f"killed.db{suffix}")
    with pytest.raises(StoreError, match=r"killed\.db: a run was killed while writing it"):
        merge("killed.db", db="out.db")
    rows = deepeval_kit.export("killed.db")
    assert merge("killed.db", db="out.db").rows == len(rows)
