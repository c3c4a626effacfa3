"""Installing and starting each browser. Selenium is given every path, so it fetches and reports nothing."""

import os
import re
import shutil
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

from trials import tools
from trials.browsers.fence import LOOPBACK, Fence

# Beyond what geckodriver turns off. Whatever is left meets the fence.
_QUIET = (
    *("app.normandy.enabled", "browser.region.update.enabled", "browser.safebrowsing.downloads.remote.enabled"),
    *(
        "datareporting.healthreport.uploadEnabled",
        "extensions.getAddons.cache.enabled",
        "media.gmp-manager.updateEnabled",
    ),
    *("network.captive-portal-service.enabled", "network.connectivity-service.enabled", "dom.push.connection.enabled"),
    *("network.proxy.failover_direct", "network.proxy.allow_bypass", "toolkit.telemetry.enabled"),
)
# Mesa's stand-in for a graphics card is slow, and now and then crashes WebKit.
_NO_GL = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}


class Firefox:
    has_touch = True
    lets_the_screensaver_go = True

    def __init__(self) -> None:
        tools.debian(firefox_esr="firefox-esr")
        self._driver = tools.conda_forge("geckodriver", "geckodriver") / "bin/geckodriver"

    def start(self, fence: Fence, home: Path) -> WebDriver:
        options = webdriver.FirefoxOptions()
        options.binary_location, options.enable_bidi = shutil.which("firefox-esr"), True
        preferences = dict.fromkeys(_QUIET, False) | {
            "network.proxy.type": 1,
            "network.proxy.socks": LOOPBACK,
            "network.proxy.socks_port": fence.port,
            "network.proxy.socks5_remote_dns": True,
            "network.trr.mode": 5,
            "browser.download.folderList": 2,
            "browser.download.dir": str(home / "Downloads"),
            "browser.download.alwaysOpenPanel": False,
            "pdfjs.disabled": True,
            "dom.w3c_touch_events.enabled": 1,
            "widget.gtk.overlay-scrollbars.enabled": True,
            "ui.prefersReducedMotion": 1,
        }
        for name, value in preferences.items():
            options.set_preference(name, value)
        service = webdriver.FirefoxService(str(self._driver), log_output=str(home / "log"), env=_at(home))
        return webdriver.Firefox(options, service)

    def resize(self, driver: WebDriver, width: int, height: int) -> None:
        """Its window cannot be as narrow as a phone, so the page is given a part of it."""
        driver.set_window_rect(0, 0, width + 100, height + 200)
        driver.browsing_context.set_viewport(driver.current_window_handle, {"width": width, "height": height})


class WebKit:
    has_touch = False
    """Its driver for GTK has only a mouse."""
    lets_the_screensaver_go = False
    """Not always, after an evening of pages that each held it off."""

    def __init__(self) -> None:
        tools.debian(WebKitWebDriver="webkit2gtk-driver")

    def start(self, fence: Fence, home: Path) -> WebDriver:
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
        for argument in ("--automation", f"--proxy=socks5://{LOOPBACK}:{fence.port}", f"--ignore-host={LOOPBACK}"):
            options.add_argument(argument)
        (home / ".config/gtk-3.0").mkdir(parents=True)
        # Its toolbar would keep the window wider than a phone.
        (home / ".config/gtk-3.0/gtk.css").write_text("* { min-width: 0; padding: 0; margin: 0; }", encoding="utf-8")
        (home / ".config/user-dirs.dirs").write_text('XDG_DOWNLOAD_DIR="$HOME/Downloads"\n', encoding="utf-8")
        service = webdriver.WebKitGTKService(
            shutil.which("WebKitWebDriver"), log_output=str(home / "log"), env=_at(home) | _NO_GL
        )
        return webdriver.WebKitGTK(options, service)

    def resize(self, driver: WebDriver, width: int, height: int) -> None:
        wider, higher = driver.execute_script("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        driver.set_window_size(width + wider, height + higher)


def _at(home: Path) -> dict[str, str]:
    """The environment of a browser that has a home of its own, and no other way out than the fence."""
    kept = {name: value for name, value in os.environ.items() if not re.search("^XDG_|(?i:proxy)", name)}
    return kept | {"HOME": str(home), "NO_AT_BRIDGE": "1", "MOZ_CRASHREPORTER_DISABLE": "1"}


ENGINES = {"firefox": Firefox, "webkit": WebKit}
