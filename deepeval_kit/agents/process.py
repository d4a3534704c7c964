"""Runs a command to its end or its time limit, and leaves none of its processes behind."""

import os
import selectors
import socket
import subprocess
import sys
import tempfile
import threading
import time
import uuid
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path

_FIRST_BYTES = 30_000_000
_LAST_BYTES = 2_000_000
_SECONDS_BETWEEN_LOOKS = 0.1
_KEEPER = Path(__file__).with_name("keeper.py")
_MARK = "PROCESS_TREE_ID"

_stop: ContextVar[threading.Event | None] = ContextVar("stop", default=None)


@dataclass(frozen=True)
class Finished:
    """`code` is None if the time ran out, and negative for a signal. `cut` means that output lost its middle."""

    code: int | None
    stdout: str
    stderr: str
    cut: bool = False


class Stopped(BaseException):
    """The user stopped the run. Like `KeyboardInterrupt`, it is no result and no fault."""


@contextmanager
def stoppable(stop: threading.Event) -> Iterator[None]:
    """Within the block, this thread's commands end and raise `Stopped` once `stop` is set."""
    token = _stop.set(stop)
    try:
        yield
    finally:
        _stop.reset(token)


def run_command(
    command: Sequence[str], *, cwd: Path, env: Mapping[str, str], stdin: str = "", timeout: float
) -> Finished:
    """Raises `OSError` if the command cannot start."""
    mark = uuid.uuid4().hex
    ours, theirs = socket.socketpair()
    with ours, theirs, tempfile.TemporaryFile() as given:
        given.write(stdin.encode(errors="replace"))
        given.seek(0)
        with subprocess.Popen(
            [sys.executable, "-I", "-S", str(_KEEPER), str(theirs.fileno()), *command],
            cwd=cwd,
            env={**env, _MARK: mark},
            stdin=given,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            pass_fds=[theirs.fileno()],
            start_new_session=True,
        ) as keeper:
            theirs.close()
            assert keeper.stdout and keeper.stderr
            outputs = {keeper.stdout.fileno(): _Output(), keeper.stderr.fileno(): _Output()}
            try:
                in_time = _gather(outputs, ours, time.monotonic() + timeout)
            finally:
                with suppress(OSError):
                    ours.shutdown(socket.SHUT_WR)
                ending, _, number = ours.recv(64).decode().partition(" ")
                keeper.wait()
                if not ending or sys.platform != "linux":
                    _end_marked(mark)
            for pipe, output in outputs.items():
                output.drain(pipe)
    if ending == "error":
        raise OSError(int(number), os.strerror(int(number)), command[0])
    code = int(number) if ending == "exit" else keeper.returncode if in_time else None
    out, errors = outputs.values()
    return Finished(code, out.text(), errors.text(), out.cut)


class _Output:
    """The start and the end of a stream. The end holds an agent's reply, or its last words."""

    def __init__(self) -> None:
        self._kept = bytearray()
        self.cut = False

    def read(self, pipe: int) -> bool:
        chunk = os.read(pipe, 1 << 16)
        self._kept += chunk
        if len(self._kept) > _FIRST_BYTES + 2 * _LAST_BYTES:
            self._kept[_FIRST_BYTES:-_LAST_BYTES] = b"\n"
            self.cut = True
        return bool(chunk)

    def drain(self, pipe: int) -> None:
        os.set_blocking(pipe, False)
        with suppress(BlockingIOError):
            while self.read(pipe):
                pass

    def text(self) -> str:
        return self._kept.decode(errors="replace")


def _gather(outputs: Mapping[int, _Output], line: socket.socket, deadline: float) -> bool:
    """Reads until the keeper is done. False if the time runs out first."""
    stop = _stop.get()
    with selectors.DefaultSelector() as selector:
        for each in (*outputs, line.fileno()):
            selector.register(each, selectors.EVENT_READ)
        while (left := deadline - time.monotonic()) > 0:
            if stop and stop.is_set():
                raise Stopped
            for key, _ in selector.select(min(left, _SECONDS_BETWEEN_LOOKS)):
                if key.fd not in outputs:
                    return True
                if not outputs[key.fd].read(key.fd):
                    selector.unregister(key.fd)
    return False


def _end_marked(mark: str) -> None:
    """Where the keeper cannot adopt orphans, or was killed, the tree is known by a variable that it inherited."""
    import psutil

    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            if process.environ().get(_MARK) == mark:
                for member in (process, *process.children(recursive=True)):
                    with suppress(psutil.Error):
                        member.kill()
