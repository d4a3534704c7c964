"""Holds every failure against the service that logged it, even one that it only passed on."""

from solution import investigate

investigate(skip_relayed=False)
