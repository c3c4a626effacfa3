import pytest
from msgspec import convert

from scrounge.dice.source import TableDice
from scrounge.games.mutant_future.combat.state import Fight
from scrounge.games.mutant_future.records import Character, Item
from scrounge.games.mutant_future.rules.mutations import Mutated, Mutation
from scrounge.kit.seats import Seat
from scrounge.names import slug


class Table:
    """Bramble's campaign. She is level 3 with AC 4, 47 hit points, WIL 15, and +1 in melee and with missiles."""

    def __init__(self, campaign):
        self.campaign = campaign
        self.do = campaign.do

    def __getitem__(self, name):
        return self.campaign.world().find(Character, name)

    def item(self, name):
        return self.campaign.world().find(Item, name)

    @property
    def fight(self):
        return self.campaign.world().one(Fight)

    @property
    def turn(self):
        return self.fight.round, self.campaign.world().record(self.fight.acting).name

    @property
    def player(self):
        return Seat(role="player", name="Pat", characters=(self["Bramble"].id,))

    def rats(self, count=1, **figures):
        """They have AC 7, so Bramble needs 11; and 1 Hit Die, so they need 16 against her."""
        self.do("quick-foe", {"name": "Rat", "hd": "1", "hp": "10", "ac": 7, "count": count} | figures)

    def start(self, *initiative):
        """The party's die, then the foes'."""
        return self.do("start-fight", surprise="nobody", dice=initiative)

    def attack(self, who, target, *dice, **more):
        return self.do("attack", who=who, target=target, dice=dice, **more)

    def mutate(self, who, name, *effects):
        """Give them a mutation of our own, with these effects."""
        with self.campaign.writing():
            scene = self.campaign.scene(self.campaign.world(), TableDice())
            mutation = convert({"id": slug(name), "name": name, "effects": effects}, Mutation)
            scene.shelve(mutation)
            scene.change(self[who], mutations=(*self[who].mutations, Mutated.of(mutation)))
            self.campaign.commit(scene, "mutate", {}, {})

    def arm(self, *gear):
        for name in gear:
            self.do("grant", to="Bramble", item=name)


@pytest.fixture
def table(mutant_future):
    return Table(mutant_future)
