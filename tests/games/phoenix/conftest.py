import pytest

from scrounge.dice.source import TableDice
from scrounge.games.phoenix.records import Character, Item
from scrounge.kit.records import Owed
from scrounge.kit.seats import Seat


class Evening:
    """Ada and Rook's campaign, with short ways to look into it."""

    def __init__(self, campaign):
        self.campaign = campaign
        self.do = campaign.do

    def item(self, name):
        return self.campaign.world().find(Item, name)

    def names(self):
        return [item.name for item in self.campaign.world().all(Item)]

    def owed(self):
        return [owed.name for owed in self.campaign.world().all(Owed)]

    def options(self):
        return [option.label for option in self.campaign.world().one(Owed).options]

    def seat(self, name):
        return Seat(role="player", name=name, characters=(self.campaign.world().find(Character, name).id,))

    def play(self, act, dice=()):
        """Call a function on the scene, as a fight or a day's downtime would."""
        with self.campaign.writing():
            scene = self.campaign.scene(self.campaign.world(), TableDice(dice))
            result = act(scene)
            self.campaign.commit(scene, "test", {}, {})
        return result


@pytest.fixture
def evening(phoenix):
    return Evening(phoenix)
