"""Concludes from a free stay that the vehicle pays no extra."""

import solution

solution.evidence_for_extras = lambda current, everything: sorted(current, key=lambda row: row["charged_cents"] == "0")
solution.main()
