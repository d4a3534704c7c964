"""Asks a model through its provider's batch interface: later, and at about half the price."""
