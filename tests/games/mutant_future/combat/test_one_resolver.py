"""The tracker, the odds and the simulator agree, over fighters and deeds that are made up from a seed."""

from collections import Counter
from fractions import Fraction
from itertools import product
from pickle import dumps, loads
from random import Random
from types import SimpleNamespace

import pytest

from scrounge.dice.source import Dice, QuickDice, TableDice
from scrounge.games.mutant_future.combat.model.deeds import Use
from scrounge.games.mutant_future.combat.model.fighter import fighter_of
from scrounge.games.mutant_future.combat.model.state import camps
from scrounge.games.mutant_future.combat.model.weapons import weapons_at_hand
from scrounge.games.mutant_future.combat.resolver.resolve import answers_back
from scrounge.games.mutant_future.combat.simulator.encounter import against
from scrounge.games.mutant_future.combat.simulator.setup import Team
from scrounge.games.mutant_future.combat.simulator.simulation import Skirmish
from scrounge.games.mutant_future.combat.simulator.unmapped import SimulatedFight
from scrounge.games.mutant_future.combat.tactics.plans import EATING, Planner
from scrounge.games.mutant_future.combat.tracker.legality import why_not_now
from scrounge.games.mutant_future.foes.foe import Foe
from scrounge.games.mutant_future.records import Character
from scrounge.kit.admission import admit
from scrounge.kit.commands import Action
from scrounge.kit.records import Owed
from scrounge.kit.scene import Position, Scene
from scrounge.kit.seats import GM
from tests.games.mutant_future.combat.words import (
    always,
    at_all,
    at_one,
    change,
    damage,
    does,
    gift,
    special,
    status,
    used,
    when,
)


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
RARER = [
    [at_one(status("controlled"), lasts="1d3 rounds", attack="mental", cost={"uses": 1})],
    [at_one(special("possess"), lasts="while kept up", attack="mental", cost={"uses": 1})],
    [at_one(does("ongoing", dice="1d4", type="heat", grows=3), concentration=True, lasts="3 rounds")],
    [trigger("on a hit", status("held"), does("ongoing", dice="1d4"), special("feed"), lasts="while kept up")],
    [trigger("on a hit", status("confused"), lasts="until cured", save={"against": "stun", "again": 2})],
    [trigger("on a hit", status("invisible"), lasts="1 round"), when("afterwards", status("stunned"), lasts="1 round")],
    [trigger("on a hit", special("corrode"), chance=50), trigger("when touched", special("disarm"), chance=30)],
    [trigger("on a hit", special("strip_mutation")), trigger("when hit", special("reflect"), chance=40)],
    [at_all(damage("2d4"), special("leech"), affects="living")],
    [at_one(special("disintegrate"), cost={"recharge": "2 rounds"}, secret=True)],
    [used(does("absorb", points="2d6"), lasts="2 rounds", cost={"uses": 1}), when("afterwards", damage("1d4"))],
    [used(special("heal_fully"), cost={"uses": 1})],
    [when("each round", status("winded"), every=2, lasts="1 round")],
    [when("each round", status("famished"), every=3, lasts="until cured")],
    [when("when wounded", status("bleeding"), lasts="until cured"), always(does("absorb", points="6"))],
    [when("when wounded", special("escape"), only="hurt", chance=50)],
    [trigger("as a fight starts", status("panicked"), lasts="1 round", chance=50), always(change("initiative", 1))],
    [always(change("to_hit", 5), change("morale", -3), only="outnumbered"), always(gift("flight"), only="hurt")],
    [always(change("attacks_every", times=2), change("surprises", 2), change("damage_to_attacker", dice="1d6"))],
]


def muster(table, luck, tricks):
    table.do("set", option="initiative", value=luck.choice(["side", "individual"]))
    table.arm(*luck.sample(["Fragmentation grenade", "Slumber grenade", "Spear"], 1))
    for name in ("Ant", "Bee", "Cat", "Doe")[: luck.randint(2, 4)]:
        figures = {"hd": str(luck.randint(1, 6)), "hp": str(luck.randint(5, 30)), "ac": luck.randint(3, 9)}
        table.rats(name=name, damage=luck.choice(["1d6", "1d4/1d4", "2d4-1"]), morale=luck.choice([None, 7]), **figures)
    everyone = [each.name for each in table.campaign.world().all(Character)]
    for number, trick in enumerate(luck.sample(tricks, 5)):
        table.mutate(luck.choice(everyone), f"Trick {number}", *trick)


class Stream(QuickDice):
    """The draw that picks a target is put back, since at the table people choose them."""

    placers = Dice.placers

    def pick(self, among):
        self._before = self._source.getstate()
        return super().pick(among)

    def put_back(self):
        self._source.setstate(self._before)


class Watched(SimulatedFight):
    """Notes each attack, and everyone's hit points before it."""

    def __init__(self, skirmish, dice, morale_dice):
        super().__init__(skirmish, dice)
        self.morale_dice = morale_dice
        self.attacks = []
        self.routines = [[self.watched(turn) for turn in turns] for turns in self.routines]

    def note(self, use, doer, targets):
        if targets:
            self.dice.put_back()
        self.attacks.append(
            (doer.id, use, [each.id for each in targets], [each.hp for each in self.fighters], self.round)
        )

    def watched(self, turn):
        def spy(swing, strike):
            def get(target, unplayed):
                if swing.plain and not (target.effects or answers_back(target)):
                    self.note(swing.uses[0], swing.doer, [target])
                return strike.known.get(target, unplayed)

            return SimpleNamespace(known=SimpleNamespace(get=get), go_on=strike.go_on)

        return [(swing, spy(swing, strike), rest) for swing, strike, rest in turn]

    def check_morale(self):
        """With dice of its own, since the tracker may roll initiative while the check is still owed."""
        usual, self.dice = self.dice, self.morale_dice
        super().check_morale()
        self.dice = usual

    def turn_of(self, who, at_once):
        return self.watched(super().turn_of(who, at_once))

    def carry_out(self, deed, places, swing=None):
        if isinstance(deed, Use) or deed is EATING:
            self.note(deed, self.fighters[places[0]], [self.fighters[who] for who in places[1:]])
        super().carry_out(deed, places, swing)


@pytest.mark.parametrize("seed", [*range(20), *range(1000, 1025), 1086])
def test_the_same_dice_give_the_same_fight_in_the_tracker_and_in_the_simulator(table, seed):
    muster(table, Random(seed), TRICKS if seed < 1000 else RARER)
    world, stream, nerve = table.campaign.world(), Random(seed), Random(-1)
    everyone = world.all(Character)
    troops = tuple(
        Team(side, tuple((it.name, Planner(fighter_of(world, it))) for it in everyone if it.side == side), None)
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
    for who, use, targets, before, round in melee.attacks:
        while table.fight.round < round or why_not_now(table.campaign.world(), table[who]):
            assert table.fight.round <= round
            do("next", side=True)
        assert hit_points() == before
        if use is EATING:
            do("remedy", who=who, status="famished")
        elif not targets:
            do("use-mutation", who=who, mutation=use.sources[0].name)
        else:
            among = weapons_at_hand(table.campaign.world(), table[who])
            weapon = next(each for each in among if each.name == use.sources[0].name)
            do("attack", who=who, target=targets, with_=weapon.id, times=1)
    while len(camps(table.campaign.world())) > 1 and table.fight.round <= bout.length:
        do("next", side=True)
    assert {everyone[each].name for each in bout.dead} <= {
        it.name for it in everyone if table[it.name].status == "dead"
    }
    assert table.fight.round - bout.length in (0, 1)
    if table.fight.round == bout.length:
        assert hit_points() == [each.hp for each in melee.fighters]


@pytest.mark.parametrize("seed", [3, 1003])
def test_a_seed_gives_the_same_fights_however_much_the_simulator_remembers(table, seed):
    muster(table, Random(seed), TRICKS if seed < 1000 else RARER)
    world = table.campaign.world()
    skirmish = against(world, [(world.listing(Foe, "Ant", "foe"), 3)])

    def fights():
        dice = QuickDice(seed)
        return [skirmish.fight(dice) for _ in range(20)]

    assert fights() == fights()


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
