"""Orders events by the text of their time, which shuffles the hour that the clocks repeat."""

from solution import entries, rebuild

rebuild(sorted(entries()))
