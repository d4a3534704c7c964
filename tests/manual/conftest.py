import pytest

from tests.manual.pages import blocks
from tests.project import report_text


@pytest.fixture
def reader(project, monkeypatch):
    """The folder of someone who has followed the README. Every `openai/` model is the stand-in."""
    monkeypatch.setenv("OPENAI_API_BASE", project.server.api_base)
    monkeypatch.setenv("XDG_CACHE_HOME", str(project.folder / "cache"))
    project.write("queries.yaml", blocks("README.md", "yaml")[0])
    (project.folder / "reports/alpha").rename(project.folder / "reports/old-agent")
    project.write_report("my-agent", 1, report_text("my-agent"))
    return project
