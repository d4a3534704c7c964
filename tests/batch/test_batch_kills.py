"""Whatever is cut off, and whenever, each request is paid for once and no reply is lost."""

import time

import pytest

from deepeval_kit.core.errors import JudgeError
from deepeval_kit.run.batching import collecting, desk
from deepeval_kit.store.batches import Batches


def assert_finishes_paying_once(project, reports=1):
    evaluation = project.score(batch=True, wait=True)
    assert evaluation.systems["alpha"].metrics["coverage"].n == reports
    assert len(project.server.batches.jobs) == 1 and len(project.server.requests) == reports
    assert project.sql("SELECT count(*) FROM calls") == [(reports,)]


@pytest.mark.parametrize("moment", ["before upload", "after upload", "before create", "after create", "after download"])
def test_a_killed_process(project, service, monkeypatch, moment):
    side, step = moment.split()

    def kill(now):
        if now == step:
            process.kill()
            process.wait()
        return 500 if now == step else None

    setattr(service, side, kill)
    process = project.start(*project.arguments("--rubrics", "coverage", "--batch", "--wait"))
    process.communicate(timeout=300)
    assert process.returncode < 0
    setattr(service, side, None)
    monkeypatch.setattr(desk, "SECONDS_FOR_A_JOB_TO_APPEAR", 0)
    assert_finishes_paying_once(project)


def test_a_stop_in_the_middle_of_collecting(project, monkeypatch):
    project.populate(tasks=5)
    project.score(batch=True)
    settle, settled = Batches.settle_line, []

    def stop_at_the_fourth(*arguments):
        settled.append(settle(*arguments))
        if len(settled) == 4:
            raise RuntimeError("stopped")

    with monkeypatch.context() as patch:
        patch.setattr(collecting, "_LINES_A_TRANSACTION", 2)
        patch.setattr(Batches, "settle_line", stop_at_the_fourth)
        with pytest.raises(RuntimeError, match="stopped"):
            project.score(batch=True)
    assert project.sql("SELECT count(*) FROM calls") == [(2,)]
    assert_finishes_paying_once(project, 5)


@pytest.mark.parametrize("status", [408, 409, 500, 502])
def test_a_create_that_fails_after_taking_effect_is_not_repeated(project, service, status):
    service.after = lambda step: status if step == "create" else None
    assert [job.id for job in project.score(batch=True).batches] == list(service.jobs)
    assert_finishes_paying_once(project)


def test_a_create_that_takes_effect_after_its_deadline_is_waited_for(project, service):
    late = []

    def delay(step):
        while step == "create" and not late:
            time.sleep(0.01)

    service.before = delay
    for _ in range(2):
        evaluation = project.score(batch=True, judges=project.judge(timeout=1))
        assert [job.status for job in evaluation.batches] == ["unconfirmed"]
    assert project.score().pending == 1
    late.append(True)
    assert_finishes_paying_once(project)


def test_an_unconfirmed_job_is_found_far_down_the_list(project, service):
    service.after = lambda step: 500 if service.jobs and step in ("create", "list") else None
    assert project.score(batch=True).batches[0].status == "unconfirmed"
    service.after = None
    [own] = service.jobs.values()
    others = {"input_file_id": "other", "metadata": None, "status": "completed"}
    service.jobs |= {f"other{n}": {**own, **others, "id": f"other{n}"} for n in range(250)}
    assert project.total(batch=True, wait=True).status == "ok"
    assert len(service.inputs) == 1


def test_a_refused_create_is_sent_once_and_leaves_nothing_behind(project, service):
    steps = []
    service.before = lambda step: steps.append(step) or (429 if step == "create" else None)
    with pytest.raises(JudgeError, match="could not be submitted"):
        project.score(batch=True)
    assert steps.count("create") == 1 and not service.files
    service.before = None
    assert_finishes_paying_once(project)


@pytest.mark.parametrize("step", ["retrieve", "download"])
def test_a_job_that_cannot_be_read_stays_open(project, service, step):
    project.score(batch=True)
    service.before = lambda now: 503 if now == step else None
    evaluation = project.score(batch=True)
    assert evaluation.pending == 1 and "stays open" in evaluation.notes[-1]
    service.before = None
    assert_finishes_paying_once(project)
