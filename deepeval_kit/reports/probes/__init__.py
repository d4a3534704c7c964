"""Probes test a judge without labels: change a report in a known way, and see whether the score follows."""
