"""A real Dask cluster on loopback, and ways to watch a run on it."""

import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import deepeval_kit
from tests.project import wait_until

_PASSED_ON = ("PATH", "HOME", "PYTHONPATH", "LANG", "HF_HOME", "HF_HUB_CACHE", "HF_HUB_OFFLINE")
# Dask's monitors keep an idle process busy.
_QUIET = {
    "DASK_DISTRIBUTED__WORKER__PROFILE__ENABLED": "False",
    "DASK_DISTRIBUTED__ADMIN__TICK__INTERVAL": "1s",
    "DASK_DISTRIBUTED__ADMIN__SYSTEM_MONITOR__INTERVAL": "60s",
}


class Node:
    """A process. It has a key of its own in WORKER_KEY, by which a server can tell who is calling."""

    def __init__(self, folder, *arguments, **variables):
        folder.mkdir()
        self.folder, self.key = folder, f"key-of-{folder.name}"
        environment = {name: os.environ[name] for name in _PASSED_ON if name in os.environ}
        with (folder / "log").open("w") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-P", Path(__file__).with_name("node.py"), folder, *arguments],
                cwd=folder,
                env={**environment, "TMPDIR": str(folder), "WORKER_KEY": self.key, **_QUIET, **variables},
                stdout=log,
                stderr=log,
            )

    @property
    def is_alive(self):
        return self.process.poll() is None

    @property
    def address(self):
        wait_until(lambda: (self.folder / "address").exists() or not self.is_alive)
        assert (self.folder / "address").exists(), (self.folder / "log").read_text()
        return (self.folder / "address").read_text()

    @property
    def jobs(self):
        """How many of each kind it has begun."""
        diary = self.folder / "jobs"
        return Counter(diary.read_text().split() if diary.exists() else ())

    def kill(self):
        self.process.kill()
        self.process.wait()


class LoopbackCluster:
    def __init__(self, folder):
        self._folder, self._started = folder, []
        self.scheduler = Node(folder / "scheduler")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for node in (*self._started, self.scheduler):
            node.kill()

    @property
    def address(self):
        return self.scheduler.address

    @property
    def workers(self):
        return [worker for worker in self._started if worker.is_alive]

    def add_worker(self, *fault, **variables):
        worker = Node(self._folder / f"worker-{len(self._started)}", self.address, *fault, **variables)
        self._started.append(worker)
        return worker

    def with_two_workers(self):
        while len(self.workers) < 2:
            self.add_worker()
        for worker in self.workers:
            assert worker.address
            (worker.folder / "jobs").unlink(missing_ok=True)
        return self

    def worker_with(self, key):
        return next(worker for worker in self._started if worker.key in key)

    def all_did(self, *kinds):
        return all(worker.jobs[kind] for worker in self.workers for kind in kinds)


class Notes(deepeval_kit.Progress):
    def __init__(self):
        self.text = ""

    def note(self, message):
        self.text += f"{message}\n"


def rows(db):
    exported = deepeval_kit.export(db)
    assert exported
    return list(exported)
