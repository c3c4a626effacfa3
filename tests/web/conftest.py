import shutil
from functools import cache

import pytest

from scrounge import new_campaign
from scrounge.campaign.seating import Seating
from scrounge.web import rate_limits
from tests.web.harness import Served


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("SCROUNGE_HOME", str(tmp_path / "home"))


@pytest.fixture
def unhurried(monkeypatch):
    """For a test that asks faster than a person may."""
    for role in rate_limits.RATES:
        monkeypatch.setitem(rate_limits.RATES, role, rate_limits.Rate(10**6, 10**6))


@pytest.fixture(scope="session")
def demos(tmp_path_factory):
    @cache
    def demo(game):
        with new_campaign(tmp_path_factory.mktemp("demo") / "demo.scrounge", game, demo=True) as campaign:
            Seating(campaign).lay()
            return campaign.path

    return demo


@pytest.fixture
def serve(tmp_path, demos):
    """Serves a copy of a game's demo, a file, or only the start page."""
    running = []

    def start(game=None, *, path=None, port=0):
        if game:
            path = tmp_path / f"table-{len(running)}.scrounge"
            shutil.copy(demos(game), path)
        running.append(Served(tmp_path / "home", path, port))
        running[-1].path = path
        return running[-1]

    yield start
    for served in running:
        served.stop()


@pytest.fixture
def table(serve):
    return serve("phoenix")


@pytest.fixture(params=["phoenix", "mutant-future"])
def game(request):
    return request.param
