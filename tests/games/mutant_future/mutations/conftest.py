import pytest

from scrounge import scratch_campaign
from scrounge.games.mutant_future.records import Character
from tests.games.mutant_future.conftest import Wastes


class Ring(Wastes):
    """Vic, with every score at 10 and 40 hit points, and an Ox with 100. Vic hits it on 12, and it saves as level 1."""

    def vic(self, *mutations, **changes):
        self.add(mutations=list(mutations), **changes)
        return self.figures("Vic")

    def foe(self, name="Ox", line="AC 7, HD 1, damage 1d6", hp=100):
        self.do("paste-foe", block=f"{name}: {line}, Save L1", anyway=True)
        self.do("edit", what=name, field="max_hp", value=str(hp))
        self.do("edit", what=name, field="hp", value=str(hp))

    def use(self, mutation, *dice, on=(), option="", **more):
        return self.do("use-mutation", who="Vic", mutation=mutation, on=list(on), option=option, dice=dice, **more)

    def attack(self, who, target, *dice, **more):
        return self.do("attack", who=who, target=target, dice=dice, **more)

    def wait(self, *dice, rounds=0, hours=0, days=0):
        return self.do("wait", hours=hours + rounds / 360, days=days, dice=dice, anyway=True)

    def hp(self, name):
        return self.who(name).hp

    def rounds_left(self, name):
        world = self.campaign.world()
        return [(it.until - world.clock) // 10 for it in world.find(Character, name).effects if it.until]


@pytest.fixture
def ring():
    with scratch_campaign("mutant-future") as campaign:
        yield Ring(campaign)
