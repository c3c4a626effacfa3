"""The rules from positions. Squares are 2 m. Everyone has OCV and DCV 3, Running 12 and 2 PD unless a test says."""

import pytest
from msgspec import structs

from scrounge.errors import Objection, Refusal
from scrounge.games.hero.combat.attack import Attack
from scrounge.games.phoenix.combat.commands.attack import MakeAttack
from scrounge.games.phoenix.combat.screen import on_screen
from scrounge.games.phoenix.combat.tracker import on_map
from scrounge.games.phoenix.figures import gloom_on
from scrounge.games.phoenix.rules.traits import Trait
from scrounge.games.wasteland.effects.effect import Area, Damage, Effect, Grant, Special
from scrounge.games.wasteland.maps.features import Patch, Wall
from scrounge.games.wasteland.maps.records import Board, Map, the_board

RIFLE = Attack(name="Rifle", damage="2d6", range=200, autofire=3)
GRENADE = Attack(name="Grenade", damage="4d6", range=40, area=6, explosion=True)
CLUB = Attack(name="Club", damage="8d6")
HIT, MISS = [1, 1, 1], [6, 6, 6]
FOES = ("Ann", "Bob", "Cy")


def having(gift, range=0):
    return Trait(name=gift, effects=(Effect(does=(Grant(gift=gift, range=range),)),))


def used(*does, **how):
    return Trait(name="Trick", effects=(Effect(does=does, when="used", **how),))


@pytest.fixture
def ground(yard):
    """Vex stands at 2, 10 and has the Phase. The foes stand where they are put, and nobody else is there."""

    def make(*attacks, foes, walls=(), patches=(), light="lit", tricks=(), **figures):
        yard.do("set", option="hit_locations", value="off")
        for name in ("Ada", "Rook", "Thug 1", "Thug 2"):
            yard.put(structs.replace(yard.who(name), status="retired"))
        yard.arm(*attacks, tricks=tricks, **figures)
        for name in FOES[: len(foes)]:
            yard.arm(RIFLE, name=name, side="foe", dex=10, stun=60, body=30, con=50)
        yard.put(Map(name="Lot", width=40, height=21, metres=2, walls=tuple(walls), patches=tuple(patches)))
        (map,) = yard.campaign.world().all(Map)
        yard.put(Board(id=map.board_id, name="Lot", map=map.id, in_play=True, light=light))
        for name, (x, y) in zip(("Vex", *FOES), ((2, 10), *foes), strict=False):
            yard.do("place", who=name, x=x, y=y)
        return yard.begin()

    return make


def square(table, name):
    return the_board(table.campaign.world()).token(table.who(name).id).square


def needs(table, target="Ann", seat=None, **fields):
    """The 3d6 roll that the screen's chance stands for."""
    world = table.campaign.world(seat) if seat else table.campaign.world()
    action = MakeAttack(who=table.who("Vex").id, target=(table.who(target).id,), **fields)
    chance, words = on_screen.chance(world, action)
    sums = [a + b + c for a in range(1, 7) for b in range(1, 7) for c in range(1, 7)]
    return next((n for n in range(3, 18) if sum(it <= n for it in sums) == round(chance * 216)), words)


def lost(table, name):
    return table.who(name).frame.full.stun - table.who(name).health.stun


def paces(table, name="Vex"):
    return {each.name: each.metres for each in on_map.paces(table.campaign.world(), table.who(name))}


@pytest.mark.parametrize(("at", "roll"), [((6, 10), 11), ((6, 11), 9), ((10, 10), 9), ((11, 10), 7), ((19, 10), 5)])
def test_range_costs_2_for_each_doubling_past_8_m(ground, at, roll):
    table = ground(RIFLE, foes=[at])
    assert needs(table) == roll
    faces = [roll // 3 + (n < roll % 3) for n in range(3)]
    assert table.use("Ann", [faces[0], faces[1], faces[2] + 1]).facts["hits"] == 0
    table.campaign.undo()
    assert table.use("Ann", faces, [3, 3]).facts["hits"] == 1


def test_low_cover_hides_half_and_a_wall_all_unless_the_gm_says(ground):
    table = ground(RIFLE, foes=[(6, 10), (2, 14)], walls=[Wall(6, 9, 6, 12, "low cover"), Wall(0, 13, 5, 13)])
    assert (needs(table), needs(table, "Bob")) == (9, "no clear line")
    assert (needs(table, cover=0), needs(table, range=32), needs(table, "Bob", concealed=80)) == (11, 5, 7)
    assert needs(table, seat=table.seat("Vex"), cover=0, range=1) == 9
    with pytest.raises(Objection, match="no clear line"):
        table.use("Bob")
    with pytest.raises(Refusal, match="Bob is not in sight"):
        table.use("Bob", seat=table.seat("Vex"))


def test_a_player_is_shown_the_chance_against_an_ordinary_dcv(ground):
    table = ground(RIFLE, foes=[(6, 10)])
    table.put(structs.replace(table.who("Ann"), foe=structs.replace(table.who("Ann").foe, dcv=7)))
    assert (needs(table), needs(table, seat=table.seat("Vex"))) == (7, 11)


def test_each_of_a_multiple_attack_has_its_own_range(ground):
    table = ground(RIFLE, foes=[(4, 10), (2, 18)])
    assert table.use(["Ann", "Bob"], [3, 3, 3], [3, 3], [3, 3, 2]).facts["hits"] == 1


def test_a_blow_reaches_the_squares_around(ground):
    table = ground(CLUB, foes=[(3, 11), (4, 10)])
    assert (needs(table), needs(table, "Bob")) == (11, "too far")
    with pytest.raises(Objection, match="reaches 3 m, not 4"):
        table.use("Bob")


def test_walks_add_up_to_a_half_move_and_then_a_full_one(ground):
    table = ground(RIFLE, foes=[(30, 10)])
    assert paces(table) == {"Half Move": 6, "Full Move": 12, "Noncombat": 24}
    table.do("walk", who="Vex", x=3, y=10)
    table.do("walk", who="Vex", x=5, y=10)
    assert (table.turn[1], table.who("Vex").health.end, paces(table)) == ("Vex", 99, {"Full Move": 6, "Noncombat": 18})
    table.do("walk", who="Vex", x=6, y=10)
    assert (table.turn[1], table.who("Vex").health.end, table.dcv("Vex")) == ("Ann", 99, 3)
    table.until("Vex")
    assert paces(table)["Half Move"] == 6


def test_a_held_phase_can_be_walked_with(ground):
    table = ground(foes=[(30, 10)])
    table.do("hold")
    table.do("walk", who="Vex", x=8, y=10, seat=table.seat("Vex"))
    assert (square(table, "Vex"), table.state("Vex").holding, table.turn[1]) == ((8, 10), False, "Ann")


def test_a_flier_goes_as_far_as_their_flight(ground):
    assert paces(ground(foes=[(30, 10)], tricks=[having("flight", 20)]))["Half Move"] == 10


def test_noncombat_speed_is_twice_as_far_with_no_guard(ground):
    table = ground(RIFLE, foes=[(30, 10)])
    with pytest.raises(Objection, match="can go 24 m"):
        table.do("walk", who="Vex", x=15, y=10)
    table.do("walk", who="Vex", x=14, y=10)
    assert (table.value("Vex", "OCV"), table.dcv("Vex"), table.who("Vex").health.end) == (0, 2, 99)


def test_only_a_charge_follows_a_full_move_and_it_has_the_walks_velocity(ground):
    table = ground(foes=[(9, 10)])
    table.do("walk", who="Vex", x=8, y=10)
    assert [it.label for it in on_screen.choices(table.campaign.world(), table.who("Vex"))] == [
        "Move By",
        "Move Through",
    ]
    with pytest.raises(Objection, match="Full Move"):
        table.attack("Ann")
    # STR 10 and 12 m make 4d6, at -1 OCV.
    assert needs(table, maneuver="move-through") == 10
    assert table.attack("Ann", HIT, [3, 3, 3, 3], maneuver="Move Through").facts["stun"] == 10


def test_a_charge_makes_its_own_run(ground):
    table = ground(foes=[(6, 10), (2, 18)])
    assert needs(table, "Bob", maneuver="move-through") == "too far"
    table.attack("Ann", HIT, [3, 3, 3], maneuver="Move Through", seat=table.seat("Vex"))
    assert (square(table, "Vex"), lost(table, "Ann")) == ((5, 10), 7)


@pytest.mark.parametrize(("walls", "lands", "dice"), [([], (7, 10), 2), ([Wall(6, 0, 6, 21)], (5, 10), 4)])
def test_knockback_moves_the_token_and_a_wall_doubles_its_dice(ground, walls, lands, dice):
    table = ground(CLUB, foes=[(3, 10)], walls=walls)
    table.do("set", option="knockback", value="knockback")
    table.use("Ann", HIT, [3] * 8, [2, 2], [3] * dice)
    assert (square(table, "Ann"), lost(table, "Ann")) == (lands, 22 + 3 * dice - 2)
    table.campaign.undo()
    assert square(table, "Ann") == (3, 10)


def test_a_shove_sends_them_into_a_pit(ground):
    table = ground(foes=[(3, 10)], patches=[Patch("pit", ((5, 10),))], strength=20)
    table.attack("Ann", HIT, [6] * 4, [1, 1], [4, 4], maneuver="Shove")
    assert (square(table, "Ann"), lost(table, "Ann")) == ((5, 10), 6)


def test_a_blast_catches_whoever_is_inside_and_fades(ground):
    table = ground(GRENADE, foes=[(8, 10), (10, 10), (8, 8)], walls=[Wall(7, 9, 12, 9)])
    table.do("attack", who="Vex", at="8,10", dice=[*HIT, 6, 4, 3, 2])
    # At 4 m it loses its best die. Cy is as near, but behind the wall.
    assert [lost(table, name) for name in FOES] == [13, 7, 0]


def test_a_miss_scatters_onto_someone_else(ground):
    table = ground(structs.replace(GRENADE, area=2), foes=[(10, 10), (13, 10)])
    # At 16 m it needs 9, and 12 misses by 3: 6 m, and a 1 is long.
    table.use("Ann", [4, 4, 4], [1], [3, 3, 3, 3])
    assert (lost(table, "Ann"), lost(table, "Bob")) == (0, 10)
    assert table.headline.startswith("Vex misses Ann, and it lands 6 m long")


@pytest.mark.parametrize(("shape", "hurt"), [("cone", [4, 4, 0]), ("line", [4, 0, 0]), ("radius", [4, 4, 4])])
def test_an_area_with_no_range_starts_at_its_user(ground, shape, hurt):
    table = ground(Attack(name="Breath", damage="2d6", area=8, shape=shape), foes=[(4, 10), (5, 11), (2, 12)])
    table.use("Ann", HIT, [3, 3])
    assert ([lost(table, name) for name in FOES], lost(table, "Vex")) == (hurt, 0)


def test_the_gms_list_overrules_the_map_and_a_bad_square_is_refused(ground):
    table = ground(GRENADE, foes=[(8, 10), (9, 10), (30, 10)])
    for at in ("40,1", "there", "-1,2"):
        with pytest.raises(Refusal, match="X from 0 to 39"):
            table.do("attack", who="Vex", at=at)
    table.use(["Ann", "Cy"], HIT, [3, 3, 3, 3])
    assert [lost(table, name) for name in FOES] == [10, 0, 10]


def test_a_blast_flushes_out_whoever_hides_in_it(ground):
    table = ground(GRENADE, foes=[(30, 10)])
    table.do("quick-foe", name="Lurker", hidden=True)
    table.do("place", who="Lurker", x=8, y=10)
    table.do("attack", who="Vex", at="8,10", dice=[*HIT, 2, 2, 2, 2], seat=table.seat("Vex"))
    assert (table.who("Lurker").hidden, lost(table, "Lurker")) == (False, 6)


def test_a_dive_goes_to_its_square_if_the_roll_is_made(ground):
    table = ground(RIFLE, foes=[(8, 10)])
    # DEX 10 rolls 11-, and 4 m costs 2.
    assert not table.do("dive", who="Ann", at="8,12", dice=[4, 3, 3]).facts["success"]
    assert square(table, "Ann") == (8, 10)
    table.campaign.undo()
    table.do("dive", who="Ann", at="8,12", dice=[3, 3, 3])
    assert (square(table, "Ann"), table.state("Ann").stance.prone) == ((8, 12), True)


def test_a_leap_goes_straight_over_a_hazard(ground):
    table = ground(foes=[(30, 10)], patches=[Patch("fire", ((3, 10),))])
    table.do("move", by="leaping", at="4,10")
    assert (square(table, "Vex"), lost(table, "Vex"), table.turn[1]) == ((4, 10), 0, "Ann")


def test_fire_burns_whoever_walks_into_it(ground):
    table = ground(foes=[(30, 10)], patches=[Patch("fire", ((3, 10),))])
    table.do("walk", who="Vex", x=3, y=10, dice=[4], seed=0)
    assert table.who("Vex").health.body == 6


def test_darkness_is_a_cloud_until_it_is_stopped(ground):
    table = ground(Attack(name="Gloom", effect="darkness", area=2, range=50, end=1), RIFLE, foes=[(6, 10), (2, 14)])
    table.do("attack", who="Vex", with_="Gloom", at="4,10", dice=HIT)
    assert [cloud[:3] for cloud in map(structs.astuple, the_board(table.campaign.world()).clouds)] == [
        ("darkness", (4, 10), 2)
    ]
    # Neither sees the other: OCV 0, against half of DCV 3.
    assert (needs(table, with_="Rifle"), needs(table, "Bob", with_="Rifle")) == (9, 11)
    table.do("stop", who="Vex")
    assert (the_board(table.campaign.world()).clouds, needs(table, with_="Rifle")) == ((), 11)


def test_smoke_drifts_off_on_the_clock(ground):
    smoke = used(Special(rule="darkness"), on="area", area=Area(size=4), range=20, lasts="3 seconds")
    table = ground(foes=[(30, 10)], tricks=[smoke])
    table.trick(at="8,10")
    assert [(each.kind, each.square) for each in the_board(table.campaign.world()).clouds] == [("smoke", (8, 10))]
    table.reach(3)
    assert not the_board(table.campaign.world()).clouds


def test_a_trick_has_its_range_and_area_from_the_map(ground):
    burst = used(Damage(dice="2d6"), on="area", area=Area(size=2), range=12)
    table = ground(foes=[(8, 10), (9, 10), (12, 10)], tricks=[burst])
    with pytest.raises(Objection, match="reaches 12 m, not 20"):
        table.trick(on=["Cy"])
    table.trick([3, 3], on=["Ann"])
    assert [lost(table, name) for name in FOES] == [4, 4, 0]


@pytest.mark.parametrize(
    ("gifts", "roll", "gloom"),
    [
        ([], 9, 4),
        ([having("light", 10)], 11, 0),
        ([having("nightvision")], 12, 0),
        ([having("sonar", 6)], 9, 4),
        ([having("sonar", 8)], 12, 4),
    ],
)
def test_the_maps_light_is_the_only_one(ground, gifts, roll, gloom):
    table = ground(RIFLE, foes=[(6, 10)], light="dark", tricks=gifts)
    table.do("set", option="light", value="lit")
    assert (needs(table), gloom_on(table.campaign.world(), table.who("Vex"))) == (roll, gloom)


@pytest.mark.parametrize("gift", ["nightvision", "radar"])
def test_a_sense_with_no_range_changes_nothing_by_day(ground, gift):
    assert needs(ground(RIFLE, foes=[(6, 10)], tricks=[having(gift)])) == 11


def test_suppression_fire_meets_whoever_crosses_its_squares(ground):
    table = ground(RIFLE, foes=[(7, 10), (7, 14)])
    table.do("attack", who="Vex", maneuver="suppression-fire", at="6,10", areas=3, seed=0)
    assert table.state("Vex").suppressing.squares == ((6, 9), (6, 10), (6, 11))
    table.do("walk", who="Ann", x=4, y=10, dice=[*HIT, 3, 3])
    table.until("Bob")
    table.do("walk", who="Bob", x=4, y=14)
    assert (lost(table, "Ann"), len(table.campaign.log()[-1].rolls)) == (4, 0)


def test_a_barrier_stands_on_the_map_until_it_is_broken(ground):
    table = ground(Attack(name="Slab", effect="barrier", body=1, range=20), RIFLE, foes=[(6, 10)])
    table.do("attack", who="Vex", with_="Slab", at="5,10", dice=HIT)
    assert needs(table, with_="Rifle") == "no clear line"
    table.do("smash", thing="Barrier", who="Ann", dice=[6, 6])
    assert needs(table, with_="Rifle") == 11


def test_a_haymaker_is_lost_when_its_target_walks(ground):
    table = ground(CLUB, foes=[(3, 10)])
    table.use("Ann", maneuver="Haymaker")
    table.do("walk", who="Ann", x=3, y=11)
    assert table.state("Vex").haymaker is None


def test_with_no_map_each_foe_keeps_its_range_and_cover(yard):
    yard.arm(RIFLE).arm(RIFLE, name="Ann", side="foe", dex=1).arm(RIFLE, name="Bob", side="foe", dex=1).begin()
    yard.use("Ann", MISS, range=16, cover=2)
    assert (needs(yard), needs(yard, "Bob"), needs(yard, range=8)) == (7, 11, 9)
    yard.until("Ann")
    yard.attack("Vex", MISS, with_="Unarmed")
    assert needs(yard) == 9
