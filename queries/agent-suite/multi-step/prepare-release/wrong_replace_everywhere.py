"""Replaces the old version wherever it occurs, in a dependency's pin and in statements about the past."""

import solution

solution.CURRENT = "(){}"
solution.main()
