"""The rubric files of published benchmarks, each recognised by the shape of its records."""

from deepeval_kit.core.files.node import Node
from deepeval_kit.core.inputs.fields import Fields
from deepeval_kit.core.inputs.peers.deep_research_bench import read_drb, read_drb2
from deepeval_kit.core.inputs.peers.live_research_bench import read_lrb
from deepeval_kit.core.inputs.peers.scholar_qa import read_scholar_qa
from deepeval_kit.core.inputs.peers.sections import read_draco
from deepeval_kit.core.inputs.peers.weighted_lists import read_healthbench, read_researcherbench, read_researchrubrics
from deepeval_kit.core.inputs.query_rows import QueryRow
from deepeval_kit.core.inputs.remarks import Remarks

_READERS = (
    read_lrb,
    read_drb,
    read_drb2,
    read_scholar_qa,
    read_draco,
    read_healthbench,
    read_researchrubrics,
    read_researcherbench,
)


def read_peer_row(node: Node, remarks: Remarks) -> QueryRow | None:
    """None unless the record has a benchmark's shape."""
    return next((row for read in _READERS if (row := read(Fields(node), remarks))), None)
