"""What a GM's plain notes come to."""

import pytest

from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.games.phoenix.combat.model.weapons import attack_of
from scrounge.games.phoenix.rules.gear import Salvage
from scrounge.games.wasteland.item_notes import guess_from

TABLE = """d4,Item,Weight,Damage,Notes
1,Boat hook,2,1d6,Two-handed
2,Tinned sardines,0.2,,Food for a day
3,Flare pistol,1,2d6,One shot
4,Fizzing jar,1,2d6,Thrown; one use
"""


@pytest.mark.parametrize(
    ("notes", "food", "water"),
    [
        ("Food for a day", 1, 0),
        ("Dented. 3 days' water", 0, 3),
        ("A week of food and water", 7, 7),
        ("half a day of food, water for two days", 0.5, 2),
        ("1.5 days of rations", 1.5, 0),
        ("No food for a week, says the log", 0, 0),
        ("Was under water for a day", 0, 0),
    ],
)
def test_days_of_food_and_water(notes, food, water):
    assert guess_from("Tin", notes, weapon=False)[:2] == (food, water)


@pytest.mark.parametrize(
    ("name", "notes", "metres"),
    [
        ("Old rifle", "", 300),
        ("Rifle butt", "", 0),
        ("Bow saw", "", 0),
        ("Elbow pipe", "", 0),
        ("Tube", "Shoots nails", 40),
        ("Axe", "Cannot be mended, not thrown", 0),
    ],
)
def test_what_reaches(name, notes, metres):
    assert getattr(guess_from(name, notes, weapon=True).arm, "metres", 0) == metres


def test_phoenix_shows_its_guesses_and_plays_them(phoenix):
    preview = str(phoenix.ask("preview-table", text=TABLE).blocks)
    assert ("shooting up to 60 m" in preview, "1 day of food" in preview, "weight: 0" in preview) == (True, True, False)
    phoenix.do("import-table", text=TABLE)
    listed = phoenix.world().content(Salvage)
    pistol, fish = listed["flare-pistol"], listed["tinned-sardines"]
    attack = attack_of(pistol, "")
    assert (attack.range, attack.strength, pistol.charges, pistol.ammo_type) == (60, False, 1, "flares")
    assert (fish.kind, fish.food, listed["fizzing-jar"].one_use) == ("provisions", 1, True)
    assert listed["boat-hook"].modifiers == ("Required Hands (two)",)


def test_mutant_future_reads_the_same_notes(mutant_future):
    mutant_future.do("import-table", text=TABLE)
    listed = mutant_future.world().content(Equipment)
    pistol, jar = listed["flare-pistol"], listed["fizzing-jar"]
    assert (pistol.ranges, pistol.charges, jar.thrown, jar.charges) == ((50, 100, 150), 1, True, 1)


def test_a_column_beats_a_guess(phoenix):
    phoenix.do("import-table", text="d2,Item,Damage,Range\n1,Cap pistol,1d6,5\n2,Plank,2d6,")
    assert phoenix.world().content(Salvage)["cap-pistol"].range == 5
