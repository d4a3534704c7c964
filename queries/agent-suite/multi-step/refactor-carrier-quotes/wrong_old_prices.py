"""Fits the broker's carriers to the head of each log, from before a surcharge went up."""

import fitting
import solution

fitting.WINDOW = slice(1700)
solution.main()
