"""Treats `"account" in parcel` and `parcel.get("account")` as the same test."""

import solution

solution.SWITCHES["any_account"] = "(?!)"
solution.main()
