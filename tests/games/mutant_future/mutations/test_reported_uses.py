"""Each reported figure of a mutation that is used, in play. Expected values are worked from the reports."""

import pytest

from scrounge.errors import Objection
from scrounge.games.mutant_future.figures.lists import built_in_lists

LISTS = built_in_lists()
MILE = 5_280


@pytest.mark.parametrize(
    ("mutation", "range_", "radius"),
    [
        ("Fragrance Development", 0, 15),
        ("Optic Emissions (flash)", 30, 0),
        ("Optic Emissions (radiation)", 30, 0),
        ("Shriek", 0, 10),
        ("Spiny Growth (1d6)", 30, 0),
        ("Toxic Weapon (spray)", 30, 0),
        ("Density Alteration (Others)", 90, 0),
        ("Disintegration", 90, 0),
        ("Killing Sphere", 0, 25),
        ("Neural Telepathy", 30, 0),
        ("Possession", 50, 0),
        ("Teleport", 20 * MILE, 0),
        ("Vampiric Field", 0, 30),
        ("Fragrance Development (Plants)", 0, 90),
        *((f"Grenade-Like Fruit ({feet} ft up)", 10 * feet, 10) for feet in (2, 4, 6)),
        ("Prehensile Tendrils (constricting)", 20, 0),
        ("Projectile Thorns (plain)", 30, 0),
    ],
)
def test_it_reaches(mutation, range_, radius):
    effect = next(each for each in LISTS.of(LISTS.read(mutation)).effects if each.when == "used")
    assert (effect.range, effect.area.size if effect.area else 0) == (range_, radius)


@pytest.mark.parametrize(
    ("mutation", "days"),
    [
        ("Fragrance Development", 1),
        ("Shriek", 1),
        ("Ability Boost", 1),
        ("Force Screen", 1),
        ("Acute Hyper Healing", 7),
    ],
)
def test_it_is_used_once_in_so_many_days(ring, mutation, days):
    ring.vic(mutation)
    ring.foe()
    on = ["Ox"] * (mutation in ("Fragrance Development", "Shriek"))
    ring.use(mutation, on=on)
    ring.wait(days=days - 1, hours=1)
    with pytest.raises(Objection):
        ring.use(mutation, on=on)
    ring.wait(hours=23)
    assert ring.use(mutation, on=on).facts["uses_left"] == 0


@pytest.mark.parametrize(
    ("mutation", "option", "faces", "damage"),
    [
        ("Aberrant Form (natural weapon, horn)", "", [12, 10], 10),
        ("Spiny Growth (1d8)", "Throw", [12, 8], 8),
        ("Natural Vegetal Weapons (1d6)", "", [12, 6], 6),
        ("Projectile Thorns (plain)", "", [12, 4], 4),
        ("Projectile Thorns (poisoned, class 1)", "", [12, 4, 11, 6], 10),
        ("Toxic Weapon (bite, class 2)", "", [12, 11, 6, 6], 12),
        ("Optic Emissions (radiation, class 2)", "", [12, 6, 5], 11),
        ("Poisonous Spores (class 1)", "", [11, 6], 6),
        ("Poisonous Spores (class 1)", "", [12], 0),
        ("Grenade-Like Fruit (6 ft up)", "Throw", [20, 6, 5], 11),
        *((f"Grenade-Like Fruit ({ft} ft up)", "Drop", [at, 6, 5], 11) for ft, at in ((2, 25), (4, 45), (6, 80))),
        *((f"Grenade-Like Fruit ({ft} ft up)", "Drop", [at], 0) for ft, at in ((2, 26), (4, 46), (6, 81))),
        ("Shriek", "", [4, 13], 4),
        ("Shriek", "", [4, 14], 0),
    ],
)
def test_it_does_damage(ring, mutation, option, faces, damage):
    ring.vic(mutation)
    ring.foe()
    ring.use(LISTS.read(mutation).name, *faces, on=["Ox"], option=option)
    assert ring.hp("Ox") == 100 - damage


@pytest.mark.parametrize(
    ("mutation", "faces", "status", "rounds"),
    [
        ("Shriek", [1, 13, 6], "deaf", 10),
        ("Optic Emissions (flash)", [4], "blind", 4),
        ("Fragrance Development", [11, 4, 4], "controlled", 8),
        ("Killing Sphere", [10, 13, 10], "unconscious", 10),
    ],
)
def test_it_sets_a_status_for_so_many_rounds(ring, mutation, faces, status, rounds):
    ring.vic(mutation)
    ring.foe()
    ring.use(LISTS.read(mutation).name, *faces, on=["Ox"])
    assert (ring.who("Ox").has(status), ring.rounds_left("Ox")) == (True, [rounds])


def test_the_blind_are_4_worse_to_hit_and_in_armor_class(ring):
    figures = ring.vic("Sensory Deficiency (blind)")
    assert (figures.to_hit(melee=True).total, figures.armor_class) == (-4, 13)


def test_an_echolocator_saves_against_a_shriek_at_2_worse(ring):
    ring.vic("Shriek")
    ring.foe(line="AC 7, HD 1, damage 1d6, Mutations: echolocation")
    ring.use("Shriek", 3, 15, on=["Ox"])
    assert ring.hp("Ox") == 97


@pytest.mark.parametrize(("hit_dice", "taken"), [((5, 3, 1), 2), ((12,), 1), ((13,), 0)])
def test_a_fragrance_takes_8_hit_dice_or_one_creature_of_under_13(ring, hit_dice, taken):
    ring.vic("Fragrance Development")
    names = ["Ox", "Yak", "Elk"][: len(hit_dice)]
    for name, dice in zip(names, hit_dice, strict=True):
        ring.foe(name, f"AC 7, HD {dice}, damage 1d6")
    # A save each, and one roll of 2d4 for how long it lasts.
    ring.use("Fragrance Development", *[1] * (taken + 2 * bool(taken)), on=names)
    assert sum(ring.who(name).has("controlled") for name in names) == taken


def test_a_plants_fragrance_is_saved_against_every_5_rounds(ring):
    ring.vic("Fragrance Development (Plants)")
    ring.foe()
    ring.use("Fragrance", 11, on=["Ox"])
    ring.wait(rounds=4)
    assert ring.who("Ox").has("controlled")
    ring.wait(12, rounds=1)
    assert (ring.who("Ox").has("controlled"), ring.hp("Ox")) == (False, 100)


@pytest.mark.parametrize(
    ("option", "armor_class", "movement"), [("Half size", 3, 60), ("Eighth size", 0, 15), ("Double size", 9, 240)]
)
def test_ones_own_size_scales_armor_class_and_movement(ring, option, armor_class, movement):
    ring.vic("Density Alteration (Self)", "Natural Armor (AC 6)", gear=[])
    ring.use("Density", option="Quarter size")
    ring.use("Density", option=option)
    assert (ring.figures("Vic").armor_class, ring.figures("Vic").movement.turn) == (armor_class, movement)


def test_at_an_eighth_of_ones_size_no_blade_cuts(ring):
    ring.vic("Density Alteration (Self)")
    ring.add(name="Kit", gear=["Long sword", "Club"])
    ring.use("Density", option="Eighth size")
    for weapon in ("Sword", "Club"):
        ring.attack("Kit", "Vic", 20, 3, with_=weapon)
    assert ring.hp("Vic") == 37


def test_another_who_is_doubled_is_slower_and_easier_to_hit(ring):
    ring.vic("Density Alteration (Others)")
    ring.add(name="Kit")
    ring.use("Density", 4, on=["Kit"], option="Double size")
    assert (ring.figures("Kit").armor_class, ring.figures("Kit").movement.turn) == (10, 60)
    assert ring.rounds_left("Kit") == [4 * 60]


def test_a_change_of_shape_takes_two_idle_rounds_each_way(ring):
    ring.vic("Metamorph (wolf)")
    shapes = []
    for option in ("Change", "Change back"):
        ring.use("Metamorph", option=option)
        for _ in range(2):
            ring.wait(rounds=1)
            shapes.append([status for status in ("changing", "transformed") if ring.who("Vic").has(status)])
    assert shapes == [["changing"], ["transformed"], ["changing"], []]


@pytest.mark.parametrize(
    ("mutation", "faces", "rounds"),
    [("Regenerative Capability", [4], 6 * 7 * 8_640), ("Ability Boost", [10], 10), ("Acute Hyper Healing", [], 8_640)],
)
def test_it_lasts(ring, mutation, faces, rounds):
    ring.vic(mutation)
    ring.use(mutation, *faces)
    assert ring.rounds_left("Vic") == [rounds]


def test_a_day_in_a_trance_heals_four_times_as_much(ring):
    ring.vic("Acute Hyper Healing", wounds=30)
    ring.use("Acute")
    ring.do("rest", days=1, dice=[3, 3, 3, 3])
    assert ring.hp("Vic") == 10 + 4 * 3


def test_the_weather_comes_after_a_round_and_1d4_more(ring):
    ring.vic("Control Weather")
    ring.use("Weather", 4, on=["Vic"], option="Fog")
    ring.wait(rounds=4)
    assert not ring.who("Vic").has("obscured")
    ring.wait(rounds=1)
    assert ring.who("Vic").has("obscured")


def test_a_force_screen_takes_5d6_in_all_and_then_falls(ring):
    ring.vic("Force Screen")
    ring.use("Force Screen")
    (screen,) = ring.who("Vic").effects
    assert (5 <= screen.pool <= 30, screen.secret, screen.does[0].points) == (True, True, "5d6")
    ring.foe(line="AC 7, HD 1, damage 33")
    ring.attack("Ox", "Vic", 20, damage="33")
    assert (ring.hp("Vic"), ring.who("Vic").effects) == (7 + screen.pool, ())


def test_a_pool_against_one_agent_is_spent_first(ring):
    ring.vic("Accumulated Resistance (radiation)")
    ring.do("radiation", {"who": ["Vic"], "class_": 4}, dice=[1, 6, 6, 6, 6])
    assert ring.hp("Vic") == 36


def test_turned_damage_goes_back_and_only_the_excess_is_taken(ring):
    ring.vic("Damage Turning")
    ring.foe()
    ring.use("Damage Turning", 3, 3, 3)
    ring.attack("Ox", "Vic", 20, damage="12")
    assert (ring.hp("Vic"), ring.hp("Ox")) == (37, 91)
    ring.wait(2, rounds=1)
    ring.attack("Ox", "Vic", 20, damage="12")
    assert (ring.hp("Vic"), ring.hp("Ox")) == (36, 80)


@pytest.mark.parametrize(("face", "gone"), [(50, True), (51, False)])
def test_disintegration_works_on_flesh_at_5_percent_a_point_of_wil_and_fells_its_user(ring, face, gone):
    ring.vic("Disintegration")
    ring.foe(line="AC 7, HD 1/2, damage 1d6", hp=4)
    ring.use("Disintegration", 6, face, on=["Ox"])
    assert (ring.hp("Ox") == 0, ring.hp("Vic"), ring.who("Vic").has("unconscious")) == (gone, 1, True)
    assert ring.who("Vic").used[0].ready_at - ring.campaign.world().clock == 6 * 86_400


def test_a_killing_sphere_spares_only_machines_and_leaves_its_user_spent(ring):
    ring.vic("Killing Sphere")
    ring.foe()
    ring.add(name="Unit", race="Basic Android", hit_points=50)
    ring.use("Killing Sphere", 10, 14, 10, 10, on=["Ox", "Unit"])
    assert (ring.hp("Ox"), ring.who("Ox").helpless, ring.hp("Unit")) == (1, False, 50)
    assert (ring.who("Vic").has("spent"), ring.rounds_left("Vic")) == (True, [20])


def test_a_possessor_lies_senseless_and_dies_with_the_host(ring):
    ring.vic("Possession")
    ring.foe()
    ring.use("Possession", 10, on=["Ox"])
    assert (ring.who("Ox").has("controlled"), ring.who("Vic").helpless) == (True, True)
    ring.do("hurt", who="Ox", amount="100")
    assert ring.who("Vic").status == "dead"


def test_a_reflected_mental_attack_hurts_both(ring):
    ring.vic("Mind Thrust")
    ring.add(name="Kit", mutations=["Mind Reflection"])
    ring.use("Mind Thrust", 10, 2, 2, 2, on=["Kit"])
    assert (ring.hp("Kit"), ring.hp("Vic")) == (34, 34)


@pytest.mark.parametrize(
    ("option", "faces", "hp"),
    [("To a strange place", [25, *[2] * 10], 20), ("To a strange place", [26], 40), ("To a place well known", [], 40)],
)
def test_a_blind_jump_hurts_one_time_in_four(ring, option, faces, hp):
    ring.vic("Teleport")
    ring.use("Teleport", *faces, option=option)
    assert ring.hp("Vic") == hp


def test_visualizing_a_place_takes_2d4_hours(ring):
    ring.vic("Teleport")
    ring.use("Teleport", 4, 3, option="Visualize it first")
    assert ring.rounds_left("Vic") == [7 * 360]


def test_what_a_vampiric_field_drains_becomes_hit_points(ring):
    ring.vic("Vampiric Field")
    for name in ("Ox", "Yak"):
        ring.foe(name)
    ring.use("Vampiric Field", 4, 3, on=["Ox", "Yak"])
    ring.attack("Ox", "Vic", 20, damage="15")
    assert (ring.hp("Ox"), ring.hp("Yak"), ring.hp("Vic")) == (93, 93, 39)


def test_a_barterer_haggles_with_3_more_charisma_and_a_tinkerer_adds_up_to_4_damage(ring):
    ring.vic("Intellectual Affinity (Bartering)", "Intellectual Affinity (Tinkerer)")
    ring.use("Bartering", 4)
    ring.use("Tinkerer", 4)
    figures = ring.figures("Vic")
    assert (figures.abilities.CHA, figures.figure("selling").whole, figures.figure("damage").whole) == (13, 50, 4)


def test_an_ancestral_form_strips_mutations_round_by_round(ring):
    ring.vic("Ancestral Form")
    ring.add(name="Kit")
    ring.use("Ancestral Form", 10, on=["Kit"])
    counts = [ring.wait(rounds=1) and len(ring.who("Kit").mutations) for _ in range(2)]
    assert counts == [1, 0]


def test_a_parasite_holds_on_and_then_controls(ring):
    ring.vic("Parasitic Control")
    ring.foe()
    ring.use("Parasitic Control", 12, on=["Ox"])
    assert (ring.who("Ox").has("held"), ring.who("Ox").has("controlled")) == (True, False)
    ring.wait(rounds=1)
    assert ring.who("Ox").has("controlled")


def test_tendrils_constrict_for_2d6_each_round(ring):
    ring.vic("Prehensile Tendrils (constricting)")
    ring.foe()
    ring.use("Tendrils", 12, on=["Ox"])
    ring.wait(6, 5, 1, 2, rounds=2)
    assert ring.hp("Ox") == 86


def test_minds_in_concert_pool_their_wil(ring):
    ring.vic("Metaconcert")
    ring.add(name="Kit", WIL=7)
    ring.use("Metaconcert", on=["Kit"])
    assert ring.figures("Vic").mental_power == 17
