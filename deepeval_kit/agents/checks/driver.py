"""Calls one function of a task's checks.py, in a process of its own, and writes down the verdict."""

import importlib
import json
import sys
from pathlib import Path


def main(folder: str, name: str, verdict: str) -> None:
    def decide(share: float | None, reason: str) -> None:
        Path(verdict).write_text(json.dumps([share, reason[:600]]), encoding="utf-8")

    given = json.load(sys.stdin)
    sys.path.insert(0, folder)
    check = getattr(importlib.import_module("checks"), name)
    # This stands if the agent's code ends the process.
    decide(0, "the check was cut short")
    try:
        result = check(given["facts"], given["reply"])
    except AssertionError as error:
        decide(0, str(error) or "an assertion failed")
    except NameError as error:
        # A misspelt name in checks.py says nothing about the agent.
        decide(None if _raised_in(error, folder) else 0, f"NameError: {error}")
    except Exception as error:
        # Missing or misshapen work shows as any kind of exception.
        decide(0, f"{type(error).__name__}: {error}")
    else:
        share, reason = result if isinstance(result, tuple) else (1 if result is None else result, "")
        if isinstance(share, int | float) and 0 <= share <= 1:
            decide(float(share), str(reason) or ("as expected" if share == 1 else "not as expected"))
        else:
            decide(None, f"{name} returned {result!r}, and not a share from 0 to 1")


def _raised_in(error: BaseException, folder: str) -> bool:
    frame = error.__traceback__
    while frame and frame.tb_next:
        frame = frame.tb_next
    return frame is not None and Path(frame.tb_frame.f_code.co_filename).is_relative_to(folder)


if __name__ == "__main__":
    main(*sys.argv[1:])
