import pytest
from msgspec import convert

from scrounge.dice.source import TableDice
from scrounge.games.mutant_future.combat.model.state import Fight
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.records import Character, Item
from scrounge.games.mutant_future.rules.mutations import Mutated, Mutation
from scrounge.kit.seats import Seat
from scrounge.names import slug
from tests.games.mutant_future.combat.ground import Ground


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

    def use(self, who, name, *dice, **more):
        return self.do("use-mutation", who=who, mutation=name, dice=dice, **more)

    def rounds(self, count=1, *dice):
        """Pass turns until so many rounds have ended. The party wins each initiative, and `dice` come before it."""
        for _ in range(count):
            number = self.fight.round
            while self.fight.round == number:
                last = self.fight.entrant(self.fight.acting).side != "Party" or not self._foes_can_act()
                self.do("next", side=True, dice=[*dice, 6, 1] if last else [])

    def _foes_can_act(self):
        foes = [self[each.id] for each in self.fight.side("Foes") if not each.gone]
        return any(each.hp and not each.helpless for each in foes)

    def idle(self, rounds, *dice):
        """Outside a fight."""
        with self.campaign.writing():
            scene = self.campaign.scene(self.campaign.world(), TableDice(dice))
            scene.advance(10 * rounds)
            self.campaign.commit(scene, "wait", {}, {})

    def chance(self, who, target, **more):
        """To hit, in twentieths."""
        return 20 * self.campaign.odds("attack", who=who, target=target, **more).chance(lambda it: it.hit)

    def figures(self, name):
        return Figures(self.campaign.world(), self[name])

    def arm(self, *gear):
        for name in gear:
            self.do("grant", to="Bramble", item=name)


@pytest.fixture
def table(mutant_future):
    return Table(mutant_future)


@pytest.fixture
def bare(table):
    """Bramble has no mutations, and a rat with 30 hit points is on the table. She hits it on 11 faces of 20."""
    table.do("edit", what="Bramble", field="mutations", value="none")
    table.rats(hp="30", damage="4")
    return table


@pytest.fixture
def ground(table):
    return Ground(table)
