"""Spares code blocks, but makes links inside inline code, URLs and other links."""

from solution import FENCED, build

build(protected=FENCED)
