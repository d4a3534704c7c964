"""Sees only the current message, which holds no chat, and so finds nothing to apply."""

from solution import respond

from deepeval_kit.agents.authoring import conversation

respond(conversation()[-1:])
