"""Settles the conflicts itself, by assuming that Legal outranks the others."""

from solution import solve

solve(assumed_order="LFO")
