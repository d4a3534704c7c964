"""Resolves what git marks, and misses the migrations that collide without a conflict."""

import solution

solution.renumber = lambda tip: None
solution.main()
