import pytest
import yaml

from deepeval_kit.agents.checks import check_turn
from deepeval_kit.agents.suite import prepared, read_task


def write_files(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())


@pytest.fixture
def make_task(tmp_path):
    def make(form, files=None):
        text = form if isinstance(form, str) else yaml.safe_dump(form)
        write_files(tmp_path / "task", {"task.yaml": text, **(files or {})})
        return read_task(tmp_path / "task")

    return make


@pytest.fixture
def check(tmp_path_factory, make_task):
    """One validator's outcome on a workspace where an agent wrote `work`, and then did `act`."""

    def run(validator, work=None, *, pattern="", reply="", files=None, act=None, crashed=False):
        form = {"user_message": "Go.", "expected_outputs": [{"pattern": pattern, "validators": [validator]}]}
        workspace = tmp_path_factory.mktemp("run") / "workspace"
        with prepared(make_task(form, files), 0, workspace) as ready:
            write_files(workspace, work or {})
            if act:
                act(workspace)
            [checked] = check_turn(ready, 0, reply, crashed=crashed)
        return checked

    return run
