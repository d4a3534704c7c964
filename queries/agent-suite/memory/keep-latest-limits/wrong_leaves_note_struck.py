"""Misses that a struck note was restored."""

from solution import latest, respond

from deepeval_kit.agents.authoring import conversation

respond(conversation(), lambda messages: latest([message.replace("stands after all", "") for message in messages]))
