"""A real dealer, gateway and Chromium. Any error in a page's console fails the test."""

import shutil
from contextlib import ExitStack
from functools import cached_property, partial
from itertools import count

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.clients import Client
from tests.support.console import site_link
from tests.support.processes import QUICK_DEALER, DealerProcess
from tests.support.web import GatewayProcess, PageSocket

_PATIENCE_MS = 60_000  # only to end a test that has hung
# What Chromium itself logs while a test has the gateway or the network down.
_WHILE_DOWN = ("net::ERR_", "WebSocket connection to")

expect.set_options(timeout=_PATIENCE_MS)


def _with_room_for_phones(settings):
    """Every browser here has the same address."""
    return settings if "phones" in settings else f"{settings}\n[phones]\nper_address = 2000\n"


class Site:
    def __init__(self, data, settings, command, get_browser, cleanup):
        self.data = data
        self.errors = []
        self.expected_errors = list(_WHILE_DOWN)
        self._get_browser, self._cleanup = get_browser, cleanup
        self.dealer = cleanup.enter_context(DealerProcess(data, _with_room_for_phones(settings), command))
        self.gateway = cleanup.enter_context(GatewayProcess(data))
        self.url = self.gateway.url

    @cached_property
    def admin(self):
        return self.kiosk("admin")

    def kiosk(self, role="kiosk", kind=Client):
        return self._cleanup.enter_context(kind(self.data, role))

    def socket(self, path="play", **options):
        """A page's socket alone, which is much cheaper than a page."""
        socket = PageSocket(self.url, path, **options)
        self._cleanup.callback(socket.close)
        return socket

    def phone(self, path="/", size=(360, 640), **options):
        return self.page(path, size, has_touch=True, is_mobile=True, **options)

    def laptop(self, path="/", size=(1280, 720), **options):
        return self.page(path, size, **options)

    def wall(self, path="/wall", size=(1920, 1080), **options):
        return self.page(path, size, **options)

    def page(self, path, size, language="en", **options):
        """In a browser of its own, as far as cookies go. `page.context.new_page()` is a second tab."""
        viewport = {"width": size[0], "height": size[1]}
        context = self._get_browser().new_context(
            base_url=self.url, viewport=viewport, locale=language, **options
        )
        self._cleanup.callback(context.close)
        context.set_default_timeout(_PATIENCE_MS)
        context.on("console", self._note)
        context.on("weberror", lambda failure: self.errors.append(failure.error.stack or str(failure.error)))
        page = context.new_page()
        page.goto(path)
        return page

    def _note(self, message):
        if message.type == "error" and not any(each in message.text for each in self.expected_errors):
            self.errors.append(f"{message.text} ({message.location['url']})")


@pytest.fixture(scope="session")
def launch(pytestconfig):
    if pytestconfig.option.quick:  # Playwright cannot be skipped half way through its start
        pytest.skip("It starts a browser, so it is not quick.")
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    assert path, "These tests need `chromium` on PATH, which `./run test` installs on Debian."
    with sync_playwright() as playwright:
        # Any name but loopback's fails, so nothing can be fetched from elsewhere.
        flags = [
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
            "--no-proxy-server",
        ]
        yield partial(playwright.chromium.launch, executable_path=path, args=flags)


@pytest.fixture(scope="session")
def browser(launch):
    """Chromium's shell takes a quarter less CPU, but keeps no pages for Back."""
    shell = shutil.which("chromium-headless-shell")
    return launch(executable_path=shell) if shell else launch()


@pytest.fixture
def open_site(request, tmp_path):
    sites, numbers = [], count(1)
    with ExitStack() as cleanup:

        def open_one(settings="", command=QUICK_DEALER):
            data = tmp_path / f"hall-{next(numbers)}"
            sites.append(Site(data, settings, command, lambda: request.getfixturevalue("browser"), cleanup))
            return sites[-1]

        yield open_one
    assert [error for site in sites for error in site.errors] == []


@pytest.fixture
def site(open_site):
    return open_site()


@pytest.fixture
def console_with_back(site, launch):
    """At Tonight. Unlike anyone's own browser, Playwright's keeps no page in memory unless it is told to."""
    with launch(ignore_default_args=["--disable-back-forward-cache"]) as browser:
        page = browser.new_page(base_url=site.url)
        page.goto(site_link(site))
        page.click("button")
        page.wait_for_selector("text=New tournament")
        yield page
