"""Appends the Claude Code hook event on standard input to traces/SESSION.jsonl, beside this file.

`deepeval-kit agent hooks install` copies this file into a project. It needs only the standard library, prints
nothing and always exits with 0: an event may be lost, but the agent is never held up.
"""

import _thread
import json
import os
import sys
import time

QUIET_SECONDS = 1.0
MOST_SECONDS = 4.0
LOCK_SECONDS = 0.5
PIECE_BYTES = 1 << 20

started = time.time()
last_input = [time.monotonic()]


def watch() -> None:
    """Ends the process if the input or the disk stalls."""
    deadline = time.monotonic() + MOST_SECONDS
    while time.monotonic() < min(deadline, last_input[0] + QUIET_SECONDS):
        time.sleep(0.1)
    os._exit(0)


def read_event() -> object:
    """Stops at the end of the object, since the pipe may stay open."""
    data = bytearray()
    while piece := os.read(0, PIECE_BYTES):
        data += piece
        last_input[0] = time.monotonic()
        if piece.rstrip().endswith(b"}"):
            try:
                return json.loads(data.decode("utf-8-sig", "replace"))
            except ValueError:
                continue
    return None


def lock(log: int) -> None:
    """One write to a file opened for appending is whole on a local disk. The lock extends that to network disks."""
    if sys.platform == "win32":
        return
    import fcntl

    deadline = time.monotonic() + LOCK_SECONDS
    while time.monotonic() < deadline:
        try:
            fcntl.flock(log, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            time.sleep(0.002)
        except OSError:
            return
        else:
            return


def append(line: bytes, session: str) -> None:
    # Importing pathlib would take longer than all the rest.
    folder = os.path.join(os.path.dirname(__file__), "traces")  # noqa: PTH118, PTH120
    os.makedirs(folder, 0o700, exist_ok=True)  # noqa: PTH103
    name = "".join(letter if letter.isascii() and letter.isalnum() else "-" for letter in session[:100])
    flags = os.O_RDWR | os.O_APPEND | os.O_CREAT
    for optional in ("O_NONBLOCK", "O_NOFOLLOW", "O_BINARY"):
        flags |= getattr(os, optional, 0)
    log = os.open(f"{folder}/{name}.jsonl", flags, 0o600)
    lock(log)
    # A line torn by a full disk must not spoil the next one.
    if size := os.fstat(log).st_size:
        os.lseek(log, size - 1, os.SEEK_SET)
        line = line if os.read(log, 1) == b"\n" else b"\n" + line
    os.write(log, line)


def record() -> None:
    _thread.start_new_thread(watch, ())
    event = read_event()
    if isinstance(event, dict):
        last_input[0] += MOST_SECONDS
        event["ts"] = int(started * 1000)
        append(json.dumps(event).encode() + b"\n", str(event.get("session_id") or "unknown"))


if __name__ == "__main__":
    try:
        record()
    finally:
        os._exit(0)
