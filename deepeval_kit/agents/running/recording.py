"""A script that runs a task's solution and writes a plain trace of what it really did in the workspace.

Usage: recording.py TRACE SOLUTION. What the solution's subprocesses do is one call each, as an agent's shell call is.
"""

import json
import os
import runpy
import shlex
import subprocess
import sys
import time
from pathlib import Path
from typing import Any


class _Recorder:
    def __init__(self) -> None:
        self.calls: list[dict[str, Any]] = []
        self._workspace = Path.cwd()

    def hear(self, event: str, details: tuple[Any, ...]) -> None:
        if event == "open" and (path := self._inside(details[0])) and not path.is_dir():
            if details[2] & (os.O_WRONLY | os.O_RDWR):
                self._add("Write", self._name(path), worked=path.parent.is_dir())
            else:
                self._add("Read", self._name(path), worked=path.exists())
        elif event == "sqlite3.connect" and (path := self._inside(_database_file(details[0]))):
            self._add("Read" if path.exists() else "Write", self._name(path))
        elif event in ("os.listdir", "os.scandir") and (path := self._inside(details[0] or ".")):
            # One search lists many folders.
            if not self.calls or self.calls[-1]["tool"] != "Glob":
                self._add("Glob", self._name(path))
        elif event == "subprocess.Popen":
            self._add("Bash", shlex.join(map(os.fsdecode, details[1])))
        elif event == "os.system":
            self._add("Bash", os.fsdecode(details[0]))

    def watch_exits(self) -> None:
        """An audit event comes before its action, and so cannot tell how a command ended."""
        wait = subprocess.Popen.wait

        def watched(process: "subprocess.Popen[Any]", timeout: float | None = None) -> int:
            code = wait(process, timeout)
            words = [process.args] if isinstance(process.args, str | bytes | os.PathLike) else process.args
            ending = shlex.join(map(os.fsdecode, words))
            for call in reversed(self.calls):
                if call["tool"] == "Bash" and call["target"].endswith(ending):
                    call["status"] = "error" if code else "ok"
                    break
            return code

        subprocess.Popen.wait = watched  # type: ignore[method-assign, assignment]

    def _add(self, tool: str, target: str, *, worked: bool = True) -> None:
        when = {"seq": len(self.calls) + 1, "ts": time.time_ns() // 1_000_000}
        self.calls.append({**when, "tool": tool, "target": target, "status": "ok" if worked else "error"})

    def _inside(self, name: object) -> Path | None:
        if not isinstance(name, str | bytes | os.PathLike) or name in ("", ":memory:"):
            return None
        path = Path(os.fsdecode(name)).resolve()
        return path if path.is_relative_to(self._workspace) and "__pycache__" not in path.parts else None

    def _name(self, path: Path) -> str:
        return path.relative_to(self._workspace).as_posix()


def _database_file(name: Any) -> str:
    return os.fsdecode(name).removeprefix("file:").partition("?")[0]


def _record(trace: str, solution: str) -> None:
    recorder = _Recorder()
    sys.argv = [solution]
    sys.path.insert(0, str(Path(solution).parent))
    with Path(trace).open("w", encoding="utf-8") as file:
        sys.addaudithook(recorder.hear)
        recorder.watch_exits()
        try:
            if solution.endswith(".py"):
                runpy.run_path(solution, run_name="__main__")
            else:
                sys.exit(subprocess.call(["bash", solution]))
        finally:
            file.writelines(json.dumps(call) + "\n" for call in recorder.calls)


if __name__ == "__main__":
    _record(*sys.argv[1:])
