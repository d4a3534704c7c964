"""Cited claims: finding them, checking them against their sources, and counting the outcomes."""
