"""Gets the function right, and tests only ordinary cases."""

from solution import solve

solve(thorough=False)
