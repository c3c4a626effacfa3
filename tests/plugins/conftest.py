import shutil
import sys
from pathlib import Path

import pytest

from scrounge.api import games
from tests.web.browser.conftest import chromium, devices  # noqa: F401
from tests.web.conftest import demos, own_home, serve, unhurried  # noqa: F401


class Site:
    """A folder on sys.path, where packages are laid out as pip would."""

    def __init__(self, folder):
        self.folder = folder

    def install(self, id, target):
        info = self.folder / f"{id.replace('-', '_')}_game-1.0.dist-info"
        info.mkdir()
        (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {id}-game\nVersion: 1.0\n", encoding="utf-8")
        (info / "entry_points.txt").write_text(f"[scrounge.games]\n{id} = {target}\n", encoding="utf-8")
        self.restart()

    def uninstall(self):
        for info in self.folder.glob("*.dist-info"):
            shutil.rmtree(info)
        self.restart()

    def restart(self):
        for name in [name for name in sys.modules if name.partition(".")[0] == "lantern"]:
            del sys.modules[name]
        games._registered.cache_clear()
        games._loaded.cache_clear()


@pytest.fixture
def site(tmp_path, monkeypatch):
    """Lantern is installed."""
    site = Site(tmp_path / "site-packages")
    shutil.copytree(Path(__file__).with_name("lantern"), site.folder / "lantern")
    monkeypatch.syspath_prepend(site.folder)
    site.install("lantern", "lantern:TITLE")
    yield site
    site.uninstall()
