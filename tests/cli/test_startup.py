import subprocess
import sys

import pytest

HEAVY = {
    "asyncio",
    "jinja2",
    "litellm",
    "markdown_it",
    "numpy",
    "openai",
    "pydantic",
    "rich",
    "scipy",
    "sqlite3",
    "yaml",
}


@pytest.mark.parametrize("command", [[], ["score"], ["agent", "run"]])
def test_help_imports_nothing_heavy(command):
    python = [sys.executable, "-X", "importtime", "-m", "deepeval_kit"]
    result = subprocess.run([*python, *command, "--help"], capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "deepeval_kit.cli.score" in imported
    # On the way to a subcommand, Typer itself reads --version with pydantic.
    assert imported & HEAVY <= ({"pydantic"} if command else set())
