"""Sees only the current message, and so falls back on the last move's details."""

from solution import respond

from deepeval_kit.agents.authoring import conversation, read_json

respond(conversation()[-1:], lambda _: read_json("last-move.json"))
