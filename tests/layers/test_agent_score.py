import json
import shutil

import pytest

import deepeval_kit
from deepeval_kit.agents.event import Event, Trace
from deepeval_kit.agents.layers.replies import replies_of
from deepeval_kit.agents.running.isolation import require_bubblewrap
from deepeval_kit.agents.traces import read_trace
from deepeval_kit.core.errors import InputError
from deepeval_kit.run.agent_score import agent_score

TASK = """
suite: data-analysis
difficulty: hard
user_message: Double the number in n.txt, into answer.json.
input_files: [{name: n.txt}]
expected_outputs:
  - {pattern: answer.json, validators: [{type: json-equals, equals: "{{double}}"}]}
  - {pattern: n.txt, validators: [{type: file-unchanged, gate: true}]}
expected_metrics: {tool_calls: [4, 10], planning_ratio: [0.14, 0.36]}
"""
SETUP = """printf $TASK_SEED > n.txt; echo "{\\"double\\": $((TASK_SEED * 2))}"\n"""
GOOD = [("Read", "n.txt", "ok"), ("Write", "answer.json", "ok"), ("Bash", "pwd", "ok"), ("Bash", "date", "ok")]
RETRIED = [GOOD[1], ("Bash", "make \x1b[2J", "error"), ("Bash", "make \x1b[2J", "ok"), GOOD[3]]


@pytest.fixture
def work(project):
    for name, text in {"task/task.yaml": TASK, "task/setup.sh": SETUP, "w/n.txt": "7", "w/answer.json": "14"}.items():
        project.write(name, text)
    for name, calls in {"good": GOOD, "retried": RETRIED}.items():
        lines = (dict(zip(("seq", "tool", "target", "status"), (1, *each), strict=True)) for each in calls)
        project.write(f"{name}.jsonl", "".join(json.dumps(line) + "\n" for line in lines))
    return project


def result(trace="good.jsonl", **options):
    return agent_score(trace, **{"task": "task", "workspace": "w", "seed": 7, **options}).result


def test_the_seed_gives_the_facts_and_the_checksums(work):
    assert (result().earned, result(seed=8).earned, result(None).earned) == (100, 0, 40)
    assert sorted(path.name for path in (work.folder / "w").iterdir()) == ["answer.json", "n.txt"]
    work.write("w/n.txt", "tampered")
    assert (result().l0, result().composite) == (0, 60)


def test_the_command_and_explain_show_the_events(work):
    options = ("agent", "score", "retried.jsonl", "--task", "task/task.yaml", "--workspace", "w", "--seed", 7)
    printed = json.loads(work.run(*options, "--json").stdout)
    assert [printed[name] for name in ("l0", "l1", "l2", "composite", "earned")] == [100, 55, 61, 74.2, 74.2]
    for done in (work.run(*options), work.run("explain", "--task", "task")):
        assert done.returncode == 0
        assert "event 2: Bash make \\u001b[2J" in done.stdout


def test_a_broken_set_up_is_an_error_and_no_score(work):
    work.write("task/setup.sh", "exit 3")
    done = work.run("agent", "score", "good.jsonl", "--task", "task", "--workspace", "w")
    assert done.returncode == 1
    assert "exited with 3" in done.stdout
    assert {row.status for row in deepeval_kit.export()} == {"error"}


def test_two_configurations_pair_up_on_a_prompt(work):
    agent_score("good.jsonl", prompt="Tidy the notes", system="careful")
    agent_score("retried.jsonl", prompt=" Tidy  the notes\n", system="hasty")
    agent_score("retried.jsonl", prompt="Something else", system="hasty")
    pair = deepeval_kit.compare().pairs[0]
    assert (pair.metric, pair.n, pair.delta) == ("composite", 1, pytest.approx(100 - 65.2))


def test_a_checked_reply_must_be_known(work):
    work.write(
        "task/task.yaml", TASK + "expected_behavior: [{validators: [{type: response-contains, values: [even]}]}]"
    )
    with pytest.raises(InputError, match="--reply"):
        result()
    assert (result(replies=["It is even."]).l0, result(replies=[""]).l0) == (100, 50)
    work.write("chat.json", json.dumps([{"role": "user", "content": "Go"}, {"role": "assistant", "content": "even"}]))
    assert result("chat.json").l0 == 100


@pytest.mark.parametrize(
    ("said", "replies"),
    [("? a b ? c", ["b", "c"]), ("a b", ["a", "b"]), ("a b c", [None, "c"]), ("? ? a", ["", "a"]), ("? ?", [None] * 2)],
)
def test_replies_by_turn(said, replies):
    events = [Event("prompt" if word == "?" else "message", text=word) for word in said.split()]
    assert replies_of(Trace("test", [*events, Event("message", text="aside", agent="helper")]), 2) == replies


def test_further_evidence_is_stored(work):
    result(gold="n.txt,")
    assert [row.value for row in deepeval_kit.export(metric="acc@1")] == [100]
    assert list(deepeval_kit.compare().metrics)[-2:] == ["l2", "acc@5"]
    assert deepeval_kit.compare(metrics="first_gold_rank").metrics["first_gold_rank"].lower_is_better


def test_isolated_checks_cannot_see_other_files(work):
    try:
        require_bubblewrap()
    except InputError as refusal:
        pytest.skip(str(refusal))
    command = f"{shutil.which('cat')} {work.write('private.txt', 'hidden')}"
    work.write(
        "task/task.yaml",
        f"{TASK}expected_behavior: [{{type: command-output-contains, command: {command}, contains: [hidden]}}]",
    )
    assert (result().l0, result(isolate=True).l0) == (100, 50)


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"trace": None, "task": None}, "nothing to score"),
        ({"workspace": None}, "--workspace"),
        ({"workspace": "absent"}, "no folder"),
        ({"prompt": "x"}, "--prompt"),
        ({"replies": ["a", "b"]}, "2 replies"),
        ({"rubrics": "absent.yaml"}, "no rubric file"),
    ],
)
def test_bad_options(work, options, complaint):
    with pytest.raises(InputError, match=complaint):
        result(**options)
    assert not work.db.exists()


@pytest.mark.parametrize("words", [("good.jsonl", "w"), ("--trace", "good.jsonl", "--workspace", "w")])
def test_the_trace_and_workspace_are_arguments_or_options(work, words):
    options = ("--task", "task", "--seed", 7, "--json")
    assert json.loads(work.run("agent", "score", *words, *options).stdout)["earned"] == 100
    assert "given twice" in work.run("agent", "score", "good.jsonl", "--trace", "good.jsonl").stderr


def test_with_gold_files_any_id_names_the_run(work):
    scored = agent_score("good.jsonl", task="shop__shop-12", gold=["answer.json,"])
    assert (scored.result.id, scored.result.l0) == ("shop__shop-12", None)
    for options in ({"task": "shop__shop-12"}, {"task": "tasks/lost", "gold": ["a.py"]}):
        with pytest.raises(InputError, match="is no task"):
            agent_score("good.jsonl", **options)


def test_only_the_localization_rows_are_signed_with_the_gold_files(work):
    one, same, other = (
        {row.metric: row.signature for row in agent_score("good.jsonl", gold=[gold]).rows}
        for gold in ("a.py,b.py", "b.py,a.py", "a.py")
    )
    assert one == same
    assert {metric for metric in one if one[metric] == other[metric]} == {"earned", "composite", "l0", "l1", "l2"}


def test_a_url_that_only_an_annotation_cites_is_looked_for(work):
    cited = [{"type": "url_citation", "url": f"https://example.org/{page}"} for page in ("read", "unread")]
    opened = {"type": "web_search_call", "status": "completed", "action": {"type": "open_page", "url": cited[0]["url"]}}
    said = {"type": "message", "role": "assistant", "content": [{"text": "It is so.", "annotations": cited}]}
    work.write("r.json", json.dumps({"object": "response", "output": [opened, said]}))
    found = agent_score("r.json").evidence.citations
    assert [(each.url, each.status == "opened") for each in found] == [
        (cited[0]["url"], True),
        (cited[1]["url"], False),
    ]


def test_the_submission_of_mini_swe_agent_is_its_reply(work):
    ending = {"role": "exit", "content": "14", "extra": {"exit_status": "Submitted", "submission": "14"}}
    messages = [{"role": "assistant", "content": "I will submit."}, ending]
    work.write("mini.json", json.dumps({"trajectory_format": "mini-swe-agent-1.1", "messages": messages}))
    assert replies_of(read_trace("mini.json"), 1) == ["14"]
