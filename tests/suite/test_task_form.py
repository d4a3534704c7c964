import socket

import pytest

from deepeval_kit.agents.checks import check_turn
from deepeval_kit.agents.suite import HarnessError, prepared, read_suite, read_task
from deepeval_kit.core.errors import InputError

TURNS = """
type: multi-turn
turns:
  - {role: user, message: "The code is {{code}}, in {{braces}}.", expect: acknowledgment}
  - message: Which code?
    validators: [{type: response-contains, values: "{{code}}"}]
expected_outputs:
  - {pattern: a.txt, required: true, validators: [{type: file-exists}]}
scoring: {layer0_weight: 0.35, layer1_weight: 0.21, layer2_weight: 0.14}
"""
SERVICE = """import socket, time
listener = socket.create_server(("127.0.0.1", 0))
print(listener.getsockname()[1])
time.sleep(600)
"""


def test_turns_are_filled_from_the_seed_and_checked_one_by_one(make_task, tmp_path):
    task = make_task(TURNS, {"setup.sh": 'echo noise; echo "{\\"code\\": \\"K$TASK_SEED\\"}"'})
    assert task.weights == pytest.approx((0.5, 0.3, 0.2))
    with prepared(task, 7, tmp_path / "work") as ready:
        assert ready.messages == ("The code is K7, in {{braces}}.", "Which code?")
        assert check_turn(ready, 0, "K7") == []
        assert [(check.id, check.share) for check in check_turn(ready, 1, "k7")] == [("1", 1), ("2", 0)]


def test_the_workspace_holds_the_inputs_alone(make_task, tmp_path):
    task = make_task({"user_message": "Go."}, {"inputs/a/b.txt": "x", "solution.py": "", "hidden/test_a.py": ""})
    with prepared(task, 0, tmp_path / "work") as ready:
        assert [path.name for path in ready.workspace.rglob("*")] == ["a", "b.txt"]
    assert task.has_inputs


def test_the_service_lives_as_long_as_the_task(make_task, tmp_path):
    with prepared(make_task({"user_message": "{{service_url}}"}, {"service.py": SERVICE}), 0, tmp_path / "w") as ready:
        address = ("127.0.0.1", int(ready.messages[0].rpartition(":")[2]))
        socket.create_connection(address).close()
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(address)


@pytest.mark.parametrize("script", ["setup.py", "service.py"])
def test_a_failing_script_is_a_fault_of_the_harness(make_task, tmp_path, script):
    task = make_task({"user_message": "Go."}, {script: "raise SystemExit('no room')"})
    with pytest.raises(HarnessError, match=f"{script}.*no room"), prepared(task, 0, tmp_path / "work"):
        pass


def test_the_fingerprint_follows_the_tasks_files_alone(make_task):
    first = make_task({"user_message": "Go."}, {"inputs/a": "1"}).fingerprint
    assert make_task({"user_message": "Go."}, {"results.db": "x"}).fingerprint == first
    assert make_task({"user_message": "Go."}, {"inputs/a": "2"}).fingerprint != first


@pytest.mark.parametrize(
    ("outputs", "message"),
    [
        ("- {type: file-exist}", "task.yaml:3: .*'file-exist' is no validator"),
        ("- {type: file-exists}", "belongs under a `pattern`"),
        ("- {type: response-contains}", "needs `values`"),
        ("- {type: no-crash, min: 3}", "`min` means nothing to no-crash"),
        ("- {type: filename-matches, pattern: '('}", "no regular expression"),
        ("- {type: python, function: total}", "needs checks.py"),
        ("- {pattern: ../a, validators: [{type: file-exists}]}", "inside the workspace"),
        ("- {pattern: /a, validators: [{type: file-exists}]}", "inside the workspace"),
        ("- {pattern: a, validators: [{type: file-exists, point: 3}]}", "task.yaml:3: .*points"),
        ("- {type: no-crash}\ninput_files: [{name: gone.csv}]", "'gone.csv' is missing"),
    ],
)
def test_a_faulty_task_is_refused_with_its_place(make_task, outputs, message):
    with pytest.raises(InputError, match=message):
        make_task(f"user_message: Go.\nexpected_outputs:\n{outputs}\n")


def test_a_suite_needs_tasks_with_ids_of_their_own(tmp_path):
    with pytest.raises(InputError, match=r"no task\.yaml"):
        read_suite([tmp_path])
    for name in "ab":
        (tmp_path / name).mkdir()
        (tmp_path / name / "task.yaml").write_text("id: same\nuser_message: Go.")
    with pytest.raises(InputError, match="has the id 'same' too"):
        read_suite([tmp_path])
    with pytest.raises(InputError, match="'nothing' is no task"):
        read_task("nothing")
