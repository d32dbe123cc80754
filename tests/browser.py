"""Fixtures for real Chromium and live servers. Use with `pytest_plugins = ["browser"]`."""

import shutil
import threading
from urllib.parse import urlsplit

import pytest

from treespeak.web import server

# Without these, Chromium connects to its maker's hosts in the background.
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
DESKTOP = {"viewport": {"width": 1100, "height": 800}}
PHONE = {"viewport": {"width": 375, "height": 700}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="module")
def chromium():
    """The Chromium on PATH. Playwright runs an event loop, so this must not outlive a module."""
    playwright = pytest.importorskip("playwright.sync_api", reason="browser tests need Playwright")
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None:
        pytest.skip("browser tests need chromium on PATH")
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=program, args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def open_page(chromium):
    """Open a URL. A script error, a dialogue or a request beyond loopback fails the test."""
    contexts, faults = [], []

    def check_request(route):
        if urlsplit(route.request.url).hostname in (server.LOOPBACK, None):
            route.fallback()
        else:
            faults.append(f"request for {route.request.url}")
            route.abort()

    def check_console(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_url(url, phone=False):
        contexts.append(chromium.new_context(**(PHONE if phone else DESKTOP)))
        contexts[-1].route("**/*", check_request)
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("console", check_console)
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.goto(url)
        return page

    yield open_url
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def live_server():
    """Serve an app on a free loopback port for the length of a test, and return its URL."""
    running = []

    def start(app):
        listener = server.listen()
        instance = server.configure(app)
        thread = threading.Thread(target=instance.run, args=([listener],), daemon=True)
        running.append((instance, thread, listener))
        url = server.address(listener)
        thread.start()
        return url

    yield start
    for instance, thread, listener in running:
        instance.should_exit = True
        thread.join()
        listener.close()
