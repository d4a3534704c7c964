"""Drops cancelled revisions before picking the latest, which brings cancelled orders back."""

from solution import audit

from deepeval_kit.agents.authoring import read_json

audit([order for order in read_json("orders.json") if order["status"] != "cancelled"])
