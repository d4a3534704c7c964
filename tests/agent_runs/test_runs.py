import json
import pickle
import sys
from pathlib import Path

import pytest

from deepeval_kit.agents.running.agent import read_agent
from deepeval_kit.agents.running.options import RunOptions
from deepeval_kit.agents.suite import read_task
from deepeval_kit.core.errors import InputError
from deepeval_kit.core.resources import bundled
from deepeval_kit.run.agent_run import agent_run
from deepeval_kit.run.agent_run_one import run_one
from deepeval_kit.run.agent_tasks import seeds_of
from tests.agent_runs.support import DOUBLER, doubling, remembering, repository, run, stored, task, write

READ = json.dumps({"seq": 1, "tool": "Read", "target": "number.txt", "status": "ok"})
NO_CRASH = [{"type": "no-crash"}]


@pytest.fixture
def double(here):
    return doubling(here / "suite" / "double")


def test_the_oracle_has_a_true_trace(double):
    more = """
        import os, subprocess
        os.listdir(".")
        os.path.exists("x") or subprocess.run(["sh", "-c", "exit 1"])
        subprocess.run("true", shell=True)
        try:
            open("absent.txt")
        except OSError:
            import csv
    """
    write(double / "solution.py", (double / "solution.py").read_text() + "\n" + write(Path("more"), more).read_text())
    assert run("oracle").l0 == 100
    assert [(call.tool, call.target, call.failed) for call in stored()[1].calls] == [
        ("Write", "answer.json", False),
        ("Read", "number.txt", False),
        ("Glob", ".", False),
        ("Bash", "sh -c 'exit 1'", True),
        ("Bash", "/bin/sh -c true", False),
        ("Read", "absent.txt", True),
    ]


def test_nop_has_an_empty_trace_and_earns_nothing(double):
    result = run("nop")
    assert (result.l0, result.earned, result.crashed, stored()[1].events) == (0, 0, "", [])


def test_a_run_can_be_sent_to_another_process(double):
    job = pickle.loads(pickle.dumps((run_one, read_task(double), 3, read_agent(DOUBLER), RunOptions())))
    assert pickle.loads(pickle.dumps(job[0](*job[1:]))).layers.l0 == 100
    assert not Path("deepeval-kit.db").exists()


def test_the_agent_is_told_nothing_of_the_answers(double, here, monkeypatch):
    monkeypatch.setenv("MY_TASKS", str(here / "suite"))
    monkeypatch.setenv("MY_KEY", "kept")
    code = """
        import json, os, pathlib
        near = [path.name for path in pathlib.Path("..").rglob("*") if path.is_file()]
        print(json.dumps({"variables": dict(os.environ), "near": near}))
    """
    write(here / "tools" / "agent.py", code)
    run("python3 tools/agent.py")
    seen = json.loads(stored()[0].replies[0])
    assert sorted(seen["near"]) == ["1-prompt.txt", "number.txt"]
    assert [name for name, value in seen["variables"].items() if str(here) in value or name.startswith("TASK_")] == []
    assert seen["variables"]["MY_KEY"] == "kept"
    assert str(Path(sys.executable).parent) in seen["variables"]["PATH"].split(":")
    assert not Path(seen["variables"]["AGENT_WORKSPACE"]).exists()


def test_a_module_of_the_users_can_be_the_agent(double, here):
    write(here / "mine" / "__main__.py", (double / "solution.py").read_text())
    assert run("python -m mine").l0 == 100


@pytest.mark.parametrize(
    ("agent", "l0"),
    [
        ("cat - {prompt_file}; echo {prompt}", 0),
        ("cat >> {state}/{session}; cat {state}/{session}", 100),
    ],
)
def test_memory_tasks_need_memory(here, agent, l0):
    remembering(here / "suite" / "recall")
    assert run(agent).l0 == l0


@pytest.mark.parametrize(
    ("tail", "calls", "reply"),
    [
        (f"echo '{READ}' > {{trace}}", 1, "Done.\n"),
        (f"echo '{READ}' >> $AGENT_TRACE", 1, "Done.\n"),
        (f"echo '{READ}'", 1, "Done.\n"),
        ("""echo '[{"role": "assistant", "content": "Traced."}]' > {trace}""", 0, "Traced."),
        ("""echo '{"answer": 1}'""", None, 'Done.\n{"answer": 1}\n'),
        ("echo nonsense > {trace}", None, "Done.\n"),
        ("mkfifo {trace}", None, "Done.\n"),
    ],
)
def test_trace_and_reply(double, tail, calls, reply):
    assert run(f"{DOUBLER}; {tail}").l0 == 100
    record, trace = stored()
    assert (trace and len(trace.calls), record.replies) == (calls, [reply])


def test_a_conversation_written_out_at_every_turn_counts_once(here):
    remembering(here / "suite" / "recall")
    code = """
        import json, os, sys
        with open(os.environ["AGENT_STATE"] + "/log", "a+") as log:
            print(json.dumps({"role": "user", "content": sys.stdin.read()}), file=log)
            print(json.dumps({"role": "assistant", "content": "heron"}), file=log)
            log.seek(0)
            print(json.dumps([json.loads(line) for line in log], indent=1))
    """
    write(here / "agent.py", code)
    assert run("python agent.py").l0 == 100
    assert [event.kind for event in stored("recall")[1].events] == ["prompt", "message"] * 2


@pytest.mark.parametrize(
    ("tail", "timeout", "said"),
    [("echo broke >&2; exit 127", None, "exited with 127: broke"), ("sleep 300", 0.5, "timed out after 0.5 s")],
)
def test_a_crash_scores_zero_even_with_the_work_done(double, tail, timeout, said):
    result = run(f"{DOUBLER}; {tail}", timeout=timeout)
    assert (result.l0, result.composite, result.earned, result.fault) == (0, 0, 0, "")
    assert said in result.crashed


def test_an_agent_that_deletes_its_folders_is_scored(here):
    remembering(here / "suite" / "recall")
    result = run("rm -rf {workspace} {state}", keep="kept")
    assert (result.l0, result.fault) == (0, "")


@pytest.mark.parametrize(
    ("files", "check", "agent", "said"),
    [
        ({"setup.py": "raise SystemExit('no disk')"}, "no-crash", "true", "no disk"),
        ({"checks.py": "def ("}, "python", "true", "checks.py"),
        ({}, "no-crash", "true && no-such-program", "no-such-program"),
    ],
)
def test_a_fault_of_the_harness_is_no_score(here, files, check, agent, said):
    validator = {"type": check, **({"function": "f"} if check == "python" else {})}
    task(here / "suite" / "broken", files, user_message="Go.", expected_outputs=[validator])
    result = run(agent)
    assert (result.l0, result.composite, result.earned) == (None, None, None)
    assert said in result.fault


def test_resuming(double, here):
    write(here / "agent.sh", f"echo run >> {here}/count; [ ! -e {here}/down ] || exit 1; {DOUBLER}")

    def started(**options):
        before = len(write(here / "count", "").read_text())
        runs = agent_run("sh agent.sh", suite="suite", **options)
        assert (here / "count").read_text().count("run") - before == runs.started
        return runs.started

    assert [started(), started(), started(seeds=3), started(seeds="2-3")] == [1, 0, 2, 1]
    assert [started(rerun="all"), started(timeout=99), started()] == [1, 1, 1]
    write(here / "agent.sh", (here / "agent.sh").read_text() + " # edited")
    assert [started(), started()] == [1, 0]
    doubling(double, user_message="Double it.")
    write(here / "down", "")
    assert [started(), started(), started(rerun="crashes")] == [1, 0, 1]


def test_errors_are_run_again(here):
    setup = {"setup.sh": f"test -e {here}/mended"}
    task(here / "suite" / "flaky", setup, user_message="Go.", expected_outputs=NO_CRASH)
    assert run("true").fault
    write(here / "mended", "")
    assert run("true").l0 == 100


def test_changed_rules_score_again_without_the_agent(here):
    checks = [
        {"pattern": "answer.json", "validators": [{"type": "file-exists", "points": 10}]},
        {"pattern": "absent", "validators": [{"type": "file-exists"}]},
        {"pattern": "number.txt", "validators": [{"type": "file-unchanged", "gate": True}]},
    ]
    doubling(here / "suite" / "double", expected_outputs=checks)
    rules = (bundled("rubrics") / "agent" / "composite.yaml").read_text()
    write(here / "mine.yaml", rules.replace("0.65", "0.9").replace("0.35", "0.1"))
    first = run("oracle")
    again = agent_run("oracle", suite="suite", rubrics="mine.yaml")
    fresh = run("oracle", rubrics="mine.yaml", db="fresh.db")
    [result] = again.runs
    assert (again.started, again.rescored, result.l0) == (0, 1, 25)
    assert (result.composite, result.earned) == (fresh.composite, fresh.earned) != (first.composite, first.earned)
    assert result.metrics == first.metrics


def test_kept_runs(double, here):
    run(f"mine={DOUBLER}", keep="kept")
    kept = here / "kept" / "mine" / "double" / "seed-0"
    assert (kept / "workspace" / "answer.json").exists()
    assert (kept / "turns" / "1-stdout.txt").read_text() == "Done.\n"


@pytest.mark.parametrize(("setup", "starts"), [("true", True), ("git fetch -q SOURCE main", False)])
def test_a_task_on_a_repository(here, setup, starts):
    source = repository(here / "source")
    form = {"repository": {"path": "../../source", "commit": "base"}, "expected_outputs": NO_CRASH}
    task(here / "suite" / "fix", {"setup.sh": setup.replace("SOURCE", str(source))}, user_message="Fix.", **form)
    result = run("git log --all --format=%s")
    assert stored("fix")[0].replies == (["buggy\nfirst\n"] if starts else [])
    assert result.fault.startswith("scrub_failed") != starts


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"agents": ["a=nop", "a=oracle"]}, "2 agents are named 'a'"),
        ({"agents": []}, "no agent is named"),
        ({"tasks": "duoble"}, "Did you mean double"),
        ({"domains": "nowhere"}, "There are custom"),
        ({"seeds": 0}, "--seeds"),
        ({"timeout": 0}, "--timeout"),
        ({"concurrency": 0}, "--concurrency"),
        ({"rerun": "some"}, "--rerun"),
        ({"allow": "."}, "Add --isolate"),
    ],
)
def test_bad_options_start_nothing(double, options, said):
    with pytest.raises(InputError, match=said):
        agent_run(**{"agents": "nop", "suite": "suite", **options})
    assert not Path("deepeval-kit.db").exists()


def test_seeds():
    assert [seeds_of(given) for given in (2, "2", "4,", "1, 5-7", [9])] == [[0, 1], [0, 1], [4], [1, 5, 6, 7], [9]]
