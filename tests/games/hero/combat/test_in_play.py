"""The figures of powers, distances, falls and things."""

import pytest

from scrounge.dice.source import TableDice
from scrounge.games.hero.combat import contests, geometry, injuries, motion, things
from scrounge.games.hero.combat.adjusting import highest, points_of, steps_of
from scrounge.games.hero.combat.damage import Damage, read_damage
from scrounge.games.hero.combat.wounds import Blow, Force, Guard, roll_explosion, wound


@pytest.mark.parametrize(
    ("figure", "change"), [("STR", 12), ("DEX", 6), ("SPD", 1), ("BODY", 6), ("STUN", 12), ("END", 30), ("DCV", 1)]
)
def test_what_an_aid_of_12_gives(figure, change):
    assert steps_of(points_of(12, figure), figure) == change == -steps_of(-points_of(12, figure), figure)


def test_two_dice_of_healing_give_at_most_6_body():
    assert points_of(highest(Damage(2)), "BODY") == 6


def test_throwing_distances():
    extra = (1, 3, 5, 8, 10, 13, 15, 18, 20, 25, 30)
    standing = [1, 2, 4, 6, 8, 10, 12, 14, 16, 20, 24]
    assert [geometry.throwing_distance(each, 1) for each in extra] == standing
    assert [geometry.throwing_distance(each + 10, 100, running=True) for each in extra] == [2 * it for it in standing]
    assert (geometry.throwing_distance(20, 100, prone=True), geometry.throwing_distance(9, 100)) == (4, 0)
    assert (things.thrown_damage(40, 1), things.thrown_damage(15, 100)) == (Damage(2), Damage(3))


def test_cover():
    shares = (10, 11, 24, 25, 50, 51, 74, 75, 90, 91)
    assert [geometry.cover_penalty(each) for each in shares] == [0, 1, 1, 2, 2, 3, 3, 4, 4, 8]
    assert geometry.hidden_from(50) == 12


def test_areas():
    assert [geometry.point_dcv(each) for each in (1, 2, 3)] == [0, 0, 3]
    assert (geometry.scatter(3, 40), geometry.scatter(3, 10)) == (6, 5)
    assert [geometry.classes_lost(each) for each in (0, 2, 2.5, 4, 5, 7)] == [0, 0, 1, 1, 2, 3]
    assert [geometry.dive_penalty(each) for each in (1, 2, 3, 8)] == [1, 1, 2, 4]
    assert geometry.beside(4, 3) == 5


def test_an_explosion_loses_its_best_dice():
    blows = roll_explosion(Force(Damage(8)), [2, 8], TableDice([6, 1, 5, 2, 3, 4, 2, 3]))
    assert [(blows[lost].stun, blows[lost].body) for lost in (0, 2, 8)] == [(26, 8), (15, 5), (0, 0)]
    killing = roll_explosion(Force(read_damage("2d6 killing")), [1, 3, 6], TableDice([6, 4, 2]))
    assert [(killing[lost].stun, killing[lost].body) for lost in (0, 1, 3, 6)] == [(20, 10), (18, 9), (8, 4), (0, 0)]


def test_falls_and_knockback():
    heights = (1, 5, 20, 21, 30, 60, 100, 150, 151)
    assert [motion.fall(each).dice for each in heights] == [0, 2, 10, 10, 10, 15, 20, 25, 30]
    assert [motion.breakfall_penalty(each) for each in (4, 5, 12)] == [1, 2, 3]
    assert [motion.break_fall(12, TableDice(faces)) for faces in ((2, 2, 2), (2, 2, 3), (4, 4, 5))] == [100, 50, 0]
    assert [geometry.knockback_damage(10, wall).dice for wall in (None, 8, 4)] == [2, 5, 4]
    assert (geometry.knockback(9, 6), geometry.knockback(9, 6, 4), geometry.shove_distance(18)) == (6, 2, 3)
    assert (motion.rammer_share(True), motion.rammer_share(False), motion.half_move(13)) == (50, 100, 7)


def test_doors_and_walls():
    assert [(each.pd, each.ed, each.body) for each in things.materials()] == [
        *((2, 2, 3), (4, 4, 3), (5, 5, 5), (8, 12, 7), (10, 15, 9), (16, 24, 9), (5, 8, 10), (1, 1, 1), (2, 2, 1)),
        *((3, 3, 3), (4, 6, 3), (4, 3, 3), (5, 10, 3), (6, 10, 5), (8, 10, 5), (13, 18, 7)),
    ]
    named = {each.name: each for each in things.materials()}
    brick, glass = named["Brick wall"], named["Glass"]
    assert (things.chipped(brick, 7), things.chipped(brick, 7, energy=True)) == (2, 0)
    assert (things.chipped(glass, 1), things.chipped(glass, 1, killing=True)) == (0, 1)
    assert [things.hole(left) for left in (1, 0, -1, -2)] == [0, 2, 4, 8]


def test_contests():
    assert [contests.breakout_modifier(spare) for spare in (4, 5, 11)] == [0, -1, -2]
    assert contests.BREAKOUTS[:5] == (12, 60, 300, 1200, 3600)
    assert list(contests.PRESENCE_LASTS.values()) == [12, 60, 300, 1200]
    assert [contests.illusory_damage(total, Damage(6)).dice for total in (24, 35)] == [4, 6]
    assert [contests.out_of_entangle(done, 2) for done in (1, 3, 4)] == [
        "not",
        "with half a Phase",
        "with a full Phase",
    ]
    assert [contests.out_of_grab(mine, 2) for mine in (2, 3, 4)] == ["not", "with no time left", "with a full Phase"]


def test_bleeding_and_wounds():
    assert [injuries.bleeding_dice(lost) for lost in (1, 5, 6, 15, 16, 25, 26, 40)] == [1, 1, 2, 3, 4, 5, 6, 6]
    assert injuries.bleeding_dice(6, killing=False) == 1
    assert [injuries.stops_at(count) for count in range(1, 7)] == [1, 5, 9, 13, 17, 21]
    assert injuries.bleed(3, TableDice([6, 6, 2])) == (14, 1)
    assert [injuries.gravity(body, 10) for body in (5, 6, 10, 11)] == ["", "impaired", "impaired", "disabled"]
    assert injuries.wounding_penalty(5) == 2


def test_what_changes_the_body_that_gets_through():
    blow, guard, killing = Blow(20, 6, None, 2), Guard(2, 2), Force(read_damage("2d6 killing"))
    assert wound(blow, killing._replace(reduced_penetration=True), guard).body == 2
    assert wound(blow, killing._replace(body=False), guard).body == 0
    assert wound(blow, killing._replace(against="none", body=True), Guard()).body == 6
    assert [wound(blow, killing, Guard(0, 9, impenetrable=points)).body for points in (0, 3)] == [2, 0]
