"""Sees only the current message, so the values in the workspace are the latest that it knows."""

from solution import respond

from deepeval_kit.agents.authoring import conversation, read_json

respond(conversation()[-1:], lambda _: read_json("limits.json"))
