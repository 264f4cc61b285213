import pytest
from playwright.sync_api import sync_playwright

from tests.support.browsing import PHONE, Server, launch


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    chromium = launch(playwright)
    yield chromium
    chromium.close()


@pytest.fixture(scope="session")
def server(built):
    """Under a sub-path and on an odd port, so that every test shows neither matters."""
    with Server(built, "/club/rules/") as running:
        yield running


@pytest.fixture
def new_page(browser):
    """Makes pages on fresh phones. An uncaught error in any of them fails the test."""
    contexts, errors = [], []

    def make(**settings):
        contexts.append(browser.new_context(**{**PHONE, "service_workers": "block", **settings}))
        contexts[-1].on("weberror", lambda found: errors.append(found.error))
        return contexts[-1].new_page()

    yield make
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def page(new_page):
    return new_page()
