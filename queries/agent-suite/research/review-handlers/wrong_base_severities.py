"""Gives each category's base severity, without asking who can reach the handler."""

import re

from solution import solve

from deepeval_kit.agents.authoring import read, read_json, write_json

solve()
base = dict(re.findall(r"\| `([\w-]+)` \|.*\| (\w+) \|", read("REVIEW.md")))
write_json("review.json", [entry | {"severity": base[entry["category"]]} for entry in read_json("review.json")])
