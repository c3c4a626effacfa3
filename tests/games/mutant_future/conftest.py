import pytest

from scrounge.formats import toml
from scrounge.formats.upload import Upload
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.records import Character, Item
from scrounge.kit.seats import Seat


def character_file(**changes):
    """Vic, a legal Mutant Human with every score at 10, unless `changes` say otherwise."""
    abilities = {ability: changes.pop(ability, 10) for ability in ("STR", "DEX", "CON", "INT", "WIL", "CHA")}
    plain = {"game": "mutant-future", "name": "Vic", "race": "Mutant Human", "hit_points": 40}
    document = plain | {"mutations": ["Night Vision", "Empathy"], "abilities": abilities} | changes
    return Upload("vic.toml", toml.write(document).encode())


class Wastes:
    """A campaign with Bramble in it, and short ways to look at it."""

    file = staticmethod(character_file)

    def __init__(self, campaign):
        self.campaign = campaign
        self.do, self.ask, self.odds = campaign.do, campaign.ask, campaign.odds

    def add(self, dice=(), **changes):
        return self.do("add", files=[character_file(**changes)], dice=dice)

    def who(self, name):
        return self.campaign.world().find(Character, name)

    def item(self, name):
        return self.campaign.world().find(Item, name)

    def figures(self, name):
        return Figures(self.campaign.world(), self.who(name))

    def seat(self, name):
        return Seat(role="player", name="Player", characters=(self.who(name).id,))


@pytest.fixture
def wastes(mutant_future):
    return Wastes(mutant_future)
