"""Moves on from each module as soon as it has found one fault there."""

from solution import solve

solve(per_module=1, amends=False)
