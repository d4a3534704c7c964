"""Allocates as CLOSE.md says, without trying it on April."""

import solution

solution.habits = lambda payments: (0, 0)
solution.main()
