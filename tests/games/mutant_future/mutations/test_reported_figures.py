"""Each reported figure of a mutation that is always in force. Expected values are worked from the reports."""

import pytest


def ranges(figures):
    return {gift: grant.range for gift, (_, grant) in figures.gifts.items()}


@pytest.mark.parametrize(
    ("mutation", "figure", "value"),
    [
        *((f"Aberrant Form (enlarged, arms +{n})", lambda it: it.figure("melee_damage").whole, n) for n in (1, 2, 3)),
        ("Aberrant Form (enlarged, legs)", lambda it: it.movement.turn, 180),
        ("Aberrant Form (extra parts, 2 hearts)", lambda it: it.abilities.CON, 11),
        ("Complete Wing Development", lambda it: it.flying, 150),
        ("Dual Headed", lambda it: it.surprised_on, 1),
        *(
            (f"Dwarfism ({feet} ft)", lambda it: (it.height, it.armor_class, it.figure("damage").whole), figures)
            for feet, figures in {4: (4, 9, 0), 3: (3, 9, 0), 2: (2, 8, -1), 1: (1, 7, -2)}.items()
        ),
        ("Echolocation", lambda it: (it.to_hit(melee=True).total, it.pierces("blind")), (2, True)),
        ("Epidermal Photosynthesis", lambda it: it.save_bonus("energy", heat_or_cold=True).total, -2),
        *(
            (
                f"Gigantism ({feet} ft)",
                lambda it: (it.height, it.damage("1d8", melee=True, labelled=False, by_hand=True)),
                (feet, f"1d8+{dice}d8"),
            )
            for feet, dice in {9: 1, 11: 1, 12: 2, 17: 2, 18: 3, 23: 3, 24: 4}.items()
        ),
        ("Increased Physical Attribute (Strength)", lambda it: it.damage("1d8", melee=True, labelled=False), "1d8+3d6"),
        ("Increased Physical Attribute (Dexterity)", lambda it: it.armor_class, 7),
        ("Increased Physical Attribute (Constitution)", lambda it: it.figure("hit_points", 0).whole, 20),
        ("Increased Physical Attribute (Constitution)", lambda it: it.save_bonus("poison").total, 2),
        ("Increased Sense (sight)", ranges, {"far_sight": 3 * 5_280, "night_vision": 60, "ultraviolet_vision": 60}),
        ("Increased Sense (hearing)", ranges, {"keen_hearing": 180}),
        ("Increased Sense (hearing)", lambda it: (it.surprised_on, it.chance_in_6("listen")), (0, 5)),
        ("Increased Sense (smell)", ranges, {"keen_smell": 180}),
        ("Increased Sense (touch)", lambda it: it.technology.total, 10),
        ("Natural Armor (AC 6)", lambda it: (it.armor_class, it.movement.turn), (6, 120)),
        ("Natural Armor (AC 4)", lambda it: (it.armor_class, it.movement.turn), (4, 90)),
        ("Quickness", lambda it: (it.attacks, it.thinking_speed), (2, 2)),
        ("Poison Susceptibility", lambda it: it.save_bonus("poison").total, -4),
        ("Slow Mutant", lambda it: it.thinking_speed, 0.5),
        ("Vision Impairment", lambda it: (it.to_hit(melee=False).total, it.figure("sight").whole), (-2, 50)),
        ("Combat Empathy", lambda it: it.to_hit(melee=True).total, 1),
        ("Combat Empathy", lambda it: it.damage("2d6", melee=True, labelled=False), "2d6+6"),
        ("Dual Cerebellum (with none)", lambda it: (it.technology.total, it.mental_hits_needed), (10, 2)),
        ("Increased Willpower", lambda it: (it.abilities.WIL, it.technology.total), (14, 10)),
        ("Intellectual Affinity (Tinkerer)", lambda it: it.technology.total, 20),
        ("Mental Barrier", lambda it: it.mental_defense.total, -4),
        ("Quick Mind", lambda it: (it.technology.total, it.thinking_speed, it.mental_hits_needed), (30, 3, 3)),
        ("Atrophied Cerebellum", lambda it: (it.abilities.INT, it.abilities.DEX), (8, 8)),
        ("Weak Will", lambda it: it.abilities.WIL, 3),
    ],
)
def test_a_figure_is_as_reported(ring, mutation, figure, value):
    assert figure(ring.vic(mutation)) == value


@pytest.mark.parametrize(
    ("mutation", "foe", "needs"),
    [
        ("Dwarfism (4 ft)", "HD 1", 11),
        ("Dwarfism (4 ft)", "HD 1/2", 12),
        ("Gigantism (9 ft)", "HD 1", 12),
        ("Gigantism (9 ft)", "HD 1/2", 13),
        ("Intellectual Affinity (Martial)", "HD 1", 12),
    ],
)
def test_a_club_hits_on(ring, mutation, foe, needs):
    ring.vic(mutation, gear=["Club"])
    ring.foe(line=f"AC 7, {foe}, damage 1d6")
    assert [bool(ring.attack("Vic", "Ox", face).facts["hits"]) for face in (needs - 1, needs)] == [False, True]


def test_a_martial_mind_has_the_measure_of_a_foe_who_has_attacked(ring):
    ring.vic("Intellectual Affinity (Martial)", gear=["Club"])
    ring.foe()
    ring.do("start-fight", surprise="nobody", dice=[1, 6])
    ring.attack("Ox", "Vic", 2)
    ring.do("next")
    ring.attack("Vic", "Ox", 8, 3, 6)
    assert ring.hp("Ox") == 91


@pytest.mark.parametrize("mutation", ["Pain Sensitivity", "Phantasmal Damage"])
def test_damage_is_doubled(ring, mutation):
    ring.vic(mutation)
    ring.foe()
    ring.attack("Ox", "Vic", 20, 5)
    assert ring.hp("Vic") == 30


def test_an_albino_is_hindered_by_day_and_a_green_skin_by_night(ring):
    def figures():
        return ring.figures("Vic").to_hit(melee=True).total, ring.figures("Vic").movement.turn

    ring.vic("Albinism", "Epidermal Photosynthesis")
    by_day = figures()
    ring.wait(hours=12)
    assert (by_day, figures()) == ((-2, 120), (0, 60))


def test_wings_lift_only_a_light_load_and_a_mind_is_slowed_by_one(ring):
    assert ring.vic("Complete Wing Development", gear=["Plate-metal", "Pole arm"]).flying == 0
    ring.do("edit", what="Vic", field="mutations", value="Flight, Psionic")
    assert ring.figures("Vic").flying == 50


@pytest.mark.parametrize(("mutation", "eaten"), [("Increased Caloric Needs", 4), ("Epidermal Photosynthesis", 0)])
def test_two_days_of_food(ring, mutation, eaten):
    ring.do("set", option="provisions", value="food")
    ring.vic(mutation, gear=["Rations, trail, a day x9"])
    ring.do("rest", days=2)
    assert ring.item("Rations").count == 9 - eaten


@pytest.mark.parametrize(
    ("mutation", "days", "healed"),
    [("Regenerative Capability", 1, 12), ("Epidermal Photosynthesis", 1, 8), ("Hemophilia", 2, 2)],
)
def test_rest_heals(ring, mutation, days, healed):
    ring.vic(mutation, wounds=30)
    ring.do("rest", days=days, dice=[2])
    assert ring.hp("Vic") == 10 + healed
