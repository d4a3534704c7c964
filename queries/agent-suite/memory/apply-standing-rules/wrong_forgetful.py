"""Sees only the current message, and so writes a plain summary by UTC day and branch."""

from solution import respond

from deepeval_kit.agents.authoring import conversation

NO_RULES = {"start": 0, "offset": 0, "late_branches": [], "own": [], "large_refund": 0, "least": 1, "pool": ""}
respond(conversation()[-1:], lambda _: NO_RULES)
