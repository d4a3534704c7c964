"""The program that a reader process runs."""

import json
import math
import pickle
import signal
import sys
from contextlib import suppress
from dataclasses import asdict

from deepeval_kit.sources.reading.document import unreadable
from deepeval_kit.sources.reading.formats import read_document
from deepeval_kit.sources.reading.process import READY


def serve(memory: int) -> None:
    """Answer each request on stdin with a line on stdout, until stdin closes."""
    # Ctrl-C is for the parent, which would otherwise blame the page for this process's death.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _limit_memory(memory)
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    answers.write(b"\n" + READY)
    answers.flush()
    while True:
        try:
            data, content_type, screen, seconds = pickle.load(sys.stdin.buffer)
        except EOFError:
            return
        _end_in(math.ceil(seconds) + 5)
        try:
            document = read_document(data, content_type, screen=screen)
        except MemoryError:
            return
        except Exception as error:
            document = unreadable(f"the document is damaged ({type(error).__name__})")
        _end_in(0)
        answers.write(json.dumps(asdict(document)).encode() + b"\n")
        answers.flush()


def _limit_memory(size: int) -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (size, size))


def _end_in(seconds: int) -> None:
    """In case the parent was killed, and cannot end this process."""
    if sys.platform != "win32":
        signal.alarm(seconds)
