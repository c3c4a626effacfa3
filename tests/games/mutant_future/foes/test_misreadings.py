"""Stat lines that were once read wrongly, and others of each kind."""

import pytest

from scrounge.errors import Objection
from scrounge.forecast.odds import odds_of
from scrounge.games.mutant_future.combat.bestiary.linking import mutations_of
from scrounge.games.mutant_future.figures.lists import mutation_lists
from scrounge.games.mutant_future.foes.foe import Foe, hit_point_rule
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.mutations import Mutation
from tests.games.mutant_future.foes.test_reader import block, read_block, routines

FIGURES = "Armor Class: 6\nHit Dice: 3\nAttacks: 1 (bite)\nDamage: 1d6\nSave: L2\nMorale: 8"


@pytest.mark.parametrize(
    ("written", "least", "most"),
    [
        ("30 + 1d10 hit points", 31, 40),
        ("1d10 + 30 hit points", 31, 40),
        ("20+2d6 hp", 22, 32),
        ("1d6 + 1d4 hp", 2, 10),
        ("8 (10 + 1d4 hp)", 11, 14),
    ],
)
def test_a_sum_of_hit_points_is_read_whole(written, least, most):
    odds = odds_of(hit_point_rule(block(Hit_Dice=written).foe))
    assert odds.chance(lambda hp: least <= hp <= most) == 1
    assert odds.chance(lambda hp: hp == least) > 0 < odds.chance(lambda hp: hp == most)


@pytest.mark.parametrize("save", ["S: F1", "SV F1", "Sv: L1", "ST: 1"])
@pytest.mark.parametrize("morale", ["M: 8", "ML 8", "Mor: 8"])
def test_short_labels_and_a_number_inside_the_bracket(save, morale):
    foe = read_block(f"Mud Skippers (2d6, AC: 7, HD: 2, ATT: 1d3+disease, Mv: 120 (40), {save}, {morale})").foe
    assert (foe.name, foe.appearing, foe.morale, foe.saves_at, foe.ac, foe.hd) == ("Mud Skippers", "2d6", 8, 1, 7, "2")
    assert [(each.count, each.damage, each.disease, each.note) for each in foe.attacks] == [(1, "1d3", True, "")]


@pytest.mark.parametrize(
    ("attacks", "damage"),
    [
        ("1 (claw 1d4+2, grapple)", "1d4+2 or special"),
        ("1 (claw, bite)", "1d4, 1d6"),
        ("1 (claw, spikes, or hiss)", "1d6, 1d8, special"),
        ("1", "1d6, 2d6"),
        ("1 (bite, poison)", "1d6, poison"),
        ("Spores", "1d6, special"),
    ],
)
def test_a_foe_with_one_attack_makes_one_a_round(attacks, damage):
    for routine in block(Attacks=attacks, Damage=damage).foe.routines:
        assert sum(each.count for each in routine) == 1


def test_what_comes_with_a_repeated_blow_comes_with_each():
    foe = block(Attacks="4 (spines)", Damage="1d4x4, class 2 poison").foe
    assert routines(foe) == [[(4, "spines", "1d4")]]
    assert foe.attacks[0].poison_class == 2


@pytest.mark.parametrize(("save", "level"), [("TH4", 4), ("MU5", 5), ("M-U 7", 7), ("C6", 6), ("as Dwarf 9", 9)])
def test_a_save_by_another_games_class_is_at_that_level_and_says_so(save, level):
    reading = block(Save=save)
    assert reading.foe.saves_at == level
    assert any("another game's class" in doubt for doubt in reading.doubts)


@pytest.mark.parametrize(
    "heading", ["New Monsters", "Monster of the Week", "Chapter 6: Creatures", "Friday, May 4, 2012"]
)
def test_a_heading_above_the_name_is_not_the_name(heading):
    assert read_block(f"{heading}\n\nDitch Eel\n{FIGURES}").foe.name == "Ditch Eel"


@pytest.mark.parametrize(
    ("field", "written", "read", "figure"),
    [
        ("Morale", "+1 with a leader, 8", "morale", 8),
        ("Morale", "(10 in the lair) 7", "morale", 7),
        ("Armor_Class", "-2 vs missiles, 5", "ac", 5),
        ("Armor_Class", "chain (+1 shield) 4", "ac", 4),
        ("Save", "+2 against poison, L6", "saves_at", 6),
        ("Hit_Dice", "(young 2) 5", "hd", "5"),
    ],
)
def test_a_bonus_or_a_remark_before_the_figure_is_not_the_figure(field, written, read, figure):
    reading = block(**{field: written})
    assert getattr(reading.foe, read) == figure
    assert reading.doubts


def test_the_paste_box_shows_its_doubts_before_anything_is_made(mutant_future):
    doubtful = {"block": f"Ditch Eel\n{FIGURES.replace('L2', 'TH4')}", "check": True}
    with pytest.raises(Objection, match=r"(?s)Nothing is made yet.*save L4.*TH4"):
        mutant_future.do("paste-foe", doubtful)
    assert "ditch-eel" not in mutant_future.world().content(Foe)
    assert mutant_future.do("paste-foe", doubtful, anyway=True).facts["added"] == ["Ditch Eel"]


def test_a_block_with_no_doubt_is_made_at_once(mutant_future):
    assert mutant_future.do("paste-foe", block=f"Ditch Eel\n{FIGURES}", check=True).facts["added"] == ["Ditch Eel"]


def pasted(campaign, lines, figures=FIGURES):
    facts = campaign.do("paste-foe", block=f"Ditch Eel\n{figures}\n{lines}").facts
    return campaign.world().content(Foe)["ditch-eel"], facts["notes"]


@pytest.mark.parametrize(
    ("written", "played"),
    [
        ("energy ray (electrical, 30')", "Energy Ray (electricity)"),
        ("Greater force screen", "Force Screen, Greater"),
        ("Psionic Flight", "Flight, Psionic"),
        ("Increased Hearing", "Increased Sense (hearing)"),
        ("Echo-location", "Echolocation"),
        ("Chamelion Epidermis", "Chameleon Epidermis"),
        ("regeneration", "Regenerative Capability"),
        ("Toxic Weapon (class 4, spray)", "Toxic Weapon (spray, class 4)"),
    ],
)
def test_a_mutation_is_known_however_it_is_worded(mutant_future, written, played):
    foe, _ = pasted(mutant_future, f"Mutations: {written}")
    assert list(map(str, mutations_of(mutant_future.world(), foe))) == [played]


@pytest.mark.parametrize("written", ["Laser Breath", "Increased", "Control"])
def test_a_mutation_that_is_like_none_is_reported(mutant_future, written):
    _, notes = pasted(mutant_future, f"Mutations: {written}")
    assert any("no mutation that we know" in note for note in notes)


def test_what_is_drawn_for_a_mutation_is_told_and_is_the_same_for_the_whole_kind(mutant_future):
    foe, notes = pasted(mutant_future, "Mutations: Energy Ray")
    (ray,) = mutations_of(mutant_future.world(), foe)
    assert notes == [f"'Energy Ray' is played as Energy Ray ({ray.detail})."]
    assert mutations_of(mutant_future.world(), foe) == (ray,)


@pytest.mark.parametrize(
    ("hd", "rider", "poison_class"),
    [("1", "poison", 1), ("7", "poison", 3), ("30", "venom", 8), ("3", "paralysis", 10)],
)
def test_a_poison_with_no_class_is_given_one_and_nobody_is_asked(mutant_future, hd, rider, poison_class):
    foe, notes = pasted(mutant_future, "", FIGURES.replace("1d6", f"1d6 + {rider}").replace("Dice: 3", f"Dice: {hd}"))
    assert [(each.poison_class, each.note) for each in foe.attacks] == [(poison_class, "")]
    assert notes == [f"No class is given for the {rider} of its bite, so it is class {poison_class}."]


def test_a_block_may_say_where_it_lives(mutant_future):
    assert pasted(mutant_future, "Habitat: marshes and caves")[0].terrain == ("swamp", "underground")


def test_every_listed_mutation_does_something_for_a_foe_that_names_it(mutant_future):
    world = mutant_future.world()
    for mutation in world.content(Mutation).values():
        foe = block(Mutations=mutation.name.lower()).foe
        (had,) = mutations_of(world, foe)
        assert mutation_lists(world).of(had).in_words, mutation.name
        assert had.id.startswith(mutation.id), mutation.name


def test_a_pasted_foe_uses_its_mutations_in_play_and_in_the_simulator(mutant_future):
    def wins():
        return mutant_future.ask("simulate-fight", foe="Ditch Eel", count=2, fights=200, seed=1).facts["wins"]["Party"]

    pasted(mutant_future, "")
    plain = wins()
    mutant_future.do("clear-foes", everyone=True)
    pasted(mutant_future, "Mutations: energy ray (cold), force screen, reflective epidermis (heat)")
    assert wins() < plain - 0.2
    hit = mutant_future.do("attack", who="Ditch Eel", target="Bramble", with_="Energy Ray", dice=[19, 1, 2, 3, 4])
    assert hit.facts["damage"] == 10
    mutant_future.do("use-mutation", who="Ditch Eel", mutation="Force Screen")
    before = mutant_future.world().find(Character, "Ditch Eel").hp
    mutant_future.do("hurt", who="Ditch Eel", amount="3")
    assert mutant_future.world().find(Character, "Ditch Eel").hp == before
