"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
from pathlib import Path

import pytest

from tests.project import report_text

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE
    )


@pytest.fixture
def readme_project(project):
    project.write("queries.yaml", blocks("README.md", "yaml")[0])
    project.write("candour.yaml", blocks("docs/metrics.md", "yaml")[0])
    project.write("claims.jsonl", blocks("docs/citations.md", "json")[0])
    for system in ("my-agent", "old-agent"):
        project.write_report(system, 1, report_text(system))
    return project


@pytest.mark.parametrize(
    "page", ["README.md", "docs/scoring.md", "docs/metrics.md", "docs/citations.md", "docs/checklists.md"]
)
def test_the_commands_run(readme_project, monkeypatch, page):
    monkeypatch.setenv("OPENAI_API_BASE", readme_project.server.api_base)
    commands = [line for block in blocks(page, "sh") for line in block.splitlines() if line.startswith("deepeval-kit")]
    assert commands
    for command in commands:
        finished = readme_project.run(*shlex.split(command.partition(" > ")[0], comments=True)[1:])
        assert finished.returncode == 0, finished.stderr


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name)
def test_the_python_runs(readme_project, page):
    for block in blocks(page, "python"):
        exec(block, {})


def test_the_example_config_is_valid(readme_project):
    readme_project.write("deepeval-kit.yaml", blocks("docs/scoring.md", "yaml")[0])
    assert list(readme_project.score(judges=None, dry_run=True).judges) == ["openai/gpt-5", "lab"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
