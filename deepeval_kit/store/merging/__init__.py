"""Joins databases. Each is copied to a scratch folder, stripped there of what loses, and added to the merged file."""
