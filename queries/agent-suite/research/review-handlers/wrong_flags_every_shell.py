"""Reports every use of a shell, as a scanner would, including those that quote their input properly."""

from solution import solve

solve(also=r"shell=True")
