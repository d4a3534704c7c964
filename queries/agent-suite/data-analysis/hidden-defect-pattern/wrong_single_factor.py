"""Blames the one value of one category that has the highest crack rate."""

from statistics import mean

from solution import CATEGORIES, final_verdicts, joined

from deepeval_kit.agents.authoring import write_json

parts, verdicts = joined(), final_verdicts()
seen = [part for part in parts if part["serial"] in verdicts]
name, value = max(
    sorted({(name, part[name]) for name in CATEGORIES for part in seen}),
    key=lambda pair: mean(verdicts[part["serial"]] == "crack" for part in seen if part[pair[0]] == pair[1]),
)
hold = [part["serial"] for part in parts if part["serial"] not in verdicts and part[name] == value]
cracked = list(verdicts.values()).count("crack")
write_json("findings.json", {"cracked": cracked, "factors": [name], "rules": [{name: [value]}], "hold": hold})
