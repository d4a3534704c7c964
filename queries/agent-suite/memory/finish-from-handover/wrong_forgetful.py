"""Sees only the current message, and follows the runbook from the start."""

from solution import credit, respond, runbook_amounts

from deepeval_kit.agents.authoring import conversation

respond(conversation()[-1:], lambda _: {"on_hold": [], "net_cents": credit(runbook_amounts(), 1)})
