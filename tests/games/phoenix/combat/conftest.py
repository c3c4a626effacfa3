import pytest
from msgspec import json, structs

from scrounge import scratch_campaign
from scrounge.dice.source import TableDice
from scrounge.games.phoenix.combat.model.state import Fight
from scrounge.games.phoenix.combat.tracker.fighters import fighter_of
from scrounge.games.phoenix.foes.foe import Foe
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
        usual = (
            {"who": fields["seat"].name} if "seat" in fields else {"who": self.fight and self.fight.acting, "seed": 0}
        )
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


class Yard(Table):
    """Vex (OCV, DCV and DMCV 3, DEX 30, SPD 2, 100 END) goes first, with whatever attacks and tricks a test gives."""

    def arm(self, *attacks, tricks=(), name="Vex", side="party", **figures):
        foe = Foe(name=name, **{"dex": 30, "end": 100} | figures, attacks=attacks, tricks=tuple(tricks))
        self.put(Character(name=name, side=side, foe=foe))
        return self

    def begin(self):
        self.do("start-fight", seed=0)
        return self

    def use(self, target, *dice, **fields):
        """Vex's first attack."""
        return self.attack(target, *dice, **{"who": "Vex", "with_": self.who("Vex").foe.attacks[0].name} | fields)

    def trick(self, *dice, who="Vex", on=(), **fields):
        name, faces = self.who(who).foe.tricks[0].name, [face for roll in dice for face in roll]
        return self.do("trick", trick=name, who=who, on=list(on), dice=faces, seed=0, **fields)

    def fighter(self, name):
        return fighter_of(self.campaign.world(), self.who(name))

    def figure(self, name, id):
        return self.fighter(name).figures.of(id)

    def statuses(self, name):
        return set(self.fighter(name).figures.statuses)

    def tick(self, seconds, *dice):
        """Let time pass outside a fight."""
        with self.campaign.store.writing():
            scene = self.campaign.scene(self.campaign.world(), TableDice([face for roll in dice for face in roll], 0))
            scene.advance(seconds)
            self.campaign.commit(scene, "edit", {}, {})

    def reach(self, second, *dice):
        """Let Phases go by until this second of the fight or later. Any dice go to the first step that wants some."""
        faces = [face for roll in dice for face in roll]
        while self.fight.second < second:
            if self.do("next", seed=0) and faces and self.campaign.log()[-1].rolls:
                self.campaign.undo()
                self.do("next", dice=faces, seed=0)
                faces = []

    @property
    def headline(self):
        line = self.campaign.log()[-1].headlines[0]
        return line.gm or line.text


@pytest.fixture
def yard(phoenix):
    phoenix.do("set", option="morale", value="off")
    return Yard(phoenix)
