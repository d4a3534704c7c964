"""Queries and reports, read from the user's files and matched to each other."""

from deepeval_kit.core.inputs.batch import Batch, read_batch
from deepeval_kit.core.inputs.queries import read_queries

__all__ = ["Batch", "read_batch", "read_queries"]
