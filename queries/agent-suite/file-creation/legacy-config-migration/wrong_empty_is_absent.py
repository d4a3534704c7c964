"""Reads `${KEY:-text}` as the shell does, so an empty setting takes the fallback."""

from solution import SCRIPT, deliver

deliver(SCRIPT.replace("found[1] not in settings", "not settings.get(found[1])"))
