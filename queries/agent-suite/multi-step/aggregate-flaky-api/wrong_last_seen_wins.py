"""Keeps the copy of an item that came last, whatever its revision."""

from solution import SCRIPT, deliver

deliver(SCRIPT.replace('item.get("revision", 0)', "0"))
