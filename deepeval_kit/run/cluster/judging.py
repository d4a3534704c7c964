"""Judges whose requests, screens and claim checks are made by workers."""

import asyncio
import os
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path

from deepeval_kit.core.call import Prompt
from deepeval_kit.core.claim import Claim, Support
from deepeval_kit.core.errors import InputError, Problem, Problems
from deepeval_kit.core.question import Document, Question, Verdict
from deepeval_kit.judges.llm.catalogue import load_litellm
from deepeval_kit.judges.llm.client import Client, Reply
from deepeval_kit.judges.llm.failures import CallFailure, Cause
from deepeval_kit.judges.llm.schema import Schema
from deepeval_kit.judges.llm.settings import JudgeSettings
from deepeval_kit.judges.offline import NLI, OfflineJudge
from deepeval_kit.run.cluster.dispatch import Cluster
from deepeval_kit.run.cluster.parcels import WorkerLost
from deepeval_kit.run.judges import offline_judge

_OWN_KEYS = "Keys are never sent: set it in each worker's own environment, and restart the workers"
# A worker screens one thing at a time. The second is there to start as soon as the first ends.
_SCREENS_PER_WORKER = 2
_judges: dict[tuple[str, str], OfflineJudge] = {}


class RemoteClient(Client):
    def __init__(self, settings: JudgeSettings, cluster: Cluster) -> None:
        super().__init__(settings)
        self._cluster = cluster
        cluster.require(partial(_check_environment, settings, settings.server))

    async def send(self, prompt: Prompt, schema: Schema | None, max_tokens: int) -> Reply:
        # Chosen here, as workers that each chose a context size would make Ollama reload its model over and over.
        parameters = {**self._context_parameters(prompt, max_tokens), **self.settings.parameters}
        settings = self.settings.model_copy(update={"parameters": parameters})
        try:
            return await self._cluster.once("judge", partial(_send, settings, prompt, schema, max_tokens))
        except WorkerLost:
            raise CallFailure(Cause.LOST, "") from None
        except CallFailure as failure:
            if failure.cause is Cause.KEY:
                failure.args = (f"on a worker, {failure}. {_OWN_KEYS}",)
            raise


async def _check_environment(settings: JudgeSettings, server: str) -> None:
    problems, place = Problems(), f"judge {settings.label}"
    if settings.api_key_env and not os.environ.get(settings.api_key_env):
        problems.add(place, "the variable that `api_key_env` names is not set", f"{_OWN_KEYS}.")
    if settings.server != server:
        # Answers are stored under the server that the user's process believes in.
        theirs, ours = (address or "the provider's own server" for address in (settings.server, server))
        problems.add(place, f"the environment leads to {theirs}, not to {ours}", "Name the server with --api-base.")
    problems.raise_any()


async def _send(settings: JudgeSettings, prompt: Prompt, schema: Schema | None, max_tokens: int) -> Reply:
    await asyncio.shield(_litellm_import())
    return await Client(settings).send(prompt, schema, max_tokens)


@cache
def _litellm_import() -> asyncio.Future[object]:
    """It takes seconds, which on the loop would count against other jobs' deadlines."""
    return asyncio.ensure_future(asyncio.to_thread(load_litellm))


class RemoteOfflineJudge(OfflineJudge):
    """`here` gives its name and fingerprint, and loads no model."""

    def __init__(self, here: OfflineJudge, model: str, cluster: Cluster) -> None:
        self.name, self.fingerprint = here.name, here.fingerprint
        self._here = here
        self._cluster = cluster
        folder = Path(name).expanduser() if (name := model.partition("/")[2]) else None
        self._which = (f"{NLI}/{folder.absolute()}" if folder and folder.is_dir() else model, here.fingerprint)
        cluster.require(partial(_load, self._which))

    async def answer(self, document: Document, questions: Sequence[Question]) -> list[Verdict]:
        if not any(question.screen for question in questions):
            return await self._here.answer(document, questions)
        job = partial(_answer, self._which, document, questions)
        return await self._cluster.surely("screen", job, _SCREENS_PER_WORKER)

    async def verify(
        self, source: str, claims: Sequence[Claim], *, instructions: str, system: str = ""
    ) -> list[Support]:
        return await self._cluster.surely("screen", partial(_verify, self._which, source, claims), _SCREENS_PER_WORKER)


async def _load(which: tuple[str, str]) -> None:
    """Once for the life of the worker."""
    model, fingerprint = which
    if which not in _judges:
        judge = await asyncio.to_thread(offline_judge, model, model)
        if judge.fingerprint != fingerprint:
            remedy = "Put the same model folder at the same path here and on every worker."
            raise InputError(Problem("--judge", f"the files of {model} are missing or differ", remedy))
        _judges.setdefault(which, judge)
    await _judges[which].verify("A model loads.", [Claim("A model loads.")], instructions="")


async def _answer(which: tuple[str, str], document: Document, questions: Sequence[Question]) -> list[Verdict]:
    return await _judges[which].answer(document, questions)


async def _verify(which: tuple[str, str], source: str, claims: Sequence[Claim]) -> list[Support]:
    return await _judges[which].verify(source, claims, instructions="")
