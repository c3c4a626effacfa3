from pathlib import Path

import pytest
import tomli_w

from scrounge import Upload, scratch_campaign
from scrounge.games.phoenix.combat.model.state import Fight
from scrounge.games.phoenix.combat.model.weapons import weapons_of
from scrounge.games.phoenix.combat.tracker.fighters import fighter_of
from scrounge.games.phoenix.figures import on_person
from scrounge.games.phoenix.play.powers.abilities import abilities_of
from scrounge.games.phoenix.records import Character, Item
from scrounge.kit.seats import Seat
from scrounge.kit.views import Rows, Section, Stats

REAL = Path(__file__).parents[5] / "shared" / "samples" / "hdc"
real = pytest.mark.skipif(not REAL.is_dir(), reason="the sample Hero Designer files are not part of the project")

HIT = (1, 1, 1)
DUMMY = {"ocv": 4, "dcv": 3, "spd": 2, "dex": 5, "con": 30, "stun": 200, "body": 40, "defense": 0, "resistant": 0}


class Range:
    """Vera, with whatever a test gives her, and a slow dummy that has no defense."""

    def __init__(self, campaign):
        self.campaign, self.do, self.name = campaign, campaign.do, "Vera"
        self.do("quick-foe", name="Dummy", damage="2d6 killing", range=50, **DUMMY)

    def make(self, name="Vera", **fields):
        text = tomli_w.dumps({"game": "phoenix", "name": name, **fields})
        return self.load(Upload("made.toml", text.encode()), name)

    def load(self, file, name="Vera"):
        self.do("add", files=[file], anyway=True)
        self.name = name
        return self

    def power(self, buy, *modifiers, **fields):
        return self.make(powers=[{"name": "Gift", "buy": buy, "modifiers": list(modifiers)}], **fields)

    def who(self, name=""):
        return self.campaign.world().find(Character, name or self.name)

    def item(self, name):
        return next(each for each in self.campaign.world().all(Item) if each.name == name)

    def fighter(self, name=""):
        return fighter_of(self.campaign.world(), self.who(name))

    def weapon(self, name):
        weapons = weapons_of(self.who().profile, on_person(self.campaign.world(), self.who()))
        return next(each for each in weapons if each.attack.name == name)

    def ability(self, name="Gift"):
        return next(each for each in abilities_of(self.who().build) if each.name.startswith(name))

    def use(self, name="Gift", **fields):
        return self.do("power", power=name, who=self.name, **fields)

    def fight(self):
        if not self.campaign.world().one(Fight):
            self.do("start-fight", seed=0)
        while self.campaign.world().one(Fight).acting != self.who().id:
            self.do("next", seed=0)
        return self

    def strike(self, weapon, *faces, **fields):
        self.fight()
        return self.do("attack", who=self.name, target=["Dummy"], with_=weapon, dice=[*HIT, *faces], seed=0, **fields)

    def wound(self, **left):
        for pool, value in left.items():
            self.do("edit", what=self.name, field=pool, value=str(value))

    @property
    def seat(self):
        return Seat(role="player", name=self.name, characters=(self.who().id,))

    def sheet(self, kind=Rows):
        """Its rows or its tiles, by title, as the player has them."""

        def found(blocks):
            for block in blocks:
                if isinstance(block, Section):
                    yield from found(block.blocks)
                elif isinstance(block, kind):
                    yield from block.stats if kind is Stats else block.rows

        blocks = self.campaign.page("sheet", self.seat).blocks
        return {each.label if kind is Stats else each.title: each for each in found(blocks)}

    def tap(self, button, **more):
        given = {name: value for name, value in button.args.items() if name != "seen"}
        return self.do(button.verb, seat=self.seat, **given | more)


@pytest.fixture
def vera():
    with scratch_campaign("phoenix") as campaign:
        yield Range(campaign)
