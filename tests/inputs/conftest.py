import json

import pytest


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes bytes, text, or else JSON (a list to .jsonl is a line each), and returns the relative path."""
    home = tmp_path / "project"
    home.mkdir()
    monkeypatch.chdir(home)

    def write_file(name, content):
        path = home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if not isinstance(content, str | bytes):
            as_lines = path.suffix == ".jsonl"
            content = "\n".join(map(json.dumps, content)) if as_lines else json.dumps(content, indent=1)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path.relative_to(home)

    return write_file
