"""Applies the three rules as they were first given."""

from solution import respond, standing_rules

from deepeval_kit.agents.authoring import conversation

respond(conversation(), lambda messages: standing_rules(messages[:3]))
