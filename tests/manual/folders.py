"""The files that each page's commands speak of. All of them are synthetic."""

import json
import shutil

import pytest

import deepeval_kit
from deepeval_kit.core.sheet import LABELS_FORMAT
from tests.benchmark_sets.publishers import publish
from tests.labelling.sheets import draw, hand_in
from tests.manual.pages import ROOT, blocks
from tests.peers import shapes
from tests.project import report_text

AGENT_TASK = "fix-sort-order"
_REPORT = report_text("my-agent")


def scored(reader, db=None, tasks=1):
    if tasks > 1:
        reader.populate(("my-agent", "old-agent"), tasks, items=2)
        shutil.copy("queries.json", "queries.yaml")
    reader.score("coverage", queries="queries.yaml", db=db)


def labelled(reader):
    """Enough queries for tuning, and a rater who disagrees with the judge now and then."""
    scored(reader, tasks=6)
    hand_in(draw("sheet.csv"), lambda row: "met" if row["question"].endswith("1") else "unmet", rater="cy")


def downloads(reader):
    """What the raters would send back from the pages that `label` wrote."""
    for page in reader.folder.glob("labels-*.html"):
        rater = page.stem.removeprefix("labels-")
        rows = draw(f"{rater}.csv", metrics=["coverage"])
        answers = [{"unit": row["unit"], "ask": row["ask"], "value": "met", "note": ""} for row in rows]
        download = {"format": LABELS_FORMAT, "version": 1, "rater": rater, "answers": answers, "added": []}
        reader.write(f"labels-{rater}.json", json.dumps(download))


def _label_table(reader):
    reader.write("labels.csv", blocks("calibration.md", "csv")[0])


def _calibration(reader):
    labelled(reader)
    _label_table(reader)


def _public_sets(reader):
    """As after an earlier `--download`, so that none is needed."""
    for name in ("wice", "factcheck", "expertqa", "realsumm"):
        publish(reader.folder / "cache/deepeval-kit" / name, name)


def _results_table(reader):
    rows = [
        f"t{task},{arm},{(task + len(arm)) % 2},0.{task + 1},{'go' if task % 2 else 'c'},1"
        for task in range(8)
        for arm in ("production", "candidate")
    ]
    for name in ("results.csv", "results_public.csv"):
        reader.write(name, "\n".join(["task,arm,resolved,cost_usd,language,legit", *rows]))
    reader.write("runs.csv", "\n".join(["task,arm,resolved,cost,language,legit", *rows]))


def _comparing(reader):
    scored(reader, tasks=7)
    for name in ("old.db", "new.db"):
        shutil.copy(reader.db, name)
    _results_table(reader)
    for name in ("ledger.csv", "exclusion_ledger.csv"):
        reader.write(name, "task,system,reason,evidence\nt1,candidate,leak,read the key\n")
    reader.write("manifest_frame.csv", "task,span_bin\n" + "".join(f"t{task},{task // 4}\n" for task in range(8)))


def _viewing(reader):
    scored(reader, db="results.db")
    _results_table(reader)


def _citations(reader):
    reader.write("claims.jsonl", blocks("citations.md", "json")[0])


def _extending(reader):
    for name, block in zip(("candour.yaml", "judges.yaml"), blocks("extending.md", "yaml"), strict=True):
        reader.write(name, block.replace("http://127.0.0.1:8000/v1", reader.server.api_base))


def _query_set(reader):
    shutil.rmtree("reports")
    reader.write_report("my-agent", deepeval_kit.export_queries("research-40").queries[0].id, _REPORT)


def _researcherbench(reader):
    reader.write("FOLDER/rubric.json", json.dumps([shapes.researcherbench()]))
    reader.write("FOLDER/reports/my-agent/1.md", _REPORT)


def _drb_reports(reader):
    reader.write("FOLDER/my-agent.jsonl", shapes.lines({"id": 1, "prompt": shapes.QUERY, "article": _REPORT}))


def _published(reader):
    pyarrow, parquet = pytest.importorskip("pyarrow"), pytest.importorskip("pyarrow.parquet")
    parquet.write_table(pyarrow.Table.from_pylist(shapes.lrb()), "test.parquet")
    files = {
        "deepeval-kit.yaml": "judges: [openai/gpt-5]",
        "outputs/my-agent/qid_a1_report.md": _REPORT,
        "data/reference_reports/qid_a1_report.md": report_text("the reference"),
        "criteria.jsonl": shapes.lines(shapes.drb(2)),
        "my-agent.jsonl": shapes.lines({"id": 2, "article": _REPORT}),
        "reference.jsonl": shapes.lines({"id": 2, "article": report_text("the reference")}),
        "tasks_and_rubrics.jsonl": shapes.lines(shapes.drb2()),
        "report/my-agent/idx-1.md": _REPORT,
        "rubric.json": json.dumps([shapes.researcherbench()]),
        "my-agent.json": json.dumps([{"id": 1, "response": _REPORT}]),
        "researchrubrics.jsonl": shapes.lines(shapes.researchrubrics()),
        "agent_responses/1.md": _REPORT,
        "healthbench.jsonl": shapes.lines(shapes.healthbench()),
        "completions.jsonl": shapes.lines({"prompt_id": "1", "completion": _REPORT}),
        "draco.jsonl": shapes.lines(shapes.draco()),
        "my-agent/1.md": _REPORT,
        "test_configs_snippets.json": json.dumps([shapes.scholarqabench()]),
        "answers.jsonl": shapes.lines({"case_id": "1", "answer_text": _REPORT}),
        "rubric.yaml": json.dumps(shapes.requirements(2, -1)),
        "report.md": _REPORT,
    }
    for name, content in files.items():
        reader.write(name, content)


def _traces(reader):
    names = ("trace", "session", "a", "b", "runs/on/t1", "runs/off/t1", ".claude/deepeval-kit/traces/SESSION")
    for name in names:
        reader.write(f"{name}.jsonl", blocks("traces.md", "json")[0])


def _workspace(reader):
    _traces(reader)
    with deepeval_kit.prepare_task(AGENT_TASK, "work"):
        pass


def _audit(reader):
    _traces(reader)
    reader.write("patches/t1.txt", "orders.csv\n")
    for system in ("on", "off"):
        deepeval_kit.agent_score(f"runs/{system}/t1.jsonl", task="t1", gold="patches/t1.txt", system=system)


def _agents(reader):
    _traces(reader)
    for name in ("my_agent.py", "v1.py", "v2.py"):
        reader.write(name, "print('I did nothing.')\n")
    shutil.copytree(ROOT / "queries/agent-suite/tool-efficiency" / AGENT_TASK, f"my-tasks/{AGENT_TASK}")


PREPARE = {
    "README.md": _label_table,
    "agent-audit.md": _audit,
    "agent-runs.md": _agents,
    "agent-scoring.md": _workspace,
    "benchmarks.md": _published,
    "calibration.md": _calibration,
    "citations.md": _citations,
    "comparing.md": _comparing,
    "extending.md": _extending,
    "hooks.md": _traces,
    "labelling.md": labelled,
    "lint.md": scored,
    "measured.md": _public_sets,
    "offline-judge.md": _researcherbench,
    "presentation-rules.md": _drb_reports,
    "probe.md": scored,
    "public-labels.md": _public_sets,
    "query-set.md": _query_set,
    "traces.md": _traces,
    "viewing.md": _viewing,
}
