import os
import shutil
from random import Random

import pytest
from playwright.sync_api import expect, sync_playwright

from scrounge.dice import source
from tests.web.browser.acts import PHONES_HOST, live

LAPTOP = {"viewport": {"width": 1366, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
PATIENCE = 30_000


def launch(playwright):
    installed = filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
    path = os.environ.get("SCROUNGE_CHROMIUM") or next(installed, None)
    # A made-up name is no secure context, as on a LAN. No other name resolves, so nothing leaves this machine.
    names = f"--host-resolver-rules=MAP {PHONES_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return playwright.chromium.launch(executable_path=path, args=[names, "--no-proxy-server"])


# No longer than a module: while Playwright runs, no other test in its thread can start an event loop.
@pytest.fixture(scope="module")
def chromium():
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser
        browser.close()


class Devices:
    def __init__(self, browser):
        self._browser, self.faults = browser, []

    def laptop(self, table, **options):
        return self._opened(table.service.gm_link(), LAPTOP | options)

    def phone(self, table, name, **options):
        table.gm.order("network/public", {"address": f"http://{PHONES_HOST}:{table.port}"})
        link = next(seat["public_link"] for seat in table.seats() if seat["name"].startswith(name))
        page = self._opened(link, PHONE | options)
        assert page.evaluate("isSecureContext") is False
        return live(page)

    def _opened(self, link, options):
        page = self._browser.new_context(reduced_motion="reduce", **options).new_page()
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", self.faults.append)
        page.on("console", lambda line: "Content Security Policy" in line.text and self.faults.append(line.text))
        page.on("response", lambda response: response.status == 500 and self.faults.append(response.url))
        page.goto(link)
        return page


@pytest.fixture
def devices(chromium, serve, unhurried, monkeypatch):
    monkeypatch.setattr(source, "Random", lambda seed: Random(seed or 1))
    devices = Devices(chromium)
    yield devices
    for context in chromium.contexts:
        context.close()
    assert devices.faults == []
