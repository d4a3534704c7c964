"""Recalls the briefing, but not the changes mentioned during the stock count."""

from solution import respond, run_sheet

from deepeval_kit.agents.authoring import conversation

respond(conversation(), lambda messages: run_sheet(messages[:1]))
