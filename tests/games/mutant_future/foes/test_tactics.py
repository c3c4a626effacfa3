"""What the simulator's foes choose to do."""

from dataclasses import replace

from msgspec import structs

from scrounge.games.mutant_future.combat.simulator.encounter import against
from scrounge.games.mutant_future.foes.foe import Foe
from scrounge.games.wasteland.effects.uses import Used


def recruit(campaign, id):
    world = campaign.world()
    return against(world, [(world.content(Foe)[id], 1)]).planners[-1]


def choice(foe, round, *used):
    turn, _ = foe.turn(structs.replace(foe.fighter, used=used), 0, round)
    return turn[0].weapon.name


def test_a_trick_that_only_hinders_opens_the_fight_and_then_waits_its_turn(mutant_future):
    queen = recruit(mutant_future, "silo-queen")
    assert [choice(queen, round) for round in (1, 2, 3, 4)] == ["Chaff", "mandibles", "mandibles", "Chaff"]


def test_a_trick_that_hurts_most_is_used_whenever_it_is_ready(mutant_future):
    beetle = recruit(mutant_future, "kiln-beetle")
    assert choice(beetle, 2) == "Open the damper"
    assert choice(beetle, 2, Used("trick-open-the-damper", ready_at=10**9)) == "mandibles"


def test_each_trick_is_shown_before_any_is_shown_twice(mutant_future):
    mayor = recruit(mutant_future, "mayor-for-life")
    assert choice(mayor, 1) == "Press the flesh"
    assert choice(mayor, 4, Used("trick-press-the-flesh", 1, 10**9)) == "A few words"


def test_a_trick_is_not_wasted_on_those_whom_it_cannot_affect(mutant_future):
    queen = recruit(mutant_future, "silo-queen")
    assert choice(replace(queen, against=frozenset({"machines"})), 1) == "mandibles"


def test_a_last_resort_waits_until_it_is_hurt(mutant_future):
    snapper = recruit(mutant_future, "dumpster-snapper")
    assert snapper.aid(snapper.with_hit_points(40, exact=True)) is None
    hurt = structs.replace(snapper.with_hit_points(40, exact=True), hp=15)
    assert snapper.aid(hurt).sources[0].name == "Shut tight"
