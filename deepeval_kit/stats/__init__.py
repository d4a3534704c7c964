"""Agreement and comparison, on rows alone."""
