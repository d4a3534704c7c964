"""Joins the sections in the order of the file names, not of the dates."""

from solution import build

build(oldest_first=False)
