"""Which of a cluster's workers are there, and fit for this run."""

import asyncio
import pickle
import uuid
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import TypeVar

import deepeval_kit
from deepeval_kit.core.errors import DeepevalKitError, InputError, Problem, Problems
from deepeval_kit.run.cluster.connection import Connection
from deepeval_kit.run.cluster.parcels import ClusterError, Job, Parcel, WorkerLost, opened
from deepeval_kit.run.signatures import code_hash

T = TypeVar("T")

_SECONDS_BETWEEN_LOOKS = 0.25
_SLOW_START_SECONDS = 15
_SAME_CODE = "Install the same deepeval-kit on every worker as here, and restart the workers."


@dataclass(eq=False)
class Member:
    """A worker. `process` tells it from a successor at its address. `load` counts our jobs on it, by kind."""

    address: str
    threads: int
    gone: asyncio.Future[None]
    process: str = ""
    fit: bool = False
    problems: tuple[Problem, ...] = ()
    load: Counter[str] = field(default_factory=Counter)
    given: int = 0


class Crew:
    """Each of `needs` is run on a worker before it gets work, and raises `InputError` for what the worker lacks."""

    def __init__(self, connection: Connection, notify: Callable[[str], None]) -> None:
        self.needs: list[Job[None]] = []
        self.members: dict[str, Member] = {}
        self.changed = asyncio.Event()
        self.failure: DeepevalKitError | None = None
        self._connection = connection
        self._notify = notify
        self._run = uuid.uuid4().hex
        self._admissions: set[asyncio.Task[None]] = set()
        self._has_begun = False
        self._told: set[object] = set()

    @property
    def ready(self) -> list[Member]:
        if self.failure:
            raise self.failure
        return [member for member in self.members.values() if member.fit and self._has_begun]

    async def send(self, member: Member, kind: str, job: Job[T]) -> T:
        parcel = pickle.dumps(Parcel(member.process, self._run, pickle.dumps(job)))
        try:
            result: T = opened(await self._connection.call(member.address, member.gone, kind, "perform", parcel))
        except WorkerLost:
            # If it is still there, or another has taken its address, it is admitted afresh.
            member.fit = False
            raise
        return result

    async def watch(self) -> None:
        """Follows the cluster until cancelled, or until it sets `failure`."""
        started = asyncio.get_running_loop().time()
        try:
            while True:
                self._take_roll(await self._connection.threads())
                self._review(is_slow=asyncio.get_running_loop().time() - started > _SLOW_START_SECONDS)
                self.changed.set()
                await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
        except Exception as error:
            self.failure = error if isinstance(error, DeepevalKitError) else ClusterError(repr(error))
            for member in self.members.values():
                member.gone.set_result(None)
            self.members.clear()
            self.changed.set()
        finally:
            for admission in self._admissions:
                admission.cancel()

    def _take_roll(self, threads: dict[str, int]) -> None:
        for address, member in list(self.members.items()):
            if address not in threads:
                self.members.pop(address).gone.set_result(None)
                if member.given:
                    self._notify(f"Worker {address} was lost. Its unfinished jobs are done again.")
        for address, count in threads.items():
            member = self.members.get(address) or Member(address, count, asyncio.get_running_loop().create_future())
            self.members[address] = member
            if not (member.fit or member.problems or any(each.get_name() == address for each in self._admissions)):
                self._admissions.add(admission := asyncio.create_task(self._admit(member), name=address))
                admission.add_done_callback(self._admissions.discard)

    async def _admit(self, member: Member) -> None:
        problems = Problems()
        try:
            member.process = await self._introduction(member)
            for need in self.needs:
                with problems.gathering():
                    await self.send(member, "check", need)
            problems.raise_any()
            member.fit = True
        except WorkerLost:
            pass
        except InputError as error:
            member.problems = error.problems
        except Exception as error:
            member.problems = (Problem("--scheduler", f"deepeval-kit cannot run ({error})", _SAME_CODE),)

    async def _introduction(self, member: Member) -> str:
        answer = await self._connection.call(member.address, member.gone, "check", "introduce", b"")
        version, code, process = pickle.loads(answer)
        if (version, code) != (deepeval_kit.__version__, code_hash()):
            theirs, ours = f"{version} (code {code[:8]})", f"{deepeval_kit.__version__} (code {code_hash()[:8]})"
            raise InputError(Problem("--scheduler", f"deepeval-kit is {theirs}, not {ours}", _SAME_CODE))
        return str(process)

    def _review(self, *, is_slow: bool) -> None:
        members = list(self.members.values())
        fit, unfit = [each for each in members if each.fit], [each for each in members if each.problems]
        undecided = len(members) - len(fit) - len(unfit)
        if not self._has_begun and unfit and len(unfit) == len(members):
            raise InputError(*_by_fault(unfit))
        if not self._has_begun and fit and (is_slow or not undecided):
            self._has_begun = True
            self._notify(f"Workers ready at {self._connection.address}: {len(fit)}.")
        if self._has_begun:
            for problem in _by_fault([each for each in unfit if each not in self._told]):
                self._notify(f"Left out of this run. {problem}")
            self._told.update(unfit)
        if fit:
            self._told -= {"none", "slow"}
        elif not undecided:
            self._tell_once("none", f"{self._connection.address} has no workers to use. Waiting for one; Ctrl-C stops.")
        elif is_slow:
            self._tell_once("slow", "Waiting for the workers, which are busy or still loading.")

    def _tell_once(self, topic: str, message: str) -> None:
        if topic not in self._told:
            self._told.add(topic)
            self._notify(message)


def _by_fault(unfit: list[Member]) -> list[Problem]:
    """A fault that a hundred workers share is told once."""
    places: dict[Problem, list[str]] = {}
    for member in unfit:
        for problem in member.problems:
            places.setdefault(problem, []).append(member.address)
    return [
        replace(problem, message=f"on worker {first}{f' and {len(rest)} more' if rest else ''}, {problem.message}")
        for problem, (first, *rest) in places.items()
    ]
