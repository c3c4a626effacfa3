"""Foes that play themselves at the table. Squares are 5 feet, and a foe moves 40 feet and runs 120."""

import pytest
from msgspec import convert

from scrounge import scratch_campaign
from scrounge.campaign.real_dice import RealDice
from scrounge.campaign.rollers import Roller
from scrounge.campaign.waitlist import Begun
from scrounge.dice.source import TableDice
from scrounge.errors import Passed, Refusal
from scrounge.games.mutant_future.combat.commands.proposing import proposal
from scrounge.games.mutant_future.combat.tracker.on_map import SQUARE
from scrounge.games.mutant_future.foes.foe import Foe
from scrounge.games.wasteland.foes.prepared import PreparedFight
from scrounge.games.wasteland.maps.features import Patch, Wall
from scrounge.games.wasteland.maps.records import Map, the_board
from scrounge.games.wasteland.maps.shelving import keep_map
from scrounge.games.wasteland.maps.spacing import between
from scrounge.kit.seats import GM
from scrounge.kit.views import buttons_in

BITE = {"name": "bite", "damage": "2"}
BOW = {"name": "bow", "damage": "1", "delivery": "missile", "range": 150, "routine": 2}
BOMB = {"when": "used", "on": "area", "area": {"size": 10}, "range": 60, "does": [{"kind": "damage", "dice": "9"}]}


def staged(table, style, *attacks, count=1, walls=(), at=None, hidden=False, patches=(), **figures):
    """Rats of 10 hit points. With `at`, they and Bramble stand on a map of 40 by 12 squares."""
    table.do("edit", what="Bramble", field="mutations", value="none")
    with table.campaign.writing():
        scene = table.campaign.scene(table.campaign.world(), TableDice())
        rat = {"id": "rat", "name": "Rat", "hp": "10", "style": style, "attacks": attacks, "movement": "120' (40')"}
        scene.shelve(convert(rat | figures, Foe))
        if at:
            walls = tuple(Wall(*each) for each in walls)
            keep_map(
                scene, Map(name="Yard", width=40, height=12, metres=SQUARE, walls=walls, patches=patches), later=False
            )
        table.campaign.commit(scene, "edit", {}, {})
    table.do("foe", foe="rat", count=str(count), hidden=hidden)
    for who, (x, y) in (at or {}).items():
        table.do("place", who=who, x=x, y=y)
    table.start(*[1, 6][: 2 - hidden])


def proposed(table, who="Rat"):
    return proposal(table.campaign.world(), table[who])


def square(table, who="Rat"):
    return the_board(table.campaign.world()).token(table[who].id).square


def test_with_no_map_a_foe_does_what_was_proposed_and_passes_the_turn(table):
    staged(table, "charges", BITE | {"count": 2})
    assert proposed(table) == "Attacks Bramble with bite"
    assert table.do("play-foe", dice=[19, 19]).headline.endswith("2 damage. Round 1: Bramble's turn")
    assert table["Bramble"].hp == 43


def test_with_no_map_a_foe_closes_the_range_that_the_fight_remembers(table):
    staged(table, "charges", BITE)
    table.do("range", metres=150 * 0.3048)
    assert proposed(table) == "Moves 120 ft closer"
    table.do("play-foe")
    table.do("next", dice=[1, 6])
    assert proposed(table) == "Moves 20 ft closer, and attacks Bramble with bite"


def test_all_foes_play_in_one_entry_and_a_late_tap_does_nothing(table):
    staged(table, "charges", BITE, count=3)
    tap = next(it.args for it in buttons_in(table.campaign.page("fight").blocks) if it.verb == "play-foes")
    entries = len(table.campaign.log())
    played = table.do("play-foes", tap, dice=[19, 2, 19])
    assert played.headline == "3 attacks, 2 hits. Bramble: 4 damage. Round 1: Bramble's turn"
    assert len(table.campaign.log()) == entries + 1
    with pytest.raises(Passed):
        table.do("play-foes", tap)
    with pytest.raises(Refusal, match="Bramble's turn, and not a foe's"):
        table.do("play-foes")
    table.campaign.undo()
    assert (table["Bramble"].hp, table.turn) == (47, (1, "Rat 1"))


def test_a_players_save_within_it_is_asked_of_them(table):
    staged(table, "charges", {"name": "glare", "damage": "5", "delivery": "automatic", "save": "stun"}, count=2)
    dice = RealDice(table.campaign, {"gm": Roller(GM, False), "pat": Roller(table.player, True)})
    dice.begin(Begun(verb="play-foes", fields={}, seat=GM, owner="gm", real=False))
    for face in (20, 1):
        (waiting,) = table.campaign.waitlist.all()
        assert "save" in dice.asked(waiting, "pat", table.campaign.world(table.player)).roll
        dice.answer(waiting.id, [face], "pat", table.player)
    assert (table["Bramble"].hp, table.turn) == (42, (1, "Bramble"))


@pytest.mark.parametrize(
    ("style", "attacks", "x", "told"),
    [
        ("charges", [BITE], 9, "Moves 30 ft closer, and attacks Bramble with bite"),
        ("charges", [BITE], 32, "Moves 120 ft closer"),
        ("charges", [BITE, BOW], 20, "Moves 40 ft closer, and shoots Bramble with bow"),
        ("keeps its distance", [BITE, BOW], 9, "Shoots Bramble with bow"),
        ("ambushes", [BITE], 12, "Waits in ambush"),
        ("ambushes", [BITE], 11, "Moves 40 ft closer, and attacks Bramble with bite"),
        ("guards", [BITE], 6, "Keeps to its post"),
        ("guards", [BITE], 5, "Moves 10 ft closer, and attacks Bramble with bite"),
    ],
)
def test_each_style_in_the_open(table, style, attacks, x, told):
    staged(table, style, *attacks, at={"Bramble": (2, 5), "Rat": (x, 5)})
    assert proposed(table) == told
    table.do("play-foe")
    assert square(table) == (x - (int(told.split()[1]) // 5 if "Moves" in told else 0), 5)


@pytest.mark.parametrize("style", ["keeps its distance", "skirmishes"])
def test_one_that_would_rather_shoot_backs_out_of_melee(table, style):
    staged(table, style, BITE, BOW, at={"Bramble": (10, 5), "Rat": (11, 5)})
    assert proposed(table).endswith("back, and shoots Bramble with bow")


def test_a_guard_that_is_hurt_leaves_its_post(table):
    staged(table, "guards", BITE, at={"Bramble": (2, 5), "Rat": (9, 5)})
    table.do("hurt", who="Rat", amount="1")
    assert proposed(table) == "Moves 30 ft closer, and attacks Bramble with bite"


def test_a_shooter_gets_behind_cover(table):
    staged(
        table, "keeps its distance", BOW, walls=[(20, 1, 20, 4, "low cover")], at={"Bramble": (2, 2), "Rat": (21, 7)}
    )
    assert "behind cover, and shoots Bramble" in proposed(table)
    table.do("play-foe")
    assert between(table.campaign.world(), table["Bramble"].id, table["Rat"].id).cover == 0.5


def test_it_goes_round_a_fire(table):
    fire = Patch("fire", ((6, 4), (6, 5), (6, 6)))
    staged(table, "charges", BITE, patches=(fire,), at={"Bramble": (3, 5), "Rat": (9, 5)})
    table.do("play-foe")
    assert (table["Rat"].hp, square(table)[0]) == (10, 4)


def test_it_does_not_come_for_one_whom_it_has_neither_seen_nor_heard(table):
    staged(table, "charges", BITE, walls=[(15, 0, 15, 11)], at={"Bramble": (2, 2), "Rat": (20, 2)})
    assert proposed(table) == "Watches for an enemy"
    table.do("place", who="Bramble", x=14, y=2)
    assert proposed(table).startswith("Moves")


def test_an_area_catches_two_enemies_and_spares_a_friend_beside_them(table):
    table.do("generate", race="pure-human", name="Vic", seed=1)
    at = {"Bramble": (10, 5), "Vic": (10, 6), "Rat 1": (18, 5), "Rat 2": (11, 5)}
    staged(table, "keeps its distance", BITE, count=2, at=at, tricks=[{"name": "Bomb", "effects": [BOMB]}])
    before = table["Vic"].hp
    table.do("play-foe")
    assert [table[each].hp for each in at] == [47 - 9, before - 9, 10, 10]


def test_those_who_break_run_for_the_edge_in_their_own_turn(table):
    staged(table, "charges", BITE, count=2, morale=2, at={"Bramble": (2, 5), "Rat 1": (6, 5), "Rat 2": (7, 5)})
    table.do("hurt", who="Rat 2", amount="10")
    assert proposed(table, "Rat 1").startswith("Checks morale. If it holds, moves 15 ft closer")
    assert "Rat 1 flees off the map" in table.do("play-foe", dice=[6, 6]).headline
    assert table.fight.entrant(table["Rat 1"].id).gone == "fled"
    assert table.do("end-fight").facts["beaten"] == 2


def test_one_that_is_unseen_comes_to_the_noise_and_one_in_hiding_waits_for_the_gm(table):
    staged(table, "charges", BITE, walls=[(15, 0, 15, 6)], at={"Bramble": (10, 2), "Rat": (11, 2)})
    for name, place in (("Lurker", (17, 1)), ("Sneak", (8, 2))):
        table.do("quick-foe", name=name, hidden=True)
        table.do("place", who=name, x=place[0], y=place[1])
    table.do("lurk", who=["Lurker"])
    assert table["Lurker"].hidden
    assert "could spring its ambush now" in table.do("play-foes").text
    assert (table["Lurker"].hidden, table["Sneak"].hidden, square(table, "Sneak")) == (False, True, (8, 2))
    assert table.turn == (1, "Bramble")


def test_the_simulator_plays_the_foes_on_the_table_where_they_stand(table):
    staged(table, "charges", BITE, walls=[(15, 0, 15, 12)], at={"Bramble": (2, 5), "Rat": (20, 5)})
    assert table.campaign.ask("simulate-fight", fights=3).facts["draws"] == 1
    table.do("put-map-away")
    assert table.campaign.ask("simulate-fight", fights=3).facts["draws"] == 0


def test_the_demos_fights_are_usually_won_and_seldom_for_nothing():
    demo = scratch_campaign("mutant-future", demo=True)
    for prepared in [each for each in demo.world().all(PreparedFight) if not each.place]:
        facts = demo.ask("simulate-fight", prepared=prepared.id, fights=20, seed=1).facts
        assert prepared.map
        assert 0.6 <= facts["wins"]["Party"] <= 0.85
        assert sum(each["chance"] for each in facts["deaths"] if each["side"] == "Party") > 0.8
