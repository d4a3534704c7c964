"""Checks weight before zone for every carrier, which changes the error for a parcel that fails both."""

import solution

solution.SWITCHES["zone_first"] = "(?!)"
solution.main()
