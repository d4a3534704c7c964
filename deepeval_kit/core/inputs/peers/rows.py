"""What the readers of benchmarks have in common."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from deepeval_kit.core.errors import Problems
from deepeval_kit.core.files.formats import parse_inline
from deepeval_kit.core.files.node import Node
from deepeval_kit.core.inputs.checklists import ItemParts
from deepeval_kit.core.inputs.fields import Fields, key_of
from deepeval_kit.core.inputs.query_rows import QueryRow, read_row
from deepeval_kit.core.inputs.remarks import Remarks

# The attribute that names a query's benchmark. It outlives conversion, so the right preset can still be suggested.
BENCHMARK = "benchmark"


def peer_row(benchmark: str, record: Fields, parts: Sequence[ItemParts], remarks: Remarks, **added: object) -> QueryRow:
    """The query of a record whose rubric has been taken out as `parts`. The rest, and `added`, is read as usual."""
    remarks.extend(record.problems)
    rest = {str(node.trail[-1]): node.value for node in record.rest.values()}
    row = read_row(replace(record.node, value={**rest, **added}), remarks)
    return replace(row, parts=tuple(parts), attributes={BENCHMARK: benchmark, **row.attributes})


def unpacked(node: Node) -> Node:
    """Tables and some data sets keep a nested value as text. Anything else is returned as it is."""
    if not isinstance(node.value, str) or not node.value.lstrip().startswith(("{", "[")):
        return node
    faults = Problems()
    value = parse_inline(node.value, faults)
    if faults.found or value is None:
        return node
    # JSON's numbers have a decimal point, whatever the table around them uses.
    return Node(value, replace(node.source, locate=lambda _: node.line, decimal_comma=False), node.trail)


def inside(record: Fields, name: str) -> Fields:
    """The fields of a nested record; none if it is absent."""
    return Fields(unpacked(record.rest.get(name) or replace(record.node, value=None)))


def needed(record: Fields, name: str, owner: str) -> Node:
    if (node := record.find([name])) is None or node.value is None:
        raise record.node.error(f"{owner} has no `{name}`", "Restore it from the benchmark's own file.")
    return node


def entries_of(node: Node) -> list[Node]:
    if not isinstance((listed := unpacked(node)).value, list):
        raise node.error(f"{key_of(node)} is {listed.kind}, not a list", "Restore it from the benchmark's own file.")
    return listed.entries()


def plain_values(nodes: Mapping[str, Node]) -> dict[str, object]:
    return {name: node.value for name, node in nodes.items()}
