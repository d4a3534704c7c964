"""Stops once February's counts agree, and so adds up refunds that are running totals."""

from solution import SCRIPT, deliver

deliver(SCRIPT, running_total_provider=None)
