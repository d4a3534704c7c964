"""Searches for the function's own name, and so misses aliases and re-exports."""

from solution import solve

solve(own_name_only=True)
