import pytest

from scrounge.dice.source import TableDice
from scrounge.games.wasteland.people.records import Faction
from scrounge.games.wasteland.region.records import Hex, Whereabouts
from scrounge.kit.scene import Position, Scene
from tests.games.wasteland.small_region import drawn


@pytest.fixture(params=["phoenix", "mutant_future"])
def campaign(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def unrated(monkeypatch):
    """For tests of many encounters, which need not wait for the simulator."""
    for module in ("encounters.numbers", "foes.rating"):
        monkeypatch.setattr(f"scrounge.games.wasteland.{module}.danger", lambda world, fight: None)


@pytest.fixture
def scene_of():
    """The party is in a forest at 0202. 0302 is the Wardens' and has a road; 0303 is a crater."""

    def make(campaign, seed=0, regard=0, foes=()):
        scene = Scene(campaign.world(), TableDice(seed=seed), Position(1, 1, b"salt"))
        road, crater = Hex(terrain="plains", roads=(0, 3)), Hex(terrain="crater", fallout=3)
        scene.put(drawn("~.s.", "Mf..", "h#.d", h0302=road, h0303=crater))
        scene.put(Whereabouts(id="whereabouts", at="0202"))
        scene.put(Faction(id="faction.wardens", name="The Wardens", land=("0302",), regard=regard, foes=foes))
        return scene

    return make
