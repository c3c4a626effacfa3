import pytest
from msgspec import json, structs

from scrounge import scratch_campaign
from scrounge.dice.source import TableDice
from scrounge.games.phoenix.combat.arms import fighter_of
from scrounge.games.phoenix.combat.state import Fight
from scrounge.games.phoenix.records import Character, Item
from scrounge.kit.seats import Seat

THUG = {"ocv": 4, "dcv": 4, "spd": 3, "dex": 12, "con": 12, "stun": 24, "defense": 4, "resistant": 2}


class Table:
    """Ada (DEX 15, SPD 4), Rook (DEX 14, SPD 3) and two thugs (DEX 12, SPD 3), with short ways to look at them."""

    def __init__(self, campaign):
        self.campaign, self.do = campaign, campaign.do
        self.do("quick-foe", name="Thug", count=2, damage="2d6 killing", range=50, **THUG)
        self.put(structs.replace(self.item("vest"), dents=("PD", "ED")))

    def who(self, name):
        return self.campaign.world().find(Character, name)

    def item(self, name):
        return self.campaign.world().find(Item, name)

    def state(self, name):
        return self.fight.of(self.who(name).id)

    def dcv(self, name):
        return self.value(name, "DCV")

    def value(self, name, id):
        return fighter_of(self.campaign.world(), self.who(name)).value(id).total

    def seat(self, name):
        return Seat(role="player", name=name, characters=(self.who(name).id,))

    def put(self, record):
        with self.campaign.store.writing():
            scene = self.campaign.scene(self.campaign.world(), TableDice())
            scene.put(record)
            self.campaign.commit(scene, "edit", {}, {})

    def set_item(self, name, **values):
        self.put(structs.replace(self.item(name), **values))

    def set_health(self, name, **values):
        self.put(self.who(name).with_health(self.who(name).health._replace(**values)))

    def attack(self, target, *dice, **fields):
        """By whoever's Phase it is, or by a player's own character, unless `who` says."""
        usual = {"who": fields["seat"].name} if "seat" in fields else {"who": self.fight.acting, "seed": 0}
        faces, fields = [face for roll in dice for face in roll], usual | fields
        return self.do("attack", target=[target] if isinstance(target, str) else target, dice=faces, **fields)

    def until(self, name):
        """Let Phases go by until it is this one's."""
        while self.fight.acting != self.who(name).id:
            self.do("next")

    def seen(self, seat):
        """All that a seat can see of the fight."""
        pages = ("screen",) if seat.role == "screen" else ("fight", "banner", "sheet")
        heard = [line.text for entry in self.campaign.heard(seat, 500) for line in entry.lines]
        return json.encode([[self.campaign.page(page, seat) for page in pages], heard]).decode()

    @property
    def fight(self):
        return self.campaign.world().one(Fight)

    @property
    def turn(self):
        return self.fight.segment, self.who(self.fight.acting).name


@pytest.fixture
def standoff(phoenix):
    return Table(phoenix)


@pytest.fixture
def another(samples):
    with scratch_campaign("phoenix") as campaign:
        campaign.do("add", files=[samples / "characters/ada.toml", samples / "characters/rook.toml"])
        yield Table(campaign)


@pytest.fixture
def table(standoff):
    """The fight has begun, and it is Ada's Phase in Segment 12."""
    standoff.do("start-fight")
    return standoff
