"""Reads "more than" as "at least", and "less than" as "at most"."""

from solution import solve

solve(margin=0)
