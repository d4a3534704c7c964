"""Tasks and agents as their authors write them, without the helpers of the bundled suite."""

import json
from pathlib import Path

import pytest

from deepeval_kit.agents.suite import read_task
from deepeval_kit.core.errors import InputError
from deepeval_kit.run.agent_audit import agent_audit
from deepeval_kit.run.agent_check import agent_check
from deepeval_kit.run.agent_run import agent_run

from .support import DOUBLER, cli, doubling, remembering, run, stored, task


def traced(tool, target, to="{trace}"):
    return f"echo '{json.dumps({'seq': 1, 'tool': tool, 'target': target, 'status': 'ok'})}' >> {to}"


def one_turn(*validators, files=None):
    return task(Path("suite/t"), files, turns=[{"message": "Go.", "validators": list(validators)}])


def test_set_up_can_commit_on_main_with_no_git_settings():
    setup = 'set -e; cd "$1"; git init; git commit --allow-empty -m first; git checkout -b side; git checkout main'
    one_turn({"type": "git-log-contains", "contains": ["first"]}, files={"setup.sh": setup})
    assert run("nop").l0 == 100


@pytest.mark.parametrize("key", ["pattern", "in"])
def test_a_validator_names_its_file_for_those_after_it_too(key):
    one_turn({"type": "file-exists", key: "a.md"}, {"type": "content-contains", "sections": ["heron"]})
    assert run("echo heron > a.md").l0 == 100
    assert run("touch a.md; echo heron > b.md").l0 == pytest.approx(100 * 30 / 70)
    one_turn({"type": "file-exists", key: "../a.md"})
    with pytest.raises(InputError, match="inside the workspace"):
        read_task("suite/t")


def test_validators_that_name_no_file_give_no_credit_for_the_inputs():
    checks = {"type": "content-contains", "sections": ["heron"]}, {"type": "filename-matches", "pattern": "md$"}
    one_turn(*checks, files={"inputs/given.md": "heron"})
    assert [run(agent).l0 for agent in ("nop", "echo heron > new.md", "echo more >> given.md")] == [0, 100, 100]


def test_earlier_prompts_are_not_left_for_the_agent_but_are_kept_for_the_user():
    remembering(Path("suite/recall"))
    assert run("grep -rh . {workspace}/..", keep="kept").l0 == 0
    assert sorted(path.name for path in Path("kept").rglob("*prompt.txt")) == ["1-prompt.txt", "2-prompt.txt"]
    assert run("cat >> {state}/notes; cat {state}/notes").l0 == 100


def test_a_trace_left_in_the_workspace_counts_once_a_turn():
    remembering(Path("suite/recall"))
    assert run(traced("Read", "a", to="trace.jsonl")).metrics["tool_calls"] == 2


@pytest.mark.parametrize(("message", "files"), [("Write trace.jsonl.", {}), ("Go.", {"inputs/trace.jsonl": ""})])
def test_a_trace_that_belongs_to_the_task_stays(message, files):
    outputs = [{"type": "file-exists", "pattern": "trace.jsonl"}]
    task(Path("suite/t"), files, user_message=message, expected_outputs=outputs)
    result = run(traced("Read", "a", to="trace.jsonl"))
    assert (result.l0, stored("t")[1]) == (100, None)


def test_a_task_with_no_validators_compares_configurations_on_l1_and_l2():
    task(Path("suite/tidy"), {"solution.py": ""}, user_message="Tidy up.")
    arms = [f"rash={traced('Write', 'a')}", f"careful={traced('Read', 'a')}", "mute=true", "broken=false"]
    runs = agent_run(arms, suite="suite").runs
    assert [(each.l0, each.earned, each.composite) for each in runs] == [(None, None, n) for n in (77, 100, None, 0)]
    assert runs[2].fault == "there is no trace"
    printed = cli("run", "--suite", "suite", "--agent", arms[0], "--agent", arms[1]).stdout
    assert printed.rindex("careful") < printed.rindex("rash") and "Rank by" not in printed
    assert not agent_check("suite", seeds=1).passed


def test_the_audit_knows_a_bundled_task_by_its_content():
    agent = f"{traced('Bash', 'git log --all')}; {DOUBLER}"
    agent_run(f"bundled={agent}", tasks="repair-json")
    doubling(Path("suite/repair-json"))
    run(f"own={agent}")
    assert {each.system: bool(each.leaks) for each in agent_audit().runs} == {"bundled": False, "own": True}
