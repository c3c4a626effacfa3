from collections import Counter

import pytest

from scrounge.dice.hero_roll import margin_of, read_target
from scrounge.dice.source import QuickDice, Roll, TableDice
from scrounge.dice.typed import read_faces
from scrounge.errors import Refusal


def test_typed_faces_come_first_and_every_roll_is_remembered():
    dice = TableDice([6, 6, 3], seed=1)
    assert dice.total(3, 6) == 15
    face = dice.die(20)
    assert dice.rolls == [Roll(6, (6, 6, 3), real=True), Roll(20, (face,))]


@pytest.mark.parametrize(
    ("faces", "cause"), [([1, 2], "Too few"), ([1, 2, 7], "no face 7"), ([0, 1, 2], "no face 0"), ([1] * 4, "Too many")]
)
def test_typed_faces_must_fit_the_rolls(faces, cause):
    dice = TableDice(faces)
    with pytest.raises(Refusal, match=cause):
        dice.total(3, 6)
        dice.finish()


def test_faces_are_read_as_people_type_them():
    assert read_faces(" 6, 6 3;00,") == (6, 6, 3, 100)
    with pytest.raises(Refusal, match="'six'"):
        read_faces("six")


def test_a_tally_is_one_roll_whose_faces_are_each_scored():
    dice = TableDice([1, 3, 6])
    assert dice.tally(3, 6, lambda face: (face, face > 1)) == (10, 2)
    assert dice.rolls == [Roll(6, (1, 3, 6), real=True)]


@pytest.mark.parametrize("source", [QuickDice, TableDice])
@pytest.mark.parametrize(
    "draw",
    [
        lambda dice: dice.die(6),
        lambda dice: dice.total(1, 6),
        lambda dice: dice.faces(2, 6)[1],
        lambda dice: dice.pick([1, 2, 3, 4, 5, 6]),
    ],
)
def test_random_dice_are_fair_and_a_seed_repeats_them(source, draw):
    first, second = source(seed=7), source(seed=7)
    faces = [draw(first) for _ in range(6000)]
    assert faces[:50] == [draw(second) for _ in range(50)]
    counts = Counter(faces)
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    # Chi-squared with five degrees of freedom passes 20.5 one time in a thousand.
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 20.5


@pytest.mark.parametrize(
    ("target", "total", "margin"), [(11, 11, 0), (11, 8, 3), (11, 12, None), (-4, 3, 0), (25, 17, 8), (25, 18, None)]
)
def test_a_hero_roll_is_made_by_its_margin_but_3_always_succeeds_and_18_always_fails(target, total, margin):
    assert margin_of(target, total) == margin


def test_a_target_is_typed_with_or_without_its_dash():
    assert {read_target(text) for text in ["11", "11-", " 11 – ", "11−"]} == {11}
    for text in ["", "-", "11+", "1 1", "9" * 5000]:
        with pytest.raises(Refusal, match="not a target"):
            read_target(text)


@pytest.mark.parametrize("count", [1, 7, 100, 256, 300])
def test_quick_places_come_up_evenly(count):
    place, each = QuickDice(1).placers(count)[count], 400
    tally = Counter(place() for _ in range(count * each))
    assert sorted(tally) == list(range(count))
    # Five standard deviations of a count whose mean is 400.
    assert all(abs(times - each) < 100 for times in tally.values())
