"""Takes the attendees from the speakers' labels, and so misses the one who only listened."""

from solution import solve

solve(ignored={"silent"})
