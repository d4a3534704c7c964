"""Reads a file that is a list of flat records: JSON Lines, a JSON or YAML list, a table or a workbook."""

from collections.abc import Collection, Iterator
from pathlib import Path

from deepeval_kit.core.errors import Problems
from deepeval_kit.core.files import Node, read_nodes
from deepeval_kit.core.files.names import plain_name
from deepeval_kit.core.files.text import shown
from deepeval_kit.core.label_tables.workbook import WORKBOOK_SUFFIXES, read_workbook


def read_records(
    path: Path, columns: Collection[str], shape: str, problems: Problems
) -> Iterator[tuple[Node, dict[str, Node]]]:
    """Each record with its fields, under their plain names. `shape` is the remedy for anything else."""
    known = len(problems.found)
    read = read_workbook if path.suffix.lower() in WORKBOOK_SUFFIXES else read_nodes
    nodes = read(path, problems, columns)
    records = [record for node in nodes for record in (node.entries() if isinstance(node.value, list) else [node])]
    if not records and len(problems.found) == known:
        problems.add(shown(path), "the file holds no records", shape)
    for record in records:
        if isinstance(record.value, dict):
            yield record, {plain_name(name): value for name, value in record.fields().items()}
        else:
            problems.extend([record.problem(f"the record is {record.kind}", shape)])
