"""Keeps each action as first agreed, overlooking the later delays and cancellations."""

from solution import solve

solve(ignored={"delay", "extend", "tie", "drop"})
