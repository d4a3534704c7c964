"""Numbers the biggest customers instead of ranking them."""

from solution import QUERIES, deliver

deliver([query.replace("rank()", "row_number()") for query in QUERIES])
