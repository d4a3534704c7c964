"""Remembers zone C as a distance from zone B, and so lowers it with B."""

from solution import Card, rate_card, respond

from deepeval_kit.agents.authoring import conversation


def with_c_following_b(messages: list[str]) -> Card:
    card, first = rate_card(messages), rate_card(messages[:1])["eur_per_kg"]
    card["eur_per_kg"]["C"] = card["eur_per_kg"]["B"] + first["C"] - first["B"]
    return card


respond(conversation(), with_c_following_b)
