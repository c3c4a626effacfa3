import pytest


def test_bramble_has_the_figures_that_her_file_states(wastes):
    bramble = wastes.figures("bramble")
    assert (bramble.armor_class, bramble.armor_class_explained) == (4, "Studded leather 6, shield -1, DEX -1")
    assert (bramble.attack_base - 5, str(bramble.to_hit(melee=True))) == (13, " + 1 (STR)")
    assert (bramble.load, bramble.movement.turn) == (56, 90)


@pytest.mark.parametrize(
    ("mutation", "figure", "expected"),
    [
        ("Quick Mind", lambda it: (it.technology.total, it.thinking_speed, it.mental_hits_needed), (30, 3, 3)),
        ("Intellectual Affinity (Tinkerer)", lambda it: it.technology.total, 20),
        ("Dual Cerebellum", lambda it: (it.technology.total, it.mental_hits_needed), (10, 2)),
        ("Increased Willpower", lambda it: (it.abilities.WIL, it.technology.total), (14, 10)),
        ("Increased Sense (touch)", lambda it: it.technology.total, 10),
        ("Quickness", lambda it: it.thinking_speed, 2),
        ("Slow Mutant", lambda it: it.thinking_speed, 0.5),
        ("Mental Barrier", lambda it: it.mental_defense.total, -4),
        ("Weak Will", lambda it: it.abilities.WIL, 3),
        ("Atrophied Cerebellum", lambda it: (it.abilities.INT, it.abilities.DEX, it.armor_class), (8, 8, 10)),
        ("Increased Physical Attribute (Strength)", lambda it: it.damage("1d8", melee=True, labelled=False), "1d8+3d6"),
        ("Increased Physical Attribute (Strength)", lambda it: it.damage("1d8", melee=False), "1d8"),
        ("Increased Physical Attribute (Dexterity)", lambda it: it.armor_class, 7),
        ("Increased Physical Attribute (Constitution)", lambda it: it.save_bonus("poison").total, 2),
        ("Natural Armor (AC 6)", lambda it: (it.armor_class, it.movement.turn), (6, 120)),
        ("Natural Armor (AC 4)", lambda it: (it.armor_class, it.movement), (4, (90, 30, 90))),
        ("Echolocation", lambda it: it.to_hit(melee=True).total, 2),
        ("Combat Empathy", lambda it: it.to_hit(melee=True).total, 1),
        ("Combat Empathy", lambda it: it.damage("2d6", melee=True), "2d6 + 6[Combat Empathy]"),
        ("Vision Impairment", lambda it: it.to_hit(melee=False).total, -2),
        ("Poison Susceptibility", lambda it: [it.save_bonus(save).total for save in ("poison", "death")], [-4, 0]),
        ("Pain Sensitivity", lambda it: [each.percent for _, each in it.resistances], [200]),
        ("Phantasmal Damage", lambda it: [each.percent for _, each in it.resistances], [200]),
        ("Dual Headed", lambda it: it.surprised_on, 1),
    ],
)
def test_a_mutations_numbers_apply_by_themselves(wastes, mutation, figure, expected):
    wastes.add(mutations=[mutation])
    assert figure(wastes.figures("vic")) == expected


def test_albinism_hinders_only_by_day(wastes):
    wastes.add(mutations=["Albinism"])
    assert wastes.figures("vic").to_hit(melee=True).total == -2
    wastes.do("wait", hours=12)
    assert wastes.figures("vic").to_hit(melee=True).total == 0


def test_natural_armor_and_worn_armor_do_not_add_up(wastes):
    wastes.add(mutations=["Natural Armor (AC 6)"], gear=["Chain-mail", "Shield"])
    assert wastes.figures("vic").armor_class == 4


def test_strength_and_levels_add_to_melee_damage_alone(wastes):
    wastes.add(STR=19, xp=7000, melee_damage=1)
    vic = wastes.figures("vic")
    assert (vic.damage("1d6", melee=True), vic.damage("1d6", melee=False)) == ("1d6 + 4[STR] + 1[levels]", "1d6")


def test_armor_slows_when_the_campaign_says_so(wastes):
    wastes.do("set", option="armor_slows", value="yes")
    assert wastes.figures("bramble").movement.turn == 60
    wastes.do("unequip", item="studded")
    assert wastes.figures("bramble").movement.turn == 90


def test_an_item_that_a_player_does_not_know_of_shows_in_no_figure(wastes):
    wastes.do("edit", what="rope", field="hidden", value="yes")
    assert "carrying 46 lb" in wastes.do("equip", item="shortbow", seat=wastes.seat("bramble")).text
