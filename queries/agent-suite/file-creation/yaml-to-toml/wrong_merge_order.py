"""Lets each merged profile override what came before it."""

from solution import convert

convert(merge=lambda under, over: over | under)
