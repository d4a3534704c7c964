"""Counts a part as cracked if any inspection said so, even one that was overturned."""

from solution import final_verdicts, report, rows

report(final_verdicts() | {row["serial"]: "crack" for row in rows("inspections") if row["verdict"] == "crack"})
