"""Measures each clock once, and misses the steps."""

from solution import investigate

investigate(follow_steps=False)
