"""Misses the change of leads that came with the overtime, and so packs another project."""

from solution import recalled, respond

from deepeval_kit.agents.authoring import conversation

respond(conversation(), lambda messages: recalled([*messages[:2], messages[-1]]))
