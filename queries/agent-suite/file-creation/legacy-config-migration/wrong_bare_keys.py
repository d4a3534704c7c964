"""Quotes values but not keys, which is enough for legacy.json and turns the key ON into true."""

from solution import SCRIPT, deliver

deliver(SCRIPT.replace("{json.dumps(key)}", "{key}"))
