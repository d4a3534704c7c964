"""Applies the late notes on top of the result, and not in their places."""

from solution import replay, respond, standing_notes

from deepeval_kit.agents.authoring import conversation


def late_last(messages: list[str]) -> object:
    return replay(messages[0], sorted(standing_notes("\n".join(messages)), key=lambda note: note[0] % 1))


respond(conversation(), late_last)
