"""Counts the end of a maintenance window as inside it."""

from solution import SCRIPT, deliver

deliver(SCRIPT.replace("when < end", "when <= end"))
