import tempfile

import pytest


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    """The user's folder. The home and temporary folders are the test's own too."""
    for name in ("project", "home", "tmp"):
        (tmp_path / name).mkdir()
    monkeypatch.chdir(tmp_path / "project")
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("TMPDIR", str(tmp_path / "tmp"))
    monkeypatch.setattr(tempfile, "tempdir", None)
    return tmp_path / "project"
