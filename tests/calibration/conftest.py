import json

import pytest
from typer.testing import CliRunner

from deepeval_kit.cli import app


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes a file of synthetic labels into the working folder, and returns its name."""
    monkeypatch.chdir(tmp_path)

    def write(name, text, encoding="utf-8"):
        (tmp_path / name).write_text(text, encoding=encoding)
        return name

    return write


@pytest.fixture
def printed():
    """What `deepeval-kit calibrate` prints."""

    def run(*arguments):
        result = CliRunner().invoke(app, ["calibrate", *map(str, arguments)], catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout

    return run


@pytest.fixture
def command(printed):
    return lambda *arguments: json.loads(printed(*arguments, "--json"))
