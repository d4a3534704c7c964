"""Takes the rota's one-off exclusion for a standing rule."""

import re

from solution import Rules, respond, standing_rules

from deepeval_kit.agents.authoring import conversation


def with_one_off(messages: list[str]) -> Rules:
    rules = standing_rules(messages)
    rules["own"] += re.findall(r"skip the (\w+)-", messages[2])
    return rules


respond(conversation(), with_one_off)
