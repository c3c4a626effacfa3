"""The tracker plays a melee by the simulator's tactics, and the simulator must then want the very same rolls."""

import pytest
from msgspec import structs

from scrounge.dice.source import TableDice
from scrounge.games.hero.combat.move import Move, end_cost
from scrounge.games.hero.combat.tables import maneuver_named
from scrounge.games.phoenix.combat.arms import carried, focus_of, weapons_of
from scrounge.games.phoenix.combat.bestiary import built_in_foes
from scrounge.games.phoenix.combat.encounter import against
from scrounge.games.phoenix.combat.injuries import awake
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
  { name = "Pipe bomb", damage = "3d6 killing", area = 4, one_use = true, count = 2, condition = "A8", kg = 6 },
  { name = "Stove-door plate", pd = 5, ed = 5, condition = "C2", kg = 20 },
]
"""


class FirstEnemy(TableDice):
    def pick(self, among):
        return among[0]


def take_phase(table, me, enemy, seed):
    items, halved = carried(table.campaign.world(), me), table.state(me.id).half_spent

    def usable(weapon):
        item, power = weapon.item or focus_of(items, weapon.power), weapon.power
        too_slow = item and halved and item.wear.c == 3
        return weapon.attack.effect == "damage" and me.can_use(power) and not (too_slow or (item and item.unfit))

    weapon = next(filter(usable, weapons_of(me.profile, items)))
    shots = max(1, weapon.attack.autofire)
    cost = end_cost(me.profile, Move(weapon.attack, maneuver_named("Strike"), shots))
    if cost > me.health.end and me.end_lost and not halved:
        table.do("recover")
    else:
        table.attack(enemy.id, with_=weapon.key, burst=shots > 1, seed=seed)


def play(table, seed):
    """Gives the winning side and the Turns that it took."""
    down, second = set(), 0
    while True:
        everyone = table.campaign.world().all(Character)
        down |= {each.id for each in everyone if not awake(each)}
        standing = [each for each in everyone if each.id not in down]
        if len(sides := {each.side for each in standing}) == 1:
            return int(sides == {"foe"}), (second + 12) // 12
        me, second = table.who(table.fight.acting), table.fight.second
        if me.id in down:
            table.do("next")
        else:
            enemy = next(each for each in standing if each.side != me.side)
            entries = len(table.campaign.log())
            take_phase(table, me, enemy, seed * 1000 + entries)
            felled = (line for line in table.campaign.log()[-1].lines if line.rule == "knocked-out")
            down |= {id for line in felled for id in line.about}


@pytest.mark.parametrize("seed", range(6))
def test_the_simulator_and_the_tracker_play_the_same_melee(standoff, tmp_path, seed):
    (file := tmp_path / "wick.toml").write_text(WICK, encoding="utf-8")
    standoff.do("clear-foes", everyone=True)
    standoff.do("add", files=[file], anyway=True)
    standoff.put(structs.replace(standoff.item("Crown"), condition="B2+C1"))
    for option in ("hit_locations", "encumbrance"):
        standoff.do("set", option=option, value="yes" if seed % 2 else "no")
    foes = list(built_in_foes().values())
    lineup = [(built_in_foes()["road-raider"], 2), (foes[seed * 4 % len(foes)], 1), (built_in_foes()["razorback"], 1)]
    contest = against(standoff.campaign.world(), lineup)
    for foe, count in lineup:
        standoff.do("foe", foe=foe.id, count=str(count))
    # The simulator's foes do not roll for which defence their worn armor has lost.
    for item in standoff.campaign.world().all(Item):
        if item.dents:
            standoff.put(structs.replace(item, dents=()))
    entries = len(standoff.campaign.log())
    standoff.do("start-fight")

    winner, turns = play(standoff, seed)

    played = [(sides, tuple(faces)) for entry in standoff.campaign.log()[entries:] for sides, faces in entry.rolls]
    dice = FirstEnemy([face for _, faces in played for face in faces])
    bout = contest.fight(dice)
    assert [(roll.sides, roll.faces) for roll in dice.rolls[: len(played)]] == played
    assert (bout.winner, bout.length) == (winner, turns)
