"""A stand-in judge server for tests, ours and yours. It judges nothing: its answers are drawn from hashes."""

from deepeval_kit.testing.answers import Request
from deepeval_kit.testing.server import Response, StandIn

__all__ = ["Request", "Response", "StandIn"]
