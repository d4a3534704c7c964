import subprocess

import pytest

import deepeval_kit
from deepeval_kit.agents.suite import prepared, read_suite, script_turn


@pytest.mark.parametrize("task", [task for task in read_suite() if len(task.turns) > 1], ids=lambda task: task.id)
def test_a_solved_task_of_several_turns_gets_full_marks_from_its_final_workspace(task, tmp_path):
    with prepared(task, 4, tmp_path / "work") as ready:
        replies = []
        for index in range(len(task.turns)):
            command, given, env = script_turn(ready, "solution", index)
            replies.append(subprocess.check_output(command, input=given, env=env, cwd=ready.workspace, text=True))
    scored = deepeval_kit.agent_score(
        task=task.folder, seed=4, workspace=tmp_path / "work", replies=replies, db=tmp_path / "runs.db"
    )
    assert [(check.title, check.reason) for check in scored.checks if check.share != 1] == []
    assert scored.layers.l0 == 100
    assert any("L0 leaves them out" in note for note in scored.notes)
