"""Searches the mail for values, and so overlooks the withdrawals, which hold none."""

from solution import solve

solve(heed_withdrawals=False)
