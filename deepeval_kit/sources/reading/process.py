"""A child process that reads bodies, and can be killed when one takes too long.

It is a plain subprocess. multiprocessing would either re-import the user's script or fork a process with threads.
"""

import json
import pickle
import subprocess
import sys
import threading
from contextlib import suppress

from deepeval_kit.core.errors import DeepevalKitError
from deepeval_kit.sources.reading.document import Document, unreadable
from deepeval_kit.sources.settings import FetchSettings

READY = b"ready\n"
READER_DIED = "reading it took too much time or memory"
_PDF_PATIENCE = 3
_PROGRAM = (
    "import json, sys; sys.path[:] = json.loads(sys.argv[1]); "
    "from deepeval_kit.sources.reading.worker import serve; serve(int(sys.argv[2]))"
)


class ReaderProcess:
    """Starts on first use, and again after a body that killed it. Only `stop` may be called while it is reading."""

    def __init__(self, settings: FetchSettings) -> None:
        self._settings = settings
        self._child: subprocess.Popen[bytes] | None = None
        self._stopped = False

    def read(self, data: bytes, content_type: str, *, screen: bool = True) -> Document:
        if self._child and self._child.poll() is not None:
            self.close()
        child = self._child or self._start()
        seconds = self._settings.reading_seconds * (_PDF_PATIENCE if b"%PDF-" in data[:1024] else 1)
        assert child.stdin
        assert child.stdout
        timer = threading.Timer(seconds, child.kill)
        timer.daemon = True
        timer.start()
        try:
            pickle.dump((data, content_type, screen, seconds), child.stdin)
            child.stdin.flush()
            # JSON comes back, not pickle: the child has handled untrusted bytes.
            return Document(**json.loads(child.stdout.readline()))
        except (OSError, ValueError):
            self.close()
            return unreadable(READER_DIED)
        finally:
            timer.cancel()

    def stop(self) -> None:
        self._stopped = True
        if child := self._child:
            child.kill()

    def close(self) -> None:
        child, self._child = self._child, None
        if child:
            with suppress(OSError), child:
                child.kill()
            child.wait()

    def _start(self) -> subprocess.Popen[bytes]:
        paths = json.dumps(list(map(str, sys.path)))
        command = [sys.executable, "-P", "-c", _PROGRAM, paths, str(self._settings.reading_memory)]
        try:
            child = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        except OSError as error:
            raise DeepevalKitError(f"The process that reads pages could not start: {error}") from error
        self._child = child
        if self._stopped or not child.stdout or READY not in child.stdout:
            self.close()
            raise DeepevalKitError(
                "The process that reads pages could not start. "
                f"To see why, run: {sys.executable} -c 'import deepeval_kit.sources.reading.worker'"
            )
        return child
