from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scrounge.errors import Refusal
from scrounge.games.mutant_future.foes.reader import read_blocks


def read_block(text):
    (reading,) = read_blocks(text)
    return reading


BLOCKS = Path(__file__).parents[3] / "samples" / "stat-blocks"
USUAL = {"Armor Class": "6", "Hit Dice": "3", "Attacks": "1 (bite)", "Damage": "1d6", "Save": "L2", "Morale": "8"}


def sample(name):
    return read_block((BLOCKS / name).read_text(encoding="utf-8"))


def block(**fields):
    given = USUAL | {label.replace("_", " "): value for label, value in fields.items()}
    return read_block("Ditch Eel\n" + "\n".join(f"{label}: {value}" for label, value in given.items() if value))


def routines(foe):
    return [[(attack.count, attack.name, attack.damage) for attack in routine] for routine in foe.routines]


def figures(foe):
    return foe.name, foe.ac, foe.hd, foe.saves_at, foe.morale, foe.worth


def test_a_block_from_a_blog_is_read_whole():
    foe, count, doubts, _ = sample("blog.txt")
    assert figures(foe) == ("Culvert Lurker", 5, "4+1", 3, 8, 290)
    assert routines(foe) == [[(2, "claws", "1d4"), (1, "bite", "1d8")], [(1, "tail", "2d6")]]
    assert [attack.poison_class for attack in foe.attacks] == [0, 4, 0]
    assert foe.mutations == ("Toxic Weapon (class 4, bite)", "Night Vision")
    assert foe.movement == "90' (30'), swim 120' (40')"
    assert foe.description.startswith("It waits under road bridges")
    assert (count, doubts) == (1, ())


def test_a_block_on_one_line_gives_its_count_and_takes_the_tables_xp():
    foe, count, doubts, _ = sample("one-line.txt")
    assert figures(foe) == ("Pylon Monks", 7, "3", 3, 10, 50 + 2 * 15)
    assert foe.mutations == ("energy ray (electrical, 30')", "albinism")
    assert count == 6
    assert doubts == ("No weapon is named, so 'by weapon' does 1d6.",)


def test_a_terse_block_with_only_hit_points_counts_them_as_hit_dice_and_keeps_its_xp():
    foe, _, doubts, _ = sample("terse.txt")
    assert figures(foe) == ("Parking Warden Mk II", 3, "", 6, None, 1320)
    assert (foe.hp, foe.hit_dice.whole, routines(foe)) == ("60", 13, [[(1, "clamp", "2d6")]])
    assert doubts == ("The stated 1,320 XP is kept. The table gives 1,500.",)


@pytest.mark.parametrize(
    "text",
    [
        "Ditch Eel: AC 6; HD 3+1; #AT 1; DG 1d6; SV L2; ML 8; XP 65",
        "Ditch Eel (AC 6, HD 3+1, Att 1, Dmg 1-6, Save F2, Mor 8) lurks here.",
        "Ditch Eel\nAC\t6\nHD\t3+1\nAttacks\t1\nDamage\t1d6\nSave\tL2\nMorale\t8",
        "Ditch Eel\nAC: 6\tHD: 3+1\n# Att: 1\tDam: 1d6\nSave As: Level 2\tMorale: 8",
        "Ditch Eel\nArmour Class: 6 Hit Dice: 3+1\nNo. of Attacks: 1 Damage: 1d6\nSave: L2 Morale: 8",
        "Ditch Eel AC 6 HD 3+1 #AT 1 D 1d6 SV L2 ML 8",
        "Ditch Eel\nac 6, hd 3 + 1, atk 1, dmg d6, sv l2, ml 8",
        "## Ditch Eel\n- **AC:** 6\n- **HD:** 3+1*\n- **Damage:** 1d6\n- **Save:** L2\n- **Morale:** 8",
        "Ditch Eel\n| AC | 6 |\n|---|---|\n| Hit Dice | 3+1 |\n| Damage | 1d6 |\n| Save | L2 |\n| Morale | 8 |",
        "Ditch Eel\nAC\tHD\tDamage\tSave\tMorale\n6\t3+1\t1d6\tL2\t8",
        "Ditch Eel\nArmor Class:\n6\nHit Dice:\n3+1\nDamage:\n1d6\nSave:\nL2\nMorale:\n8",
        "Ditch Eel [AL N, MV 90' (30'), AC 6, HD\n3+1, #AT 1, DG 1d6, SV\nL2, ML 8, mutations: none]",
        "\ufeffDitch\u00a0Eel\r\n\r\nAC:\u00a06\r\nHD:\u00a03+1\r\nDamage: 1D6\r\nSave: 2nd level\r\nMorale: 8\r\n",
        'Monday, May 2, 2011\n"D" is for "Ditch Eel"\nAC 6\nHD 3+1\nDamage 1d6\nSave L2\nMorale 8',
        "Name: Ditch Eel; A.C. 6; H.D. 3+1; Damage = 1d6; Save - L2; Morale 8.",
    ],
)
def test_every_layout_gives_the_same_foe(text):
    foe = read_block(text).foe
    assert figures(foe) == ("Ditch Eel", 6, "3+1", 2, 8, 65)
    assert [(attack.count, attack.damage) for attack in foe.attacks] == [(1, "1d6")]


@pytest.mark.parametrize(
    ("written", "hd", "hp"),
    [
        ("1d4 hp", "", "1d4"),
        ("1-4 Hit Points", "", "1d4"),
        ("10d6", "", "10d6"),
        ("3d8+1", "3+1", ""),
        ("8 (36 hp)", "8", "36"),
        ("8+3 (hp 40)", "8+3", "40"),
        ("½", "1/2", ""),
        ("1–1", "1-1", ""),
        ("1,000 hit points", "", "1000"),
    ],
)
def test_hit_dice_and_hit_points_are_told_apart(written, hd, hp):
    foe = block(Hit_Dice=written).foe
    assert (foe.hd, foe.hp) == (hd, hp)


@pytest.mark.parametrize(
    ("attacks", "damage", "expected"),
    [
        ("1 (bite or sting)", "1d6 or 1d8", [[(1, "bite", "1d6")], [(1, "sting", "1d8")]]),
        ("1 (bite or sting)", "1d6/1d8", [[(1, "bite", "1d6")], [(1, "sting", "1d8")]]),
        ("1 or 2 (gore, or 2 hooves)", "1d8, or 1d6 / 1d6", [[(1, "gore", "1d8")], [(2, "hooves", "1d6")]]),
        ("3 (claw/claw/bite)", "1-3/1-3/2-8", [[(2, "claw", "1d3"), (1, "bite", "2d4")]]),
        ("3 (2 claws, bite)", "1d4, 1d8+2", [[(2, "claws", "1d4"), (1, "bite", "1d8+2")]]),
        ("3 (claws and bite)", "1d4/1d4/1d8", [[(2, "claws", "1d4"), (1, "bite", "1d8")]]),
        ("8 (tentacles)", "1d3 each", [[(8, "tentacles", "1d3")]]),
        ("2", "1d6 x2", [[(2, "attack", "1d6")]]),
        (
            "2 claws (1d4), bite (1d8) or tail 2d6",
            "",
            [[(2, "claws", "1d4"), (1, "bite", "1d8")], [(1, "tail", "2d6")]],
        ),
        ("None", "None", []),
    ],
)
def test_attacks_are_matched_to_their_damage(attacks, damage, expected):
    assert routines(block(Attacks=attacks, Damage=damage).foe) == expected


def test_a_poisons_class_is_found_in_the_prose_or_else_reported():
    text = "Eel\nAC 6\nHD 3\nAttacks: 1 (bite)\nDamage: 1d6 + poison\nSave: L2\n"
    assert read_block(text + "Its bite carries a Class 7 poison.").foe.attacks[0].poison_class == 7
    assert read_block(text).doubts == ("'poison' (bite) is kept as text, and you are asked about it on a hit.",)


def test_conditional_morale_is_read_as_its_first_number_and_the_rest_is_kept():
    foe, _, doubts, _ = block(Morale="7 (11 near the nest)")
    assert foe.morale == 7
    assert "11 near the nest" in foe.description
    assert "11 near the nest" in doubts[0]


@pytest.mark.parametrize(
    ("written", "xp"), [("2,540", 2540), ("2.540", 2540), ("2 540 XP", 2540), ("245 [see below]", 245)]
)
def test_xp_is_kept_as_stated(written, xp):
    assert block(XP=written).foe.worth == xp


@pytest.mark.parametrize("typo", ["29O", "l,320", "1,32", "??", "2,0600"])
def test_xp_with_a_typo_is_reported_and_the_tables_is_used(typo):
    foe, _, doubts, _ = block(XP=typo)
    assert foe.worth == 50
    assert doubts == (f"Did not understand XP '{typo}', so the table's is used.",)


def test_figures_in_prose_or_in_brackets_are_not_fields():
    foe = read_block(
        "Eel\nAC: 6\nHD: 3\nMorale: 8\nThe young have AC 8, HD 1.\nMorale 11 applies when it guards its eggs.\n"
        "Mutations: Natural Armor (AC 4), Force Screen, Greater; Albinism (D)"
    ).foe
    assert (foe.ac, foe.hd, foe.morale) == (6, "3", 8)
    assert foe.mutations == ("Natural Armor (AC 4)", "Force Screen, Greater", "Albinism (D)")


def test_armor_gives_the_armor_class_only_where_nothing_else_does():
    assert read_block("Sentry\nHit Dice: 15\nArmor: Alloy (AC 3)").foe.ac == 3
    foe = read_block("Guard\nAC: 5\nHD: 2\nSave: L2\nArmor: leather (AC 7)\nMutations: Shriek and Albinism").foe
    assert (foe.ac, foe.mutations) == (5, ("Shriek", "Albinism"))


def test_whatever_is_assumed_or_not_understood_is_said():
    doubts = " ".join(read_block("HD: 2\nSize: huge\nMorale: lots").doubts)
    for words in ("no name", "no Armor Class", "no attacks", "no Save", "Morale 'lots'", "'Size: huge'"):
        assert words in doubts


@pytest.mark.parametrize(
    "text",
    [
        "Eel\nAC 6\nHD 3\nSave L1\n\nNewt\nAC 2\nHD 9\nMutations: Shriek",
        "Eel\nMove: 30'\nAC: 6\nHD: 3\nIt lurks.\n\nNewt\nNo. Enc.: 1\nMove: 90'\nAC: 2\nHD: 9\nMutations: Shriek",
        "Eel (2) [AC 6, HD 3, ML 7]\nNewt [AC 2, HD 9, Mutations: Shriek]",
        "Name\tAC\tHD\tMutations\nEel\t6\t3\tnone\nNewt\t2\t9\tShriek",
    ],
)
def test_each_of_several_blocks_is_read(text):
    read = [(foe.name, foe.ac, foe.hd, foe.mutations) for foe, *_ in read_blocks(text)]
    assert read == [("Eel", 6, "3", ()), ("Newt", 2, "9", ("Shriek",))]


def test_a_sentence_about_a_leader_is_no_second_block():
    assert len(read_blocks("Eel\nAC 6\nHD 3\nML 7\nTheir leader has AC 4, HD 5 and ML 10.")) == 1


def test_each_routine_may_have_its_own_count():
    foe = read_block("Elk\nHD 4\nAttacks: 1 (antlers) or 2 (hooves)\nDamage: 2d6 or 1d4/1d4").foe
    assert [(it.routine, it.count, it.name, it.damage) for it in foe.attacks] == [
        (1, 1, "antlers", "2d6"),
        (2, 2, "hooves", "1d4"),
    ]


def test_a_list_of_mutations_may_wrap_in_the_middle_of_a_name():
    foe = read_block("Ghost\nHD 4 SVL2 XPV 99\nMutations: Shriek, Regenerative\ncapability, Teleport").foe
    assert (foe.saves_at, foe.xp, foe.mutations) == (2, 99, ("Shriek", "Regenerative capability", "Teleport"))


@pytest.mark.parametrize("attacks", ["1d4 vines", "3/2", "1-3"])
def test_a_number_of_attacks_that_varies_is_noted(attacks):
    assert "attacks, so it is given" in " ".join(read_block(f"Vine\nHD 4\nAttacks: {attacks}\nDamage: 1d6").doubts)


@pytest.mark.parametrize(
    ("text", "cause"), [("", "no Hit Dice"), ("Dear diary", "no Hit Dice"), ("x" * 20_001, "20,000")]
)
def test_what_is_no_stat_block_is_refused_with_the_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_block(text)


PIECES = "HD AC hp #AT Damage: Save XP Mutations: ML ( ) [ ] , / or x - + 0 3 99999 1d6 0d0 999d999 1/2 class poison \n"


@given(st.lists(st.sampled_from(PIECES.split(" ")), max_size=25))
def test_any_jumble_is_read_or_refused(pieces):
    assert read_block("HD: " + " ".join(pieces)).foe.hit_dice.whole >= 0
