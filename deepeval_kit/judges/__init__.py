"""Judges: they answer questions about a document."""
