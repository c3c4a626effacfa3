"""The tracker, the odds and the simulator agree, over fighters and deeds that are made up from a seed."""

from collections import Counter
from fractions import Fraction
from itertools import product
from pickle import dumps, loads
from random import Random
from types import SimpleNamespace

import pytest

from scrounge.dice.source import Dice, QuickDice, TableDice
from scrounge.games.mutant_future.combat.deeds import Use
from scrounge.games.mutant_future.combat.fighter import fighter_of
from scrounge.games.mutant_future.combat.legality import why_not_now
from scrounge.games.mutant_future.combat.simulation import Melee, Skirmish
from scrounge.games.mutant_future.combat.state import sides
from scrounge.games.mutant_future.combat.tactics import Recruit
from scrounge.games.mutant_future.combat.troops import Troop
from scrounge.games.mutant_future.combat.weapons import left_this_round, weapons_at_hand
from scrounge.games.mutant_future.records import Character
from scrounge.kit.admission import admit
from scrounge.kit.commands import Action
from scrounge.kit.records import Owed
from scrounge.kit.scene import Position, Scene
from scrounge.kit.seats import GM


def does(kind, **figures):
    return {"kind": kind, **figures}


def attack(how, *what, **more):
    return {"when": "used", "on": "target", "attack": how, "does": what, **more}


def trigger(when, *what, **more):
    return {"when": when, "on": "target", "does": what, **more}


HEAT = does("damage", dice="3d6", type="heat")
TRICKS = [
    [attack("missile", HEAT, cost={"recharge": "1d3 rounds"})],
    [attack("mental", does("damage", dice="4d4"), cost={"uses": 2})],
    [
        attack(
            "melee",
            HEAT,
            does("change", figure="STR", by=-6),
            does("change", figure="armor_class", by=2),
            lasts="2 rounds",
        )
    ],
    [
        attack(
            "missile",
            HEAT,
            does("status", status="sleep"),
            lasts="1d2 rounds",
            save={"against": "stun", "spares": "half"},
        )
    ],
    [attack("missile", HEAT, does("status", status="burning"), lasts="2 rounds", on="area", area={"size": 10})],
    [attack("", HEAT, on="area", area={"size": 20, "shape": "cone"}, save={"against": "energy"}, cost={"uses": 1})],
    [attack("melee", HEAT), {"when": "used", "does": [does("absorb", points="1d6")], "lasts": "3 rounds"}],
    [trigger("on a hit", does("expose", hazard="poison", strength=11))],
    [trigger("on a hit", does("expose", hazard="poison", strength=20))],
    [trigger("when touched", does("damage", dice="1d4"))],
    [trigger("when hit", does("status", status="blind"), lasts="1 round", cost={"uses": 1})],
    [trigger("each round", does("heal", dice="1d2"), on="self")],
    [trigger("each round", does("damage", dice="1"), on="area", area={"size": 5, "around_user": True})],
    [{"does": [does("resist", percent=50, types=["heat"]), does("immune", to="sleep")]}],
    [{"does": [does("resist", percent=200), does("change", figure="mental_hits_needed", times=2)]}],
]


def muster(table, luck):
    table.do("set", option="initiative", value=luck.choice(["side", "individual"]))
    table.arm(*luck.sample(["Fragmentation grenade", "Slumber grenade", "Spear"], 1))
    for name in ("Ant", "Bee", "Cat", "Doe")[: luck.randint(2, 4)]:
        figures = {"hd": str(luck.randint(1, 6)), "hp": str(luck.randint(5, 30)), "ac": luck.randint(3, 9)}
        table.rats(name=name, damage=luck.choice(["1d6", "1d4/1d4", "2d4-1"]), morale=luck.choice([None, 7]), **figures)
    everyone = [each.name for each in table.campaign.world().all(Character)]
    for number, trick in enumerate(luck.sample(TRICKS, 5)):
        table.mutate(luck.choice(everyone), f"Trick {number}", *trick)


class Stream(QuickDice):
    """The draw that picks a target is put back, since at the table people choose them."""

    placers = Dice.placers

    def pick(self, among):
        self._before = self._source.getstate()
        return super().pick(among)

    def put_back(self):
        self._source.setstate(self._before)


class Watched(Melee):
    """Notes each attack, and everyone's hit points before it."""

    def __init__(self, skirmish, dice, morale_dice):
        super().__init__(skirmish, dice)
        self.morale_dice = morale_dice
        self.attacks = []
        self.routines = [[self.watched(turn) for turn in turns] for turns in self.routines]

    def note(self, use, doer, targets):
        self.dice.put_back()
        self.attacks.append((doer.id, use, [each.id for each in targets], [each.hp for each in self.fighters]))

    def watched(self, turn):
        def spy(swing, strike):
            def get(target, unplayed):
                self.note(swing.uses[0], swing.doer, [target])
                return strike.known.get(target, unplayed)

            return SimpleNamespace(known=SimpleNamespace(get=get), go_on=strike.go_on)

        return [(swing, spy(swing, strike)) for swing, strike in turn]

    def check_morale(self):
        """With dice of its own, since the tracker may roll initiative while the check is still owed."""
        usual, self.dice = self.dice, self.morale_dice
        super().check_morale()
        self.dice = usual

    def turn_of(self, who, at_once):
        return self.watched(super().turn_of(who, at_once))

    def carry_out(self, deed, places, swing=None):
        if isinstance(deed, Use):
            self.note(deed, self.fighters[places[0]], [self.fighters[who] for who in places[1:]])
        super().carry_out(deed, places, swing)


@pytest.mark.parametrize("seed", [*range(30), 54, 58, 104])
def test_the_same_dice_give_the_same_fight_in_the_tracker_and_in_the_simulator(table, seed):
    muster(table, Random(seed))
    world, stream, nerve = table.campaign.world(), Random(seed), Random(-1)
    everyone = world.all(Character)
    troops = tuple(
        Troop(side, tuple((it.name, Recruit(fighter_of(world, it))) for it in everyone if it.side == side), None)
        for side in ("party", "foe")
    )
    # It has been to another process, and remembers other fights.
    skirmish = loads(dumps(Skirmish(troops, world.option("initiative") == "side")))
    for other in range(5):
        skirmish.fight(QuickDice(other))
    melee = Watched(skirmish, Stream(seed), QuickDice(-1))
    bout = melee.play()

    def do(verb, **fields):
        dice = TableDice()
        dice._random = (nerve if verb == "make" else stream).random
        table.campaign.act(verb, fields, dice, GM, False, False)
        checks = [owed for owed in table.campaign.world().all(Owed) if "morale" in owed.name]
        if checks:
            do("make", owed=checks[0].id)

    def hit_points():
        return [table[it.name].hp * table.fight.has(it.id) for it in everyone]

    do("start-fight")
    for who, use, targets, before in melee.attacks:
        among = weapons_at_hand(table.campaign.world(), table[who])
        weapon = next(each for each in among if each.name == use.sources[0].name)
        while not may_attack(table, who, weapon):
            assert table.fight.round <= bout.length
            do("next", side=True)
        assert hit_points() == before
        do("attack", who=who, target=targets, with_=weapon.id, times=1)
    while len(sides(table.campaign.world())) > 1 and table.fight.round <= bout.length:
        do("next", side=True)
    assert {everyone[each].name for each in bout.dead} <= {
        it.name for it in everyone if table[it.name].status == "dead"
    }
    assert table.fight.round - bout.length in (0, 1)
    if table.fight.round == bout.length:
        assert hit_points() == [each.hp for each in melee.fighters]


def may_attack(table, who, weapon):
    world, character = table.campaign.world(), table[who]
    among = weapons_at_hand(world, character)
    return not why_not_now(world, character) and left_this_round(weapon, table.fight.entrant(who).used, among)


def every_way(play, faces=()):
    """Each result of play with its chance, found by typing in every face of every die that it asks for."""

    class Wanted(Exception):
        pass

    class Typed(TableDice):
        def random_roll(self, count, sides):
            raise Wanted(count, sides)

    try:
        return Counter({play(Typed(faces)): Fraction(1)})
    except Wanted as wanted:
        count, sides = wanted.args
    chances = Counter()
    for more in product(range(1, sides + 1), repeat=count):
        for result, chance in every_way(play, (*faces, *more)).items():
            chances[result] += chance / sides**count
    return chances


SMALL = does("damage", dice="1d3", type="heat")


@pytest.mark.parametrize(
    ("own", "theirs", "times"),
    [
        (attack("mental", does("damage", dice="3")), TRICKS[-1][0], 2),
        (
            attack(
                "melee",
                SMALL,
                save={"against": "energy", "spares": "half"},
            ),
            TRICKS[-2][0],
            1,
        ),
        (attack("missile", SMALL, on="area", area={"size": 10}), TRICKS[-1][0], 1),
        (
            attack("melee", does("damage", dice="4"), does("change", figure="armor_class", by=5), lasts="1 round"),
            TRICKS[-2][0],
            2,
        ),
    ],
)
def test_an_attacks_odds_are_what_every_fall_of_the_dice_does_in_play(table, own, theirs, times):
    table.rats(hp="7", ac=0)
    table.mutate("Bramble", "Trick", own)
    table.mutate("Rat", "Hide", theirs)
    campaign, fields = table.campaign, {"who": "Bramble", "target": "Rat", "with_": "Trick", "times": times}
    world, rat = campaign.world(), table["Rat"]
    action = admit(campaign.command("attack", Action, fields), world)

    def play(dice):
        facts = action.apply(scene := Scene(world, dice, Position(0, 0, b""), anyway=True))
        assert min(facts["damage"], rat.hp) == rat.hp - scene.get(Character, rat.id).hp
        return facts["hit"], min(facts["damage"], rat.hp), tuple(facts["killed"])

    assert dict(campaign.odds("attack", fields).items()) == every_way(play)
