"""What the rules do between and beyond the printed cells."""

from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest

from scrounge.dice.notation import parse
from scrounge.dice.source import TableDice
from scrounge.errors import Refusal
from scrounge.forecast.odds import odds_of
from scrounge.games import mutant_future
from scrounge.games.mutant_future.figures.lists import mutation_tables
from scrounge.games.mutant_future.rules import abilities, coins, combat, experience, hazards, reactions, technology
from scrounge.games.mutant_future.rules.hit_dice import HitDice, hit_dice_for, read_hit_dice, roll_hit_points
from scrounge.games.mutant_future.rules.movement import movement_for
from scrounge.games.mutant_future.rules.mutations import Mutated, Mutation, MutationLists
from scrounge.games.mutant_future.rules.rolling_mutations import roll_on_list, settle
from scrounge.tables.loader import load_listings
from scrounge.tables.table import RollTable, Row

CONTENT = Path(mutant_future.__file__).parent / "content"
TABLES = load_listings(CONTENT / "tables.toml", "table", RollTable) | dict(mutation_tables())
LISTS = MutationLists(
    load_listings(CONTENT, "mutation", Mutation),
    *(TABLES[name] for name in ("physical-mutations", "mental-mutations", "plant-mutations")),
    *(TABLES[name] for name in ("poison-class", "radiation-class")),
)


def roll_mutation(lists, kind, had, dice):
    return settle(lists, roll_on_list(lists, kind, had, dice), dice)


def table_of(*results, read=lambda text: ""):
    rows = tuple(Row(low=face, high=face, result=text, means=read(text)) for face, text in enumerate(results, start=1))
    return RollTable(name="Mine", die=f"d{len(rows)}", rows=rows)


def test_gains_stop_at_21_and_a_score_under_3_reads_as_3():
    assert abilities.Abilities(WIL=19).raised("WIL", 4).WIL == 21
    assert abilities.modifiers(1) == abilities.modifiers(3)
    assert combat.mental_needs(1, 10) == 17


def test_four_dice_drop_the_lowest():
    assert abilities.roll_score("4d6", TableDice([5, 1, 6, 3])) == 14


def test_a_door_is_never_certain_or_hopeless():
    assert [abilities.door_opens_on(strength) for strength in (3, 10, 14, 21)] == [1, 2, 3, 5]


def test_only_a_natural_20_or_1_is_special():
    assert combat.roll_attack(20, -5, TableDice([20]))
    assert not combat.roll_attack(2, 5, TableDice([1]))
    assert combat.roll_attack(2, -1, TableDice([3]))
    assert not combat.roll_mental_attack(20, -4, TableDice([20]))
    assert hazards.roll_save(4, 3, TableDice([1]))


def test_a_hit_does_at_least_1():
    assert combat.roll_damage(parse("1d4-1"), TableDice([1])) == 1


def test_monsters_may_attack_one_better():
    assert combat.monster_base(HitDice(1), one_better=True) == 19


@pytest.mark.parametrize(("hit_points", "whole"), [(4, 0), (5, 1), (8, 1), (9, 2), (60, 13)])
def test_hit_points_alone_count_as_a_hit_die_for_each_four_and_a_half(hit_points, whole):
    assert hit_dice_for(hit_points) == HitDice(whole)


def test_hit_dice_are_d8s():
    assert roll_hit_points(read_hit_dice("3 + 1"), TableDice([8, 2, 5])) == 16
    assert roll_hit_points(read_hit_dice("1−1"), TableDice([1])) == 1


@pytest.mark.parametrize("text", ["", "many", "3d6", "-1", "999", "1+2+3"])
def test_what_is_not_hit_dice_is_refused(text):
    with pytest.raises(Refusal, match="not hit dice"):
        read_hit_dice(text)


def test_con_helps_against_poison_but_not_death():
    assert [hazards.constitution_bonus(save, 21) for save in hazards.SAVES] == [0, 3, 0, 0, 2]


def test_morale_holds_at_or_under_the_score_and_12_never_breaks():
    assert reactions.roll_morale(7, 0, TableDice([3, 4]))
    assert not reactions.roll_morale(7, 1, TableDice([3, 4]))
    assert reactions.roll_morale(12, 3, TableDice([6, 6]))


def test_hiring_rolls_again_on_6_to_8():
    assert reactions.roll_hiring(0, TableDice([3, 3, 4, 4, 1, 1])) == "eager"
    # Of the 20 throws that decide, one is a 2, nine are 3 to 5, and ten are 9 or more.
    odds = dict(odds_of(reactions.roll_hiring, 0).items())
    assert odds == {"eager": Fraction(1, 20), "accepts": Fraction(9, 20), "declines": Fraction(1, 2)}


def test_only_a_positive_technology_modifier_is_divided():
    assert technology.working_out_chance(2, 15) == 22
    assert technology.working_out_chance(2, 15, divided=False) == 30
    assert technology.working_out_chance(2, -10) == 5
    assert technology.working_out_chance(3, -15) == 0


def test_int_16_repairs_a_grade_3_vehicle_on_28():
    assert technology.repair_chance(2, 10, 3) == 28


def test_99_and_00_are_mishaps_whatever_the_chance():
    attempts = [technology.roll_attempt(100, TableDice([face])) for face in (98, 99, 100)]
    assert attempts == ["success", "mishap", "mishap"]


def test_a_machine_rolls_again_for_an_ability_that_it_may_not_raise():
    may_raise = experience.raisable(abilities.Abilities(INT=21), machine=True)
    assert experience.roll_level_bonus(TABLES["level-bonus"], may_raise, TableDice([50, 1, 4, 6])).ability == "CHA"


def test_a_replaced_level_bonus_table_is_read_as_far_as_it_can_be():
    mine = table_of("+1 Attack per round", "+1 DEX", "A pet rock", read=experience.read_gain)
    bonuses = [experience.roll_level_bonus(mine, abilities.ABILITIES, TableDice([face])) for face in (1, 2, 3)]
    assert [(bonus.kind, bonus.ability) for bonus in bonuses] == [("attack", None), ("ability", "DEX"), ("other", None)]


def test_a_replaced_table_without_its_numbers_is_refused():
    with pytest.raises(Refusal, match="gave 'Rusty'"):
        technology.roll_grade(table_of("Rusty", "Shiny"), TableDice([1]))


def test_armor_may_slow_by_a_column_but_not_past_the_last():
    assert [movement_for(pounds, True).turn for pounds in (20, 40.5, 160, 161)] == [90, 60, 30, 0]


@pytest.mark.parametrize(("text", "amount"), [("12.5", 1250), ("1,200 GP, 3sp and 4 cp", 120_034), (".5gp", 50)])
def test_money_is_read_as_people_write_it(text, amount):
    assert coins.read_money(text) == amount


@pytest.mark.parametrize("text", ["", "lots", "3 pp", "0.5 cp", "-4", "9" * 12])
def test_what_is_not_money_is_refused(text):
    with pytest.raises(Refusal):
        coins.read_money(text)


def test_a_bigger_coin_is_broken_only_when_the_small_ones_run_short():
    assert coins.money(1203) == "12 gp 3 cp"
    assert [coins.change_from(1250, price) for price in (30, 3, 70, 1250)] == [0, 7, 30, 0]


@pytest.mark.parametrize(("kind", "drawbacks"), [("physical", 43), ("mental", 15), ("plant", 17)])
def test_each_mutation_table_names_a_listed_mutation_for_every_face(kind, drawbacks):
    names = [row.result for row in LISTS.table(kind).rows for _ in range(row.low, row.high + 1)]
    assert len(names) == 100
    assert all(LISTS.named(name).id for name in names)
    assert sum(LISTS.named(name).drawback for name in names) == drawbacks


def test_a_mutation_that_is_already_had_or_not_for_players_is_rolled_again():
    had = (LISTS.read("Natural Armor (AC 6)"), LISTS.read("night vision"))
    assert roll_mutation(LISTS, "physical", had, TableDice([34, 35, 40])) == Mutated(
        "prehensile-tail", "Prehensile Tail"
    )
    assert roll_mutation(LISTS, "plant", (), TableDice([1, 14])) == Mutated("carnivore", "Carnivore")


def test_a_form_and_a_poison_class_are_rolled_when_a_mutation_is_gained():
    forms = [roll_mutation(LISTS, "physical", (), TableDice([34, face])).name for face in (3, 4)]
    assert forms == ["Natural Armor (AC 6)", "Natural Armor (AC 4)"]
    toxic = roll_mutation(LISTS, "physical", (), TableDice([54, 40, 3]))
    assert toxic == Mutated("toxic-weapon", "Toxic Weapon", 4, rolled=3, detail="spray") == LISTS.read(str(toxic))


def test_a_table_with_nothing_new_on_it_is_refused_and_not_rolled_for_ever():
    with pytest.raises(Refusal, match="no mutation left"):
        roll_mutation(replace(LISTS, mental=table_of("Phobia")), "mental", (LISTS.read("Phobia"),), TableDice())
