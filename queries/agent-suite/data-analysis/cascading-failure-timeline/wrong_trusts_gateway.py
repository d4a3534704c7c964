"""Takes the gateway for the true clock, and misses its step."""

from solution import investigate

investigate(trust_gateway=True)
