"""Runs a task's service until the harness goes away, even if the harness is killed."""

import os
import runpy
import sys
import threading
from pathlib import Path


def _end_with_the_harness() -> None:
    os.read(0, 1)
    os._exit(0)


if __name__ == "__main__":
    threading.Thread(target=_end_with_the_harness, daemon=True).start()
    sys.path.insert(0, str(Path(sys.argv[1]).parent))
    runpy.run_path(sys.argv[1], run_name="__main__")
