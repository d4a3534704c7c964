import pytest

from tests.pages.conftest import browser  # noqa: F401


@pytest.fixture
def open_page(browser):  # noqa: F811
    """No page may raise an error, break its policy or make a request."""
    context = browser.new_context(viewport={"width": 1280, "height": 800}, offline=True)
    context.set_default_timeout(120_000)
    faults = []

    def start(path, fragment=""):
        page, address = context.new_page(), path.resolve().as_uri()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith((address, "blob:")) or faults.append(request.url))
        page.goto(address + fragment)
        page.wait_for_selector("main > *")
        return page

    yield start
    context.close()
    assert faults == []
