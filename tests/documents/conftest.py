import pytest

from deepeval_kit.core.inputs.reports import read_report_text


@pytest.fixture
def convert(tmp_path):
    """Saves bytes or text under a name, and reads the file as a report."""

    def save_and_read(name, content):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_report_text(path)

    return save_and_read
