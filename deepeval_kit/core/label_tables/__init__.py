"""Labels from anyone's tables: long or wide, as CSV, XLSX, JSON Lines or JSON."""

from deepeval_kit.core.label_tables.columns import Columns
from deepeval_kit.core.label_tables.reading import LabelTable, read_labels
from deepeval_kit.core.label_tables.values import Scale, read_scale

__all__ = ["Columns", "LabelTable", "Scale", "read_labels", "read_scale"]
