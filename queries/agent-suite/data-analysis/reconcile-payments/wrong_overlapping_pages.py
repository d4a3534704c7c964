"""Counts a charge again when the next page repeats it."""

from solution import LISTED, reconcile

reconcile(LISTED)
