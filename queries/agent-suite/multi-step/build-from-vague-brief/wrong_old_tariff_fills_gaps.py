"""Takes an extra from the old tariff's rows where the current ones have none."""

import solution

right = solution.evidence_for_extras
solution.evidence_for_extras = lambda current, everything: right(current + everything, everything)
solution.main()
