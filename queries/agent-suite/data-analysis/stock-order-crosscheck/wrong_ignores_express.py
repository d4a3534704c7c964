"""Serves the orders oldest first, whatever their shipping."""

from solution import audit

from deepeval_kit.agents.authoring import read_json

audit([order | {"shipping": "standard"} for order in read_json("orders.json")])
