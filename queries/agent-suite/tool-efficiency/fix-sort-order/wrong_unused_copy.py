"""Edits the copy of the view that the routes do not use."""

from solution import solve

solve(follow_route=False)
