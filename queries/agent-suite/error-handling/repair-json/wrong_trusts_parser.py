"""Accepts the path because it parses, with tabs and line breaks in place of its backslashes."""

from solution import solve

solve(mend_paths=False)
