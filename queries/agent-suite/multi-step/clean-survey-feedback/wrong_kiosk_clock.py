"""Reads the kiosk's clock as UTC."""

from datetime import timedelta

import solution

right = solution.time_of
solution.time_of = lambda row: right(row) + timedelta(hours=2 * (row["channel"] == "kiosk"))
solution.main()
