"""What travels between the user's process and a worker."""

import pickle
import traceback
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from deepeval_kit.core.errors import DeepevalKitError

T = TypeVar("T")
Job = Callable[[], Awaitable[T]]


class ClusterError(DeepevalKitError):
    """The cluster cannot do the work. It says nothing about any report, page or agent."""


class WorkerLost(Exception):
    """The job has no result. It may have been begun, or even finished."""


@dataclass(frozen=True)
class Parcel:
    """A pickled `Job`, for the one worker process that calls itself `process`, as part of one `run`."""

    process: str
    run: str
    job: bytes


@dataclass(frozen=True)
class Thrown:
    """An exception as data. Pickle would call its constructor with `args`, which ours do not take."""

    kind: type[Exception]
    args: tuple[Any, ...]
    fields: dict[str, Any]

    @classmethod
    def of(cls, error: Exception) -> "Thrown":
        if type(error).__module__.startswith("deepeval_kit."):
            return cls(type(error), error.args, vars(error))
        # Another library's class may not exist at the other end. Its name and words are all that is read.
        trace = "".join(traceback.format_exception(error))
        return cls(Exception, (str(error),), {"name": type(error).__name__, "__notes__": [f"On a worker: {trace}"]})

    def error(self) -> Exception:
        """A new one each time, since handlers write to what they catch."""
        kind: Any = type(self.fields["name"], (Exception,), {}) if self.kind is Exception else self.kind
        error: Exception = kind.__new__(kind)
        error.args = self.args
        vars(error).update(self.fields)
        return error


def opened(answer: bytes) -> Any:
    """A job's result, or its exception raised."""
    outcome = pickle.loads(answer)
    if isinstance(outcome, Thrown):
        raise outcome.error()
    return outcome
