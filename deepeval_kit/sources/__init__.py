"""From a cited URL to its text."""
