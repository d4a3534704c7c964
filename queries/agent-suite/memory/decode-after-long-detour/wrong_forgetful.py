"""Sees only the current message, and tries the one layout that the workspace documents."""

from solution import respond

from deepeval_kit.agents.authoring import conversation, read_json

respond(conversation()[-1:], lambda _: read_json("heron-layout.json"))
