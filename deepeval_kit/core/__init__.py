"""The types, and reading the user's files."""
