"""Strips trailing commas everywhere, which also rewrites the notes."""

from solution import solve

solve(tidy_commas=True)
