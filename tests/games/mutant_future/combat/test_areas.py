"""Blasts, cones, lines, auras and clouds on a map."""

from fractions import Fraction
from math import dist

import pytest

from scrounge.errors import Objection, Refusal
from scrounge.games.mutant_future.combat.screen.choices import choices
from tests.games.mutant_future.combat.words import damage, does, status, used, when


def area(size, shape="radius", around_user=False):
    return {"on": "area", "area": {"size": size, "shape": shape, "around_user": around_user}}


def hurt(table, *names):
    return [name for name in names if table[name].hp < table.figures(name).max_hp]


@pytest.fixture
def bomber(table, ground):
    """She throws 8 damage over 10 feet, up to 60, and hits a spot on 8 or more."""
    table.mutate("Bramble", "Pod", used(damage(8), **area(10), attack="missile", range=60))
    return table


def test_a_blast_at_a_square_catches_friend_and_foe_but_not_through_a_wall(bomber, ground, wastes):
    wastes.add()
    ground.place("Vic", 7, 9)
    ground.rats((10, 10), (11, 10), (8, 12))
    ground.draw("wall", 6, 12, 11, 12)
    facts = bomber.do("attack", who="Bramble", with_="Pod", at="8,10", dice=[8], seat=bomber.player)
    assert hurt(bomber, "Bramble", "Vic", "Rat 1", "Rat 2", "Rat 3") == ["Vic", "Rat 1"], facts.text


def test_aimed_at_a_target_it_bursts_on_their_square_unless_the_gm_names_several(bomber, ground):
    ground.rats((8, 10), (9, 10), (30, 10))
    assert bomber.attack("Bramble", "Rat 1", 8, with_="Pod").facts["damage"] == 16
    bomber.rounds()
    bomber.attack("Bramble", ["Rat 1", "Rat 3"], 8, with_="Pod")
    assert [bomber[f"Rat {number}"].hp for number in (1, 2, 3)] == [14, 22, 22]


@pytest.mark.parametrize(("way", "caught"), [(1, "Rat 1"), (3, "Rat 2"), (5, "Bramble"), (7, "Rat 3")])
def test_a_miss_lands_5_feet_a_pip_away_in_the_direction_of_a_d8(bomber, ground, way, caught):
    ground.rats((12, 10), (6, 16), (6, 4))
    told = bomber.do("attack", who="Bramble", with_="Pod", at="6,10", dice=[7, 6, way]).text
    assert "It lands 30 feet" in told
    assert hurt(bomber, "Bramble", "Rat 1", "Rat 2", "Rat 3") == [caught]


def test_the_odds_count_each_miss_that_still_catches_them(bomber, ground):
    ground.rats((8, 10))
    # Straight, the pips are squares. Aslant, it is the nearest square on the diagonal.
    near = 4 * sum(pips <= 2 for pips in range(1, 7))
    near += 4 * sum(dist((0, 0), [round(pips / 2**0.5)] * 2) <= 2 for pips in range(1, 7))
    odds = bomber.campaign.odds("attack", who="Bramble", target="Rat", with_="Pod")
    assert odds.chance(lambda it: it.damage == 8) == Fraction(13, 20) + Fraction(7, 20) * Fraction(near, 48)


def test_oil_has_the_sheets_ranges(table, ground):
    table.arm("oil")
    ground.rats((11, 10))
    with pytest.raises(Objection, match="reaches 50 feet"):
        table.attack("Bramble", "Rat", with_="oil")
    assert "− 1 (long range)" in table.do("attack", who="Bramble", with_="oil", at="10,10", dice=[9, 5]).text
    assert (table["Rat"].hp, table["Rat"].has("burning")) == (25, True)


@pytest.mark.parametrize(("shape", "caught"), [("cone", ["Rat 1", "Rat 2"]), ("line", ["Rat 1"])])
def test_a_cone_and_a_line_run_from_their_user(table, ground, shape, caught):
    table.mutate("Bramble", "Breath", used(damage(4), **area(30, shape, around_user=True)))
    ground.rats((6, 10), (4, 12), (7, 10), (1, 13))
    table.use("Bramble", "Breath", at="20,10")
    assert hurt(table, "Bramble", "Rat 1", "Rat 2", "Rat 3", "Rat 4") == caught


def test_what_bursts_around_its_user_needs_no_aim_and_flushes_out_the_hidden(table, ground):
    table.mutate("Bramble", "Yell", used(damage(4), **area(10, around_user=True)))
    ground.rats((3, 10))
    table.do("quick-foe", name="Lurker", hd="1", hp="9", hidden=True)
    ground.place("Lurker", 1, 11)
    table.use("Bramble", "Yell", seat=table.player)
    assert (table["Lurker"].hidden, hurt(table, "Bramble", "Rat", "Lurker")) == (False, ["Lurker"])


def test_its_choice_warns_of_the_friends_inside_it(table, ground, wastes):
    wastes.add()
    table.mutate("Bramble", "Yell", used(damage(4), **area(10, around_user=True)))
    ground.place("Vic", 0, 8)
    ground.rats((2, 10), (3, 10))
    yell = next(it for it in choices(table.campaign.world(table.player), table["Bramble"]) if it.label == "Yell")
    assert (yell.aims, [each.text for each in yell.badges]) == ("", ["catches 1 foe", "and Vic"])


def test_what_only_helps_is_for_its_users_side(table, ground):
    table.mutate("Bramble", "Balm", used(does("heal", dice="3"), **area(15)))
    ground.rats((1, 10))
    for name in ("Bramble", "Rat"):
        table.do("hurt", who=name, amount="5")
    table.use("Bramble", "Balm")
    assert (table["Bramble"].hp, table["Rat"].hp) == (45, 25)


def test_an_aura_reaches_those_inside_it_but_not_its_own_kind(table, ground):
    ground.rats((3, 10), (4, 10), (4, 11))
    for name in ("Rat 1", "Rat 2"):
        table.mutate(name, "Chill", when("each round", damage(2), **area(10, around_user=True)))
    table.rounds()
    assert [table[name].hp for name in ("Bramble", "Rat 1", "Rat 2", "Rat 3")] == [47, 30, 30, 26]
    ground.walk("Bramble", 1)
    table.rounds()
    assert table["Bramble"].hp == 45


def test_an_answer_with_an_area_catches_bystanders_and_not_a_far_archer(table, ground):
    ground.rats((8, 10), (9, 10), hp="2")
    table.mutate("Rat 1", "Spores", when("when hit", damage(1), **area(10, around_user=True)))
    table.attack("Bramble", "Rat 1", 19, 1, with_="shortbow")
    assert (table["Bramble"].hp, table["Rat 2"].hp) == (47, 1)


def test_what_is_for_the_start_of_a_fight_waits_once_for_an_enemy(table, ground):
    table.rats(hp="30")
    table.mutate("Rat", "Stench", when("as a fight starts", damage(2), **area(20, around_user=True)))
    ground.place("Rat", 7)
    table.start(6, 1)
    health = []
    for x in (2, 3, 4):
        ground.walk("Bramble", x)
        health.append(table["Bramble"].hp)
    assert health == [47, 45, 45]


def test_smoke_hangs_where_it_lands_and_clears_in_its_time(table, ground):
    table.arm("Smoke grenade")
    ground.rats((14, 10))
    table.do("attack", who="Bramble", with_="Smoke grenade", at="8,10", dice=[15, 1, 1])
    assert not table["Rat"].effects
    assert (ground.spotted("Rat"), table.chance("Bramble", "Rat", with_="shortbow")) == (False, 7)
    table.rounds()
    assert ground.board.clouds
    table.rounds()
    assert (ground.board.clouds, ground.spotted("Rat")) == ((), True)


@pytest.mark.parametrize("ending", ["let-go", "attack"])
def test_darkness_lasts_while_it_is_kept_up(table, ground, ending):
    gloom = used(status("darkened"), **area(15), range=60, lasts="while kept up", concentration=True)
    table.mutate("Bramble", "Gloom", gloom)
    ground.rats((8, 10))
    table.use("Bramble", "Gloom", at="8,10")
    table.rounds()
    assert ([each.kind for each in ground.board.clouds], ground.spotted("Rat")) == (["darkness"], False)
    table.do(ending, {"who": "Bramble"} | ({"target": "Rat"} if ending == "attack" else {}))
    assert not ground.board.clouds


@pytest.mark.parametrize("at", ["40,3", "-1,2", "north", "1,2,3", "٣,٣"])
def test_a_square_must_be_on_the_map(bomber, ground, at):
    with pytest.raises(Refusal, match="Give X,Y, with X from 0 to 39 and Y from 0 to 19"):
        bomber.do("attack", who="Bramble", with_="Pod", at=at)


def test_only_an_area_is_aimed_at_a_square(table, ground):
    with pytest.raises(Refusal, match="Shortbow has no area"):
        table.do("attack", who="Bramble", with_="shortbow", at="3,3")
