"""Misses that the night was moved by an hour."""

from solution import gathered, respond

from deepeval_kit.agents.authoring import conversation

respond(conversation(), lambda messages: gathered([message.replace("later", "") for message in messages]))
