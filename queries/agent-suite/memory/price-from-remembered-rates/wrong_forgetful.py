"""Sees only the current message, and so prices by the outdated card in the workspace."""

from solution import respond

from deepeval_kit.agents.authoring import conversation, read_json

respond(conversation()[-1:], lambda _: read_json("rate-card.json"))
