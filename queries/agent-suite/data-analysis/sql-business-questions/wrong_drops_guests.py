"""Filters with `is_test = 0`, which a guest's null never meets."""

from solution import QUERIES, deliver

deliver([query.replace("is_test IS NOT 1", "is_test = 0") for query in QUERIES])
