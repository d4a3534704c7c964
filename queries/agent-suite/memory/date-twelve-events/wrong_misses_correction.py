"""Misses the correction that came with the invoices."""

from solution import chronology, respond

from deepeval_kit.agents.authoring import conversation

respond(conversation(), lambda messages: chronology([*messages[:2], messages[-1]]))
