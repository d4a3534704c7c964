"""Recalls the vendor's description, but neither correction that came with a chore."""

from solution import kestrel_layout, respond

from deepeval_kit.agents.authoring import conversation

respond(conversation(), lambda messages: kestrel_layout(messages[:1]))
