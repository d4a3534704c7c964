"""Runs the named scripts of the current folder, each with a newly imported stockroom, and gives what they print."""

import json
import logging
import runpy
import sys
from contextlib import redirect_stdout
from io import StringIO


def printed(name: str) -> str:
    for module in [each for each in sys.modules if each.partition(".")[0] in ("stockroom", "scripts")]:
        del sys.modules[module]
    with redirect_stdout(StringIO()) as output:
        try:
            runpy.run_module(f"scripts.{name}", run_name="__main__")
        except Exception as error:
            print(f"FAILED: {error!r}")
    return output.getvalue()


if __name__ == "__main__":
    sys.path.insert(0, "")
    logging.disable()
    print(json.dumps({name: printed(name) for name in sys.argv[1:]}))
