"""Range, reach, cover and light. Bramble hits a rat on 11 faces of 20, before these."""

import pytest

from scrounge.errors import Objection, Refusal
from scrounge.games.mutant_future.figures.surroundings import lighting
from tests.games.mutant_future.combat.words import always, at_one, damage, gift, status


@pytest.mark.parametrize(("feet", "faces"), [(50, 12), (55, 11), (100, 11), (105, 10), (150, 10)])
def test_a_shortbows_bands_are_those_of_the_sheet(table, ground, feet, faces):
    ground.rats((feet // 5, 10))
    assert table.chance("Bramble", "Rat", with_="shortbow") == faces
    assert table.attack("Bramble", "Rat", 21 - faces, 1, with_="shortbow").facts["hit"]


@pytest.mark.parametrize(
    ("weapon", "x", "told"),
    [
        ("shortbow", 31, "reaches 150 feet, and Rat is 155 feet away"),
        ("Mind Thrust", 11, "reaches 50 feet, and Rat is 55 feet away"),
        ("sword", 2, "reaches only the next square"),
    ],
)
def test_nothing_goes_past_its_range_unless_the_gm_says(table, ground, weapon, x, told):
    ground.rats((x, 10))
    with pytest.raises(Objection, match=told):
        table.attack("Bramble", "Rat", with_=weapon, seat=table.player)
    assert table.attack("Bramble", "Rat", 20, with_=weapon, range=5).facts["hit"]


def test_a_mutation_that_is_used_has_its_range_too(table, ground):
    ground.rats((11, 10))
    with pytest.raises(Objection, match="reaches 50 feet"):
        table.use("Bramble", "Mind Thrust", on="Rat")
    ground.place("Rat", 10)
    table.use("Bramble", "Mind Thrust", 20, 1, 2, 3, on="Rat")
    assert table["Rat"].hp == 24


def test_with_no_weapon_named_it_is_one_that_reaches(table, ground):
    ground.rats((1, 11), (8, 10))
    assert "with Sword" in table.attack("Bramble", "Rat 1", 2).text
    assert "with Shortbow" in table.attack("Bramble", "Rat 2", 2, anyway=True).text


def test_low_cover_is_half_cover_against_a_shot_but_not_against_a_mind(table, ground):
    ground.rats((8, 10))
    ground.draw("low cover", 8, 8, 8, 13)
    assert ground.chances("Rat") | {"Shortbow": "50%", "Mind Thrust": "80%"} == ground.chances("Rat")
    assert table.chance("Bramble", "Rat", with_="shortbow", cover="none") == 12


def test_a_wall_stops_a_shot_and_a_mind(table, ground):
    ground.rats((8, 10))
    ground.draw("wall", 4, 0, 4, 20)
    for weapon in ("shortbow", "Mind Thrust"):
        with pytest.raises(Objection, match="A wall is between"):
            table.attack("Bramble", "Rat", with_=weapon)
    table.mutate("Bramble", "Peering", always(gift("xray_vision", 60)))
    assert ground.chances("Rat").items() >= {"Shortbow": "out of sight", "Mind Thrust": "80%"}.items()


def test_a_player_cannot_overrule_the_map(table, ground):
    ground.rats((25, 10))
    assert "long range" in table.attack("Bramble", "Rat", 2, with_="shortbow", range=10, seat=table.player).text


@pytest.mark.parametrize(("ac", "wil"), [(2, 18), (9, 4)])
def test_a_players_chance_is_against_an_ordinary_foe(table, ground, ac, wil):
    ground.rats((8, 10), ac=ac)
    table.do("edit", what="Rat", field="foe.wil", value=str(wil))
    shown = ground.chances("Rat", table.player)
    assert shown.items() >= {"Shortbow": "~60%", "Mind Thrust": "~80%", "Sword, long": "too far"}.items()
    assert ground.chances("Rat")["Shortbow"] == f"{5 * (5 + ac)}%"


def test_the_two_commands_for_light_agree(table, ground):
    table.do("light", level="dark")
    assert ground.board.light == "dark"
    table.do("map-light", light="dim")
    assert lighting(table.campaign.world()) == "dim"
    table.do("light", level="shade")
    assert (ground.board.light, lighting(table.campaign.world())) == ("lit", "shade")


def test_a_lamp_lights_only_as_far_as_its_radius(table, ground):
    table.do("edit", what="Bramble", field="mutations", value="none")
    table.mutate("Bramble", "Glow", always(gift("light", 30)))
    table.do("light", level="dark")
    ground.rats((6, 10), (7, 10))
    assert [ground.spotted(each) for each in ("Rat 1", "Rat 2")] == [True, False]
    assert [table.chance("Bramble", each, with_="shortbow") for each in ("Rat 1", "Rat 2")] == [12, 8]
    assert table.chance("Bramble", "Rat 2", with_="shortbow", light="lit") == 12


@pytest.mark.parametrize(
    ("sense", "veil", "faces"),
    [
        ("night_vision", "dark", 10),
        ("thermal_vision", "dark", 12),
        ("echolocation", "smoke", 12),
        ("ultraviolet_vision", "invisible", 12),
        ("mind_sense", "invisible", 12),
    ],
)
def test_a_special_sense_works_as_far_as_its_range(table, ground, sense, veil, faces):
    table.do("edit", what="Bramble", field="mutations", value="none")
    table.mutate("Bramble", "Sense", always(gift(sense, 40)))
    ground.rats((8, 10))
    if veil == "dark":
        table.do("light", level="dark")
    elif veil == "smoke":
        ground.draw("smoke", 4, 10, 6, 10)
    else:
        table.mutate("Rat", "Fade", always(status("invisible")))
        ground.place("Rat", 8)
    assert (ground.spotted("Rat"), table.chance("Bramble", "Rat", with_="shortbow")) == (True, faces)
    ground.place("Rat", 9)
    assert (ground.spotted("Rat"), table.chance("Bramble", "Rat", with_="shortbow")) == (False, 8)


@pytest.mark.parametrize(("x", "hit"), [(1, True), (9, False)])
def test_a_player_may_swing_at_the_unseen_and_learns_only_whether_it_hit(table, ground, x, hit):
    ground.rats((x, 10))
    table.mutate("Rat", "Fade", always(status("invisible")))
    table.mutate("Bramble", "Wither", at_one(damage(3), range=20))
    ground.place("Rat", x)
    assert ground.chances("Rat", table.player) == {}  # A foe with no token shows no chance.
    with pytest.raises(Objection, match="Nobody in the party sees Rat"):
        table.use("Bramble", "Wither", on="Rat", seat=table.player)
    told = table.attack("Bramble", "Rat", 19, with_="sword", seat=table.player).text
    assert "− 4 (unseen target)" in told
    assert "reach" not in told
    assert (table["Rat"].hp < 30) == hit


def test_first_aid_needs_the_next_square(table, ground, wastes):
    wastes.add()
    ground.place("Vic", 3)
    ground.rats((30, 10))
    table.do("afflict", who="Vic", effect="burning", rounds="3")
    table.arm("Stimshot A")
    with pytest.raises(Objection, match="Vic is 15 feet away"):
        table.do("remedy", who="Bramble", on="Vic")
    with pytest.raises(Objection, match="Vic is 15 feet away"):
        table.do("use", item="Stimshot A", on="Vic")
    ground.walk("Bramble", 2)
    assert table.do("remedy", who="Bramble", on="Vic").facts["ended"]


def test_with_no_map_a_fight_remembers_each_foes_range_and_cover(table):
    table.rats(2, hp="30")
    table.start(6, 1)
    table.attack("Bramble", "Rat 1", 2, with_="shortbow", range=120, cover="half")
    assert [table.chance("Bramble", each, with_="shortbow") for each in ("Rat 1", "Rat 2")] == [8, 11]
    table.rounds()
    with pytest.raises(Objection, match="reaches 50 feet, not 120"):
        table.attack("Bramble", "Rat 1", with_="Mind Thrust")
    table.attack("Bramble", "Rat 1", 2, with_="sword")
    assert table.chance("Bramble", "Rat 1", with_="shortbow") == 12


def test_an_attack_needs_a_target(table):
    with pytest.raises(Refusal, match="Name a target"):
        table.do("attack", who="Bramble")
