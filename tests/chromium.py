"""The `tab` fixture: a page in the system's Chromium, driven by Playwright."""

import shutil

import pytest

# Playwright turns off background networking too. No name but the loopback's is looked up.
_OPTIONS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]


# Playwright keeps an event loop running in this thread, which other modules' tests must not meet.
@pytest.fixture(scope="module")
def chromium():
    if not (path := shutil.which("chromium")):
        pytest.skip("chromium is not on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_OPTIONS)
        yield browser
        browser.close()


@pytest.fixture
def tab(chromium):
    """It is 1280 px wide. An error in a script, or a breach of a page's policy, fails the test."""
    context = chromium.new_context(viewport={"width": 1280, "height": 900})
    faults = []

    def check(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    context.on("weberror", lambda error: faults.append(str(error.error)))
    context.on("console", check)
    yield context.new_page()
    context.close()
    assert not faults
