import icepool

from scrounge.dice.source import TableDice
from scrounge.forecast.odds import odds_of
from scrounge.games.hero.combat.damage import read_damage
from scrounge.games.hero.combat.tables import ANYWHERE, aims
from scrounge.games.hero.combat.wounds import (
    Force,
    Guard,
    roll_damage,
    roll_location,
    roll_wound,
)


def wound(damage, faces, guard=None, **force):
    dice = TableDice(faces)
    result = roll_wound(Force(read_damage(damage), **force), guard or Guard(), dice)
    dice.finish()
    return result


def test_normal_dice_count_no_body_for_a_one_and_two_for_a_six():
    assert wound("4d6", [1, 2, 5, 6]) == (14, 4)


def test_a_normal_half_die_gives_body_on_four_to_six_and_a_pip_changes_only_stun():
    assert wound("1½d6", [2, 3]) == (4, 1)
    assert wound("1½d6", [2, 4]) == (4, 2)
    assert wound("2d6+1", [3, 3]) == (7, 2)


def test_all_defense_comes_off_normal_stun_and_body():
    assert wound("4d6", [6, 6, 6, 2], Guard(normal=3, resistant=2)) == (15, 2)


def test_only_resistant_defense_stops_killing_body():
    assert wound("2d6 killing", [4, 3, 3], Guard(normal=6, resistant=2)) == (13, 5)


def test_stun_taken_is_never_less_than_body_taken():
    assert wound("2d6 killing", [4, 3, 1], Guard(normal=8)) == (7, 7)


def test_armor_piercing_halves_defense_in_the_targets_favor():
    assert wound("2d6 killing", [4, 4, 2], Guard(normal=4, resistant=5), armor_piercing=True) == (11, 5)


def test_penetrating_dice_are_a_floor():
    assert wound("2d6 killing", [6, 2, 1], Guard(resistant=20), penetrating=True) == (3, 3)
    assert wound("3d6", [6, 2, 1], Guard(resistant=20), penetrating=True) == (3, 0)


def test_damage_reduction_comes_after_defenses():
    assert wound("2d6 killing", [5, 5, 3], Guard(normal=2, resistant=3, reduction=50)) == (12, 3)


def test_the_helpless_take_double_stun_and_automatons_none():
    assert wound("2d6", [3, 4], Guard(normal=2, doubled=True)) == (12, 0)
    assert wound("2d6 killing", [3, 4, 3], Guard(resistant=2, takes_stun=False)) == (0, 5)


def test_a_location_multiplies_killing_stun_before_defenses_and_body_after():
    head, arm = [1, 1, 2], [2, 2, 3]
    assert wound("2d6 killing", [*head, 4, 3], Guard(4, 2), aim=ANYWHERE) == (29, 10)
    assert wound("2d6 killing", [*arm, 4, 3], Guard(4, 2), aim=ANYWHERE) == (8, 2)


def test_a_location_multiplies_normal_damage_after_defenses_rounding_down():
    stomach = [4, 4, 4]
    assert wound("3d6", [*stomach, 6, 6, 5], Guard(4), aim=ANYWHERE) == (19, 1)


def test_a_head_shot_lands_from_the_head_to_the_shoulders():
    head_shot = next(aim for aim in aims() if aim.name == "Head shot")
    odds = odds_of(roll_location, head_shot).map(lambda location: location.name)
    assert odds.weights == {"Head": 2, "Hands": 1, "Arms": 2, "Shoulders": 1}


def test_armor_piercing_leaves_hardened_defense_whole():
    assert wound("2d6 killing", [4, 4, 2], Guard(4, 5, hardened=3), armor_piercing=True) == (16 - 6, 8 - 4)


def test_joint_stun_and_body_agree_with_icepool():
    die = icepool.Die(
        [icepool.Vector((face, body)) for face, body in zip(range(1, 7), (0, 1, 1, 1, 1, 2), strict=True)]
    )
    expected = {tuple(outcome): ways for outcome, ways in (8 @ die).items()}
    assert odds_of(roll_damage, read_damage("8d6"), True).weights == expected
