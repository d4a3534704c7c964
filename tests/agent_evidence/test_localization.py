import json

import pytest

import deepeval_kit
from deepeval_kit.agents.event import Event
from deepeval_kit.agents.localization.gold import read_gold
from deepeval_kit.agents.localization.ranking import localize
from deepeval_kit.core.errors import InputError
from deepeval_kit.run.agent_evidence import extra_evidence
from deepeval_kit.run.agent_rows import AgentRun, save_run
from deepeval_kit.store.database import Database
from tests.agent_evidence.events import bash, call, command, said, save, trace

PATCH = """\
diff --git a/db/schema.sql b/db/schema.sql
--- a/db/schema.sql
+++ b/db/schema.sql
@@ -1,2 +1,2 @@
--- old/comment.sql
+++ new/comment.sql
 select 1;
diff --git a/old name.py b/new name.py
rename from old name.py
rename to new name.py
diff --git a/src/added.py b/src/added.py
new file mode 100644
--- /dev/null
+++ b/src/added.py
@@ -0,0 +1 @@
+x = 1
diff --git "a/caf\\303\\251.png" "b/caf\\303\\251.png"
Binary files differ
"""


def files(*events, gold=("src/core.py",), folder=None):
    return list(localize(trace(*events, folder=folder), gold).seen.files)


@pytest.mark.parametrize("folder", [None, "/srv/checkout"])
def test_absolute_and_relative_spellings_take_one_rank(folder):
    events = call("Read", file_path="/srv/checkout/src/other.py"), bash("cat ./src/other.py src/core.py")
    assert files(*events, folder=folder) == ["src/other.py", "src/core.py"]


@pytest.mark.parametrize(
    "event", [bash("cat setup.py"), call("Read", file_path="/testbed/setup.py"), said("It is in `setup.py`.")]
)
def test_a_file_in_the_root_is_found(event):
    assert files(event, gold=["setup.py"]) == ["setup.py"]


@pytest.mark.parametrize(
    "event",
    [
        bash("cat docs/setup.py"),
        bash("ls docs", "setup.py"),
        bash("cd docs && cat setup.py"),
        call("Read", file_path="/testbed/docs/setup.py"),
    ],
)
def test_a_namesake_in_a_folder_is_not_the_root_file(event):
    assert files(event, gold=["setup.py"]) == ["docs/setup.py"]


def test_a_name_alone_is_not_a_gold_file_in_a_folder():
    assert localize(trace(said("See __init__.py")), ["pkg/__init__.py"]).seen.first_gold_rank is None


def test_urls_are_not_paths():
    text = "https://example.com/src/core.py, www.example.com/a/b.html and git@example.com:me/repo.git, then lib/x.py"
    assert files(said(text)) == ["lib/x.py"]


def test_an_escaped_newline_adds_no_letter():
    result = json.dumps({"out": "src/a.py\nsrc/core.py\tnet/b.py"})
    assert files(call("find", result, name="x")) == ["src/a.py", "src/core.py", "net/b.py"]


@pytest.mark.parametrize("root", ["/home/ana/shop", "/root/shop", "/tmp/run-1/shop", "C:\\Users\\ana\\shop"])
def test_a_repository_may_lie_anywhere(root):
    events = [call("Read", file_path=f"{root}/{name}") for name in ("lib/a.py", "src/core.py")]
    assert files(*events) == ["lib/a.py", "src/core.py"]


def test_what_is_not_the_repository_takes_no_rank():
    noise = "/usr/lib/python3/os.py /tmp/try.py node_modules/x/i.js .git/a.txt .venv/lib/site-packages/src/core.py"
    code = "os.path self.c response.json() 1/2.5 src/*.py Node.js e.g. and/or"
    assert files(bash("run", f"{noise} {code} home/views.py:12:4")) == ["home/views.py"]


def test_a_diff_names_its_file_once():
    diff = "diff --git a/src/core.py b/src/core.py\n--- a/src/core.py\n+++ b/src/core.py"
    assert files(bash("git diff", diff)) == ["src/core.py"]


def test_a_copy_is_not_the_gold_file_once_that_is_named():
    assert files(bash("cat vendor/src/core.py src/core.py")) == ["vendor/src/core.py", "src/core.py"]


def test_arguments_come_before_their_message_and_prompts_do_not_count():
    events = Event("prompt", text="p/p.py"), said("m/m.py"), bash("cat c/c.py", "r/r.py")
    assert files(*events) == ["c/c.py", "m/m.py", "r/r.py"]


@pytest.mark.parametrize(
    ("tool", "options"),
    [("codebase_search", {}), ("mcp__index__codebase_graph", {}), ("vector_find", {"index_tools": ["vector_*"]})],
)
def test_the_targeted_view_drops_only_an_index_tools_results(tool, options):
    events = call(tool, "src/core.py x/1.py", query="like q/q.py"), bash("cat y/2.py"), bash("cat src/core.py")
    found = localize(trace(*events), ["src/core.py"], **options)
    assert list(found.seen.files) == ["q/q.py", "src/core.py", "x/1.py", "y/2.py"]
    assert list(found.targeted.files) == ["q/q.py", "y/2.py", "src/core.py"]


WORKED = (
    bash("grep -rl total .", "a/1.py\nsrc/core.py\na/2.py\na/3.py\nsrc/tax.py"),
    call("Edit", file_path="/testbed/src/core.py"),
    call("Edit", failed=True, file_path="/testbed/src/tax.py"),
    bash("sed -i s/a/b/ a/1.py && echo x > /tmp/scratch.py && pytest", failed=True),
)


def test_figures():
    rows = extra_evidence(trace(*WORKED), gold="src/core.py,src/tax.py,src/lost.py").rows()
    values = {metric: value for metric, _, value, _, _ in rows}
    expected = {"acc@1": 0, "acc@3": 100, "recall@3": 100 / 3, "recall@5": 200 / 3, "first_gold_rank": 2}
    expected |= {"edit_precision": 50, "edit_recall": 100 / 3, "seen_recall@10": 200 / 3}
    assert {name: values[name] for name in expected} == pytest.approx(expected)


def test_no_rank_and_no_edit_are_not_zero():
    rows = extra_evidence(trace(bash("ls")), gold="src/core.py").rows()
    skipped = {metric for metric, _, value, status, _ in rows if value is None and status == "skipped"}
    assert skipped == {"first_gold_rank", "seen_first_gold_rank", "edit_precision"}


def test_compare_understands_the_rows(tmp_path):
    rows = extra_evidence(trace(*WORKED), gold="src/core.py,src/tax.py,src/lost.py").rows()
    wrong = [(metric, item, 100.0 if metric == "acc@1" else value, *rest) for metric, item, value, *rest in rows]
    with Database(tmp_path / "runs.db") as database:
        for system, evidence in (("right", rows), ("wrong", wrong)):
            save_run(database, AgentRun(None, system, messages=["Fix it."], evidence=evidence))
    result = deepeval_kit.compare(db=tmp_path / "runs.db", metrics="acc@1,recall@1,first_gold_rank").as_json()
    assert result["systems"]["right"]["first_gold_rank"]["mean"] == 2
    found = {finding["check"]: finding["count"] for finding in result["integrity"] if finding["check"] != "any"}
    assert found == {"acc_contradicts_recall": 1, "acc_contradicts_first_gold_rank": 1}


def test_agent_score_takes_gold_files(tmp_path):
    save(tmp_path / "trace.json", *WORKED)
    done = command("agent", "score", "trace.json", "--gold", "src/core.py", cwd=tmp_path)
    assert "Edited 1 of 1 gold files" in done.stdout, done.stderr


def test_gold_from_a_patch(tmp_path):
    (tmp_path / "fix.patch").write_bytes(PATCH.replace("\n", "\r\n").encode())
    assert read_gold(tmp_path / "fix.patch") == ("db/schema.sql", "old name.py", "src/added.py", "café.png")


@pytest.mark.parametrize("text", ["# the fix\n./a/x.py\n\nb\\y.py\n", '["a/x.py", "b/y.py"]', "path\na/x.py,\nb/y.py"])
def test_gold_from_a_list(tmp_path, text):
    (tmp_path / "gold.txt").write_text(text, encoding="utf-16")
    assert read_gold(tmp_path / "gold.txt") == ("a/x.py", "b/y.py")


def test_a_gold_file_that_exists_is_not_read_as_a_list(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("setup.py", "requirements.txt", "Makefile"):
        (tmp_path / name).write_text("flask\n")
    assert read_gold(["setup.py", "requirements.txt,", "Makefile"]) == ("setup.py", "requirements.txt", "Makefile")


@pytest.mark.parametrize(
    ("given", "message"), [("glod.txt", "no such list"), (",", "no files"), ("/a/b.py", "absolute")]
)
def test_bad_gold_is_refused(given, message):
    with pytest.raises(InputError, match=message):
        read_gold(given)
