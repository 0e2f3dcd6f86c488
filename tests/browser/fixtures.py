"""A real Chromium for the tests in browser/ and parity/, and the site to open in it."""

from collections.abc import Iterator

import pytest
from playwright.sync_api import Browser, sync_playwright

from browser.chromium import FLAGS, find_browser
from browser.reader import Reader, new_profile, serving


@pytest.fixture(scope="session")
def browser() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        path = find_browser(playwright)
        if not path:
            pytest.fail("no Chromium found: run `make browser`, or set ROOFLAB_BROWSER")
        instance = playwright.chromium.launch(
            executable_path=path, args=[*FLAGS, "--process-per-site"]
        )
        yield instance
        instance.close()


@pytest.fixture(scope="session")
def roots(site) -> Iterator[dict[str, str]]:
    """The site's address as a file, and under a sub-path of a web server."""
    with serving(site) as address:
        yield {"file": f"{site.as_uri()}/", "http": address}


@pytest.fixture(scope="session")
def idle_tab(browser, site):
    """Keeps a renderer alive for the tabs of its profile. Starting one costs a third of a visit."""
    tab = new_profile(browser).new_page()
    tab.goto((site / "assets" / "icon.svg").as_uri())
    return tab


@pytest.fixture
def visit(browser, site, idle_tab):
    """Opens a link in an empty profile; see `Reader`. Any fault that it sees fails the test."""
    readers = []

    def open_link(link="", *, root=None, language="en", **options) -> Reader:
        # A test's second tab must not see what the first one stored.
        profile = browser if readers or root else idle_tab.context
        readers.append(Reader(profile, root or f"{site.as_uri()}/", **options))
        return readers[-1].open(link, language)

    yield open_link
    for reader in readers:
        if reader.page.context is idle_tab.context:
            reader.page.close()
            idle_tab.evaluate("localStorage.clear()")
        else:
            reader.page.context.close()
    assert [fault for reader in readers for fault in reader.faults] == []
