"""Gives the yen two decimals, like the other currencies."""

import solution

solution.MINOR_UNITS.clear()
solution.main()
