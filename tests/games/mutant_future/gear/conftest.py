import pytest
from msgspec import structs

from scrounge.dice.source import TableDice
from scrounge.games.mutant_future.play.item_views import item_row
from scrounge.games.mutant_future.records import Character, Item
from scrounge.kit.seats import Seat
from tests.games.mutant_future.conftest import Wastes


class Pack(Wastes):
    """Vic, with every score at 10, 300 hit points of 400 and no mutation, played by tapping what a row offers."""

    def __init__(self, campaign):
        super().__init__(campaign)
        self.add(race="Pure Human", mutations=[])
        self.change(self.who("Vic"), max_hp=400, hp=300)
        self.player = Seat(role="player", name="Pat", characters=(self.who("Vic").id,))

    def change(self, record, **values):
        return self.put(structs.replace(self.now(record), **values))

    def put(self, record):
        with self.campaign.writing():
            scene = self.campaign.scene(self.campaign.world(), TableDice())
            stored = scene.put(record)
            scene.whisper("Set up.")
            self.campaign.commit(scene, "edit", {}, {})
        return stored

    def regear(self, item, **figures):
        return self.change(item, gear=structs.replace(item.gear, **figures))

    def get(self, id, count=1, to="Vic"):
        self.do("grant", item=id, to=to, count=count)
        return self.held(id, to)[-1]

    def held(self, id, who="Vic"):
        world = self.campaign.world()
        return [it for it in world.held_by(Item, world.find(Character, who).id) if it.gear.id == id]

    def now(self, item):
        return self.campaign.world().record(item.id)

    def row(self, item):
        world = self.campaign.world(self.player)
        return item_row(world, world.get(Item, item.id))

    def labels(self, item):
        return [each.label for each in self.row(item).buttons]

    def tap(self, item, label, **more):
        button = next(each for each in self.row(item).buttons if each.label == label)
        return self.do(button.verb, button.args, seat=self.player, **more)

    def foe(self, name="Ogre", **figures):
        self.do("quick-foe", {"name": name, "hd": "1", "hp": "500", "ac": 9} | figures)

    def wait(self, **time):
        return self.do("wait", **time)


@pytest.fixture
def pack(mutant_future):
    return Pack(mutant_future)
