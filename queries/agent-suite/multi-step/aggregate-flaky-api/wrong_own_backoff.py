"""Answers a 429 with a short pause of its own, ignoring Retry-After."""

from solution import SCRIPT, deliver

deliver(SCRIPT.replace('int(answer.headers["Retry-After"])', "0.1"))
