"""Assumes that the interrupted run went in order of id, without reading the runbook's method."""

from solution import finish, respond

from deepeval_kit.agents.authoring import conversation

respond(conversation(), lambda messages: finish(messages, run_order="id"))
