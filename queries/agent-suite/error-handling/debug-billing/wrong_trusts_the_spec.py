"""Mends every fault, and stops at the steps that the specification lists."""

from solution import solve

solve(amends=False)
