"""Moves a deadline that falls on a closing time to the next opening."""

from solution import solve

solve(("begin + left <= end", "begin + left < end"))
