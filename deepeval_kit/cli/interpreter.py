"""Tunes the interpreter, which only the command line may do: the process is its own."""

import atexit
import gc
import sys


def tune_interpreter() -> None:
    # Importing litellm and parsing reports make many objects that live on, and each collection walks them again.
    gc.set_threshold(50_000)
    # Python collects several times as it exits, only to free what the system is about to take back.
    atexit.register(gc.freeze)
    # litellm prepares each request in a thread, for which the event loop would wait 5 ms after every read or write.
    sys.setswitchinterval(0.0005)
