"""Files as people save them: text, YAML, JSON, JSON Lines and CSV, with the line of every value."""

from deepeval_kit.core.files.formats import read_nodes, read_tree
from deepeval_kit.core.files.model import read_model
from deepeval_kit.core.files.node import Node
from deepeval_kit.core.files.text import read_text

__all__ = ["Node", "read_model", "read_nodes", "read_text", "read_tree"]
