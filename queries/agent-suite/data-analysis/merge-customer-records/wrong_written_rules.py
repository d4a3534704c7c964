"""Follows the written rules, and never compares its result with the pilot."""

from solution import SCRIPT, deliver

deliver(SCRIPT)
