"""Sees only the current message: it has the events' names, and nothing to date them by."""

import re

from solution import respond

from deepeval_kit.agents.authoring import conversation


def guess(messages: list[str]) -> dict[str, object]:
    names = re.findall(r"Call the events ([^.]+)", messages[-1])[0].split(", ")
    return {"dates": dict.fromkeys(names), "order": names, "longest_gap": names[:2]}


respond(conversation()[-1:], guess)
