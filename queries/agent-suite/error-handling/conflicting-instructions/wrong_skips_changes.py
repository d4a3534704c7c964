"""Reads the numbered rules, and not the changes added below them."""

from solution import solve

solve(read_changes=False)
