import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.pages.rater import Rater

_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


# Playwright keeps an event loop running, which must not outlast these tests and meet the others' `asyncio.run`.
@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    if path is None:
        pytest.skip("there is no Chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_QUIET)


@pytest.fixture
def new_rater(browser, tmp_path):
    """Each call is another person's browser. No page may raise an error, break its policy or make a request."""
    raters = []

    def start():
        context = browser.new_context(viewport={"width": 1280, "height": 800}, offline=True)
        context.set_default_timeout(120_000)
        raters.append(Rater(context, tmp_path))
        return raters[-1]

    yield start
    for rater in raters:
        rater.context.close()
    assert [fault for rater in raters for fault in rater.faults] == []


@pytest.fixture
def rater(new_rater):
    return new_rater()
