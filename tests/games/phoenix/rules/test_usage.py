import pytest

from scrounge.dice.source import TableDice
from scrounge.games.phoenix.rules.ammo import DRY, Ammo
from scrounge.games.phoenix.rules.condition import Condition
from scrounge.games.phoenix.rules.gear import Gear
from scrounge.games.phoenix.rules.usage import Piece, use_piece

GUN = Piece("gun", "Gun", Gear(name="Gun", damage="2d6 killing", charges=8, autofire=3), ammo=Ammo(12))


@pytest.mark.parametrize(("condition", "fires"), [(Condition(a=4), True), (Condition(b=4), False)])
def test_a_burnout_fires_first_and_a_jam_does_not(condition, fires):
    usage = use_piece(GUN._replace(condition=condition), False, TableDice([4, 4, 4]))
    assert (usage.use.stopped, usage.fired, usage.worn, usage.ammo) == (True, fires, True, Ammo(12))


def test_a_failed_burst_lowers_the_ammo_roll():
    assert use_piece(GUN, True, TableDice([5, 4, 4])).ammo == Ammo(11)


def test_a_picked_up_weapon_may_run_empty():
    assert use_piece(GUN._replace(picked_up=True), False, TableDice([6, 6, 6])).ammo == DRY


def test_a_grenade_is_gone_and_cannot_burn_out():
    grenade = Piece("g", "Grenade", Gear(name="Grenade", damage="2d6 killing", one_use=True), Condition(a=8))
    usage = use_piece(grenade, False, TableDice([6, 6, 6]))
    assert (usage.gone, usage.worn, usage.use_rolls) == (True, False, ())
