"""Believes every line that says it was a refusal, without checking against monitoring."""

from solution import investigate

investigate(trust_labels=True)
