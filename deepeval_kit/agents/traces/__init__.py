"""Agents' traces, in any of the known formats, read into one form."""

from deepeval_kit.agents.traces.formats import FORMATS
from deepeval_kit.agents.traces.reading import read_trace

__all__ = ["FORMATS", "read_trace"]
