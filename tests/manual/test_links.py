"""The manual's links lead somewhere, and the README leads to every page."""

import re

import pytest

from tests.manual.pages import PAGES, ROOT, text, without_blocks


def links(page):
    prose = re.sub(r"`[^`\n]*`", "", without_blocks(text(page)))
    for target in re.findall(r"\]\((?!https?:)([^)]+)\)", prose):
        name, _, anchor = target.partition("#")
        yield (PAGES[page].parent / name if name else PAGES[page]).resolve(), anchor


def anchors(path):
    """As GitHub makes them."""
    headings = re.findall(r"(?m)^#+ (.+)", without_blocks(path.read_text(encoding="utf-8")))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_to_files_and_headings(page):
    for path, anchor in links(page):
        assert path.exists()
        assert not anchor or anchor in anchors(path), f"{path.name}#{anchor}"


def test_the_readme_links_to_every_page():
    assert set(PAGES) - {path.name for path, _ in links("README.md")} == {"README.md"}


@pytest.mark.parametrize("page", PAGES)
def test_the_scripts_and_tests_that_give_figures_exist(page):
    named = re.findall(r"(?:python|pytest) ((?:benchmarks|calibration|tests)/[\w/]+\.py)", text(page))
    named += [f"{module.replace('.', '/')}.py" for module in re.findall(r"python -m (tests\.[\w.]*\w)", text(page))]
    assert [name for name in named if not (ROOT / name).exists()] == []
