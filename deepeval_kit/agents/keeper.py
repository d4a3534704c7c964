"""A script that runs one command and then ends every process descended from it. See `process.py`.

On Linux it adopts orphans, so that neither setsid nor a double fork leads out of its tree. Its first argument is a
socket: it answers there with the command's exit status, and stops the command when the other end is closed, which
happens even if the harness is killed outright. It starts for every command, so it imports very little.
"""

import os
import select
import signal
import sys
import time

_PR_SET_CHILD_SUBREAPER = 36
_SECONDS_TO_TIDY_UP = 1.0
_SECONDS_TO_DIE = 5.0


def _keep(line: int, command: list[str]) -> str:
    if sys.platform == "linux":
        import ctypes

        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    woken, waker = os.pipe()
    os.set_blocking(waker, False)
    signal.set_wakeup_fd(waker)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    try:
        ignored_by_python = (signal.SIGPIPE, signal.SIGXFSZ)
        child = os.posix_spawnp(command[0], command, os.environ, setsid=True, setsigdef=ignored_by_python)
    except OSError as error:
        return f"error {error.errno}"
    status = _wait(child, woken, line)
    if status is None:
        _signal(-child, signal.SIGTERM)
        _wait(child, woken, None, time.monotonic() + _SECONDS_TO_TIDY_UP)
    _signal(-child, signal.SIGKILL)
    _end_descendants()
    return "stopped" if status is None else f"exit {status}"


def _wait(child: int, woken: int, line: int | None, deadline: float | None = None) -> int | None:
    """The child's exit status, or None if `line` closes or the deadline passes first."""
    while True:
        pid, status = os.waitpid(-1, os.WNOHANG)
        if pid == child:
            return os.waitstatus_to_exitcode(status)
        if not pid:
            left = None if deadline is None else max(0, deadline - time.monotonic())
            if select.select([woken] if line is None else [woken, line], [], [], left)[0] != [woken]:
                return None
            os.read(woken, 4096)


def _end_descendants() -> None:
    # Only children are killed, as their ids cannot be reused before they are reaped. Theirs are then adopted in turn.
    deadline = time.monotonic() + _SECONDS_TO_DIE
    while time.monotonic() < deadline:
        try:
            if os.waitpid(-1, os.WNOHANG)[0]:
                continue
        except ChildProcessError:
            return
        for pid in _children():
            _signal(pid, signal.SIGKILL)
        time.sleep(0.005)


def _children() -> list[int]:
    found = []
    for name in filter(str.isdigit, os.listdir("/proc") if sys.platform == "linux" else ()):  # noqa: PTH208
        try:
            with open(f"/proc/{name}/stat", "rb") as stat:  # noqa: PTH123
                if int(stat.read().rpartition(b")")[2].split()[1]) == os.getpid():
                    found.append(int(name))
        except (OSError, IndexError):
            continue
    return found


def _signal(target: int, number: int) -> None:
    try:  # noqa: SIM105
        os.kill(target, number)
    except OSError:
        pass


if __name__ == "__main__":
    _line = int(sys.argv[1])
    os.set_inheritable(_line, False)
    os.write(_line, _keep(_line, sys.argv[2:]).encode())
