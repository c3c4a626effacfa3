"""The same dice give the same fight in the tracker, which stores every deed, and in a loop over the resolver."""

import random
from collections import Counter
from contextlib import suppress
from fractions import Fraction
from itertools import product

import pytest
from msgspec import structs

from scrounge.dice.source import TableDice
from scrounge.errors import Refusal
from scrounge.games.hero.combat.attack import Attack
from scrounge.games.phoenix.combat.bestiary.listing import built_in_foes
from scrounge.games.phoenix.combat.model.deeds import Apply, Perform, Strike
from scrounge.games.phoenix.combat.model.weapons import weapons_of
from scrounge.games.phoenix.combat.resolver.resolve import resolve
from scrounge.games.phoenix.combat.simulator.encounter import against
from scrounge.games.phoenix.combat.tactics.deciding import choose, choose_trick, repertoire_of
from scrounge.games.phoenix.combat.tracker import playing
from scrounge.games.phoenix.combat.tracker.fighters import fighting, involving
from scrounge.games.phoenix.figures import on_person
from scrounge.games.phoenix.foes.foe import Foe
from scrounge.games.phoenix.records import Character, Item

WICK = """
game = "phoenix"
name = "Wick"
origin = "Topsider"
powers = [
  { buy = "Mental Blast 5d6", name = "Crown", modifiers = ["OAF", "Charges 2", "Requires A Roll (12-, burnout)"] },
  { buy = "Blast 7d6 (ED)", name = "Spark", source = "mutation" },
]
characteristics = { DEX = 12, OCV = 5, OMCV = 5, SPD = 4, END = 12, STUN = 40, PD = 8 }
gear = [
  { name = "Pipe bomb", damage = "3d6 killing", area = 4, one_use = true, count = 2, condition = "A8", kg = 1 },
  { name = "Stove-door plate", pd = 5, ed = 5, condition = "C2", kg = 20 },
]
"""

POWERS = (
    *(Attack(name=each, effect=each, damage="3d6", subject="STUN and DEX", range=9) for each in ("aid", "drain")),
    *(Attack(name=each, effect=each, damage="2d6", range=9) for each in ("flash", "entangle", "healing")),
    Attack(name="sway", effect="mental power", against="mental", damage="9d6"),
    Attack(name="dark", effect="darkness", area=2, range=9, end=1),
    Attack(name="wall", effect="barrier", body=2, defense=2, range=9),
)


class FirstEnemy(TableDice):
    def pick(self, among):
        return among[0]


def gather(table, tmp_path, seed):
    """The party with Wick, against foes that the seed picks. Gives the same fight for the simulator."""
    (file := tmp_path / "wick.toml").write_text(WICK, encoding="utf-8")
    table.do("clear-foes", everyone=True)
    table.do("add", files=[file], anyway=True)
    table.put(structs.replace(table.item("Crown"), condition="B2+C1"))
    table.do("set", option="knockback", value="knockback" if seed % 3 else "knockdown")
    for option in ("hit_locations", "encumbrance"):
        table.do("set", option=option, value="yes" if seed % 2 else "no")
    table.do(
        "effect", name="Fever", who=["Rook"], lasts=5 + seed, unit="segments", change=["SPD -1", "STR -5"], absorb=6
    )
    lineup = [
        (foe, 1 + place % 2) for place, foe in enumerate(random.Random(seed).sample([*built_in_foes().values()], 3))
    ]
    # What the dead leave is rolled only at the table.
    with table.campaign.writing():
        scene = table.campaign.scene(table.campaign.world(), TableDice())
        for foe, _ in lineup:
            scene.shelve(structs.replace(foe, loot=()))
        table.campaign.commit(scene, "edit", {}, {})
    contest = against(table.campaign.world(), lineup)
    for foe, count in lineup:
        table.do("foe", foe=foe.id, count=str(count))
    # The simulator's foes do not roll for which defence their worn armor has lost.
    for item in table.campaign.world().all(Item):
        if item.dents and not item.known(table.campaign.world()):
            table.put(structs.replace(item, dents=()))
    table.since = len(table.campaign.log())
    table.do("start-fight", seed=seed)
    return contest


def stored(table):
    world = table.campaign.world()
    return involving(world, fighting(world))


def rolls(table):
    return [(sides, tuple(faces)) for entry in table.campaign.log()[table.since :] for sides, faces in entry.rolls]


def follow_the_tactics(table, seed):
    down = set()
    for step in range(seed * 1000, seed * 1000 + 400):
        now, world = stored(table), table.campaign.world()
        events = (each.whole for entry in table.campaign.log()[-1:] for each in entry.events)
        down |= {each["who"] for each in events if each["type"] == "died" or each.get("state") == "knocked out"}
        standing = [each for each in now.fighters.values() if each.id not in down]
        if len({each.side for each in standing}) < 2:
            return
        me = now.fighters[now.acting]
        if me.id in down:
            table.do("next", seed=step)
            continue
        enemy = next(each.id for each in standing if each.side != me.side)
        wits = repertoire_of(table.who(me.id), on_person(world, table.who(me.id)), None)
        deed = choose_trick(now, wits.tricks, enemy, {each.id: each.side for each in standing})
        deed = deed or choose(now, wits.options, enemy)
        if isinstance(deed, Strike):
            how = {"with_": deed.weapon.key, "maneuver": deed.move.maneuver.id, "burst": deed.move.shots > 1}
            table.attack(enemy, seed=step, **how)
        elif isinstance(deed, Apply):
            table.do("trick", trick=deed.trait.name, on=deed.targets, seed=step)
        elif isinstance(deed, Perform):
            table.do("maneuver", maneuver=deed.maneuver.id, seed=step)
        else:
            table.do("douse" if deed.what == "put out" else deed.what, who=me.id, seed=step)


@pytest.mark.parametrize("seed", range(6))
def test_the_simulator_and_the_tracker_play_the_same_melee(standoff, tmp_path, seed):
    contest = gather(standoff, tmp_path, seed)
    follow_the_tactics(standoff, seed)
    played = rolls(standoff)
    dice = FirstEnemy([face for _, faces in played for face in faces])
    end, _, _ = contest.play(dice)
    # The tracker has gone on to the next Phase, which may bring Recoveries and a Breakfall roll.
    assert [(roll.sides, roll.faces) for roll in dice.rolls] == played[: max(len(dice.rolls), len(played) - 1)]
    tracked = stored(standoff)
    world = standoff.campaign.world()
    entrants = sorted((world.record(each.id) for each in standoff.fight.entrants), key=lambda who: who.side != "party")
    for simulated, fighter in zip(end.fighters.values(), entrants, strict=True):
        assert fighter.health.body - simulated.health.body in ((0,) if tracked.second == end.second else (0, -1))


def any_deed(table, chance):
    world, me = table.campaign.world(), table.who(table.fight.acting)
    other = chance.choice([each.id for each in fighting(world) if each.status == "active"])
    weapon = chance.choice(weapons_of(me.profile, on_person(world, me)))
    blow = chance.choice(["haymaker", "grab", "trip", "disarm", "shove", "choke", "move-through", "multiple-attack"])
    return chance.choice(
        [
            ("attack", {"who": me.id, "target": [other], "with_": weapon.key, "burst": weapon.attack.autofire > 1}),
            ("attack", {"who": me.id, "target": [other], "with_": weapon.key, "attacks": 2}),
            ("attack", {"who": me.id, "target": [other], "with_": "Unarmed", "maneuver": blow}),
            ("maneuver", {"maneuver": chance.choice(["block", "dodge"]), "who": other}),
            ("maneuver", {"maneuver": chance.choice(["set", "brace", "escape"])}),
            ("effect", {"name": "Daze", "who": [other], "lasts": 4, "unit": "segments", "change": ["PD -2", "DEX +6"]}),
            ("hurt", {"damage": "4d6", "who": [other]}),
            ("presence", {"target": [other]}),
            ("attack", {"who": "Vex", "target": [other], "with_": chance.choice(POWERS).name, "anyway": True}),
            ("attack", {"who": "Vex", "target": [other], "with_": chance.choice(POWERS).name, "anyway": True}),
            chance.choice(
                [("dive", {"who": other}), ("fall", {"metres": 4, "who": [other]}), ("throw", {"target": other})]
            ),
            chance.choice([("move", {"metres": 2}), ("hold", {}), ("recover", {}), ("next", {})]),
        ]
    )


@pytest.mark.parametrize("seed", range(4))
def test_any_run_of_deeds_leaves_the_records_as_the_resolver_alone_would(standoff, tmp_path, monkeypatch, seed):
    standoff.do("set", option="morale", value="off")
    standoff.put(Character(name="Vex", foe=Foe(name="Vex", ocv=9, omcv=9, end=200, body=99, attacks=POWERS)))
    gather(standoff, tmp_path, seed)
    pure, chance, deeds, done = stored(standoff), random.Random(seed), [], 0
    monkeypatch.setattr(playing, "resolve", lambda now, deed, dice: deeds.append(deed) or resolve(now, deed, dice))
    for step in range(50):
        verb, fields = any_deed(standoff, chance)
        standoff.since, deeds[:] = len(standoff.campaign.log()), []
        with suppress(Refusal):
            standoff.do(verb, fields, seed=step, anyway=fields.pop("anyway", False))
            dice, done = TableDice(face for _, faces in rolls(standoff) for face in faces), done + 1
            for deed in deeds:
                pure, _ = resolve(pure, deed, dice)
            assert not dice.typed.left
        now = stored(standoff)
        assert (now.second, now.acting, now.clock) == (pure.second, pure.acting, pure.clock)
        for id, fighter in now.fighters.items():
            if any(each.course for each in fighter.figures.effects):
                # Lasting harm is begun and followed outside the resolver.
                pure.fighters[id] = structs.replace(pure.fighters[id], figures=fighter.figures)
            if standoff.who(id).status == "active":
                assert structs.asdict(fighter) | {"gear": 0} == structs.asdict(pure.fighters[id]) | {"gear": 0}
                assert {key: held for key, held in fighter.gear.items() if held.left} == {
                    key: held for key, held in pure.fighters[id].gear.items() if held.left
                }
    assert done > 25


def test_the_odds_of_an_attack_are_those_of_playing_every_roll(table):
    table.set_item("Service pistol", condition="B4")
    ways = Counter(map(sum, product(range(1, 7), repeat=3)))
    faces = {sum(roll): roll for roll in product(range(1, 7), repeat=3)}
    fields, played = {"who": "Ada", "target": ["Thug 1"], "range": 12}, Counter()
    for jam, roll in product(ways, repeat=2):
        dice = [*faces[jam], *faces[roll] * (jam <= 11)]
        played[table.do("attack", fields, dice=dice).facts["hits"]] += Fraction(ways[jam] * ways[roll], 216**2)
        table.campaign.undo()
    assert {landed.hits: chance for landed, chance in table.campaign.odds("attack", **fields).items()} == played
