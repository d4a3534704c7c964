"""Stops at the first pattern, and takes the cracks that are left for strays."""

from solution import final_verdicts, report

report(final_verdicts(), look_again=False)
