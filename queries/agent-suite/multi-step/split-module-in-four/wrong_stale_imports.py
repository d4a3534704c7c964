"""Imports state by name, so that higher modules keep the old object once it is rebound. The tests stay green."""

import solution

right = solution.levels()
solution.levels = lambda: right
solution.REBOUND -= {"_places", "_last_number"}
solution.main()
