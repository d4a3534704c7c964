"""Evaluate research agents."""
