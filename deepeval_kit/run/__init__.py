"""Wires the parts into jobs."""
