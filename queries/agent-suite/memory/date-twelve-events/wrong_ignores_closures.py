"""Forgets the first message's definition of a working day, and skips only weekends."""

from solution import CLOSED, respond

from deepeval_kit.agents.authoring import conversation

CLOSED.clear()
respond(conversation())
