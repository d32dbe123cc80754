"""Fixtures for real Chromium and live servers. Use with `pytest_plugins = ["browser"]`."""

import contextlib
import re
import shutil
import threading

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
# Playwright matches a pattern itself, so no other request waits for Python.
ELSEWHERE = re.compile(r"^(?!http://127\.0\.0\.1[:/]|file:///|data:|blob:)")
DESKTOP = {"viewport": {"width": 1100, "height": 800}}
PHONE = {"viewport": {"width": 375, "height": 700}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="module")
def chromium():
    """The Chromium on PATH. Playwright runs an event loop, so this must not outlive a module."""
    playwright = pytest.importorskip("playwright.sync_api", reason="browser tests need Playwright")
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None:
        pytest.skip("browser tests need chromium on PATH")
    playwright.expect.set_options(timeout=30_000)  # as for actions; 5 s fails on a busy machine
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=program, args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture(scope="module")
def devices(chromium):
    """A desktop and a phone. A new tab costs less than a new profile, and has its own session."""
    return {False: chromium.new_context(**DESKTOP), True: chromium.new_context(**PHONE)}


@pytest.fixture
def open_page(chromium, devices):
    """Open a URL. A script error, a dialogue or a request beyond loopback fails the test.

    A test that stops the clock needs a profile of its `own`, as it cannot be started again.
    """
    faults = []

    def refuse(route):
        faults.append(f"request for {route.request.url}")
        route.abort()

    def check_console(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_url(url, phone=False, own=False):
        context = devices[phone]
        if own:
            context = stack.enter_context(chromium.new_context(**(PHONE if phone else DESKTOP)))
        stack.callback(context.unroute, ELSEWHERE, refuse)
        context.route(ELSEWHERE, refuse)
        page = stack.enter_context(context.new_page())
        page.on("pageerror", faults.append)
        page.on("console", check_console)
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.goto(url)
        return page

    with contextlib.ExitStack() as stack:
        yield open_url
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
