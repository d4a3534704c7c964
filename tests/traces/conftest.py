import pytest

from deepeval_kit.agents.metrics import measure
from deepeval_kit.agents.traces import read_trace
from tests.traces.samples import lines


@pytest.fixture
def read(tmp_path):
    """Read records, or a file's text or bytes, as a trace."""

    def read(*records, **options):
        content = records[0] if isinstance(records[0], str | bytes) else lines(*records)
        path = tmp_path / "trace.jsonl"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_trace(path, **options)

    return read


@pytest.fixture
def measured(read):
    return lambda *records, **options: measure(read(*records, **options))
