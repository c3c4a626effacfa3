from io import BytesIO

import pytest
from msgspec import json
from PIL import Image

from scrounge.campaign.pictures import part_shown_to, shown_to
from scrounge.errors import Refusal
from scrounge.formats.upload import Upload
from scrounge.games.wasteland.maps.backdrop import tiles
from scrounge.games.wasteland.maps.records import Board, Map
from scrounge.kit.records import Character
from scrounge.kit.seats import SCREEN, Seat
from tests.games.wasteland.maps.plans import saved, two_rooms


@pytest.fixture
def cellar(phoenix):
    phoenix.do("map", file=two_rooms())
    phoenix.do("place", who="Ada", x=4, y=3)
    return phoenix


@pytest.fixture
def ada(cellar):
    return Seat(role="player", name="Kim", characters=(cellar.world().find(Character, "Ada").id,))


def known(campaign):
    """All that players have of the map, but for what the log has counted."""
    world = campaign.world(SCREEN)
    return json.encode([world.one(Map), world.one(Board)])


def in_sight(campaign):
    world = campaign.world(SCREEN)
    return sorted(world.record(each.id).name.split()[0] for each in world.one(Board).tokens)


def colours(campaign):
    world, found = campaign.world(SCREEN), set()
    for tile in tiles(map := world.one(Map), world.one(Board).seen):
        picture = Image.open(BytesIO(part_shown_to(world, campaign.store, map.id, f"{tile.name}-1")))
        found |= {
            "red" if r > g + 60 else "green" if g > r + 60 else "fog" for _, (r, g, _) in picture.getcolors(10**6)
        }
    return found


def square_of(campaign, name):
    world = campaign.world()
    return world.one(Board).token(world.find(Character, name).id).square


def test_sight_gives_metres_and_whether_they_see(cellar):
    cellar.do("place", who="Rook", x=8, y=3)
    assert cellar.ask("sight", who="Ada", target="Rook").facts.items() >= {"metres": 8, "sees": False}.items()
    cellar.do("swing-door", how="open", x=6, y=3.5)
    assert cellar.ask("sight", who="Ada", target="Rook").facts["sees"]


def test_players_get_only_the_pixels_that_were_seen_and_undo_takes_them_back(cellar):
    before = known(cellar)
    assert colours(cellar) == {"green", "fog"}
    cellar.do("swing-door", how="open", x=6, y=3.5)
    assert "red" in colours(cellar)
    cellar.undo()
    assert (colours(cellar), known(cellar)) == ({"green", "fog"}, before)


def test_no_name_gets_a_player_a_whole_tile(cellar):
    whole, theirs = cellar.world().one(Map), cellar.world(SCREEN)
    assert all(part_shown_to(cellar.world(), cellar.store, whole.id, f"{it.name}-1") for it in tiles(whole, None))
    assert not any(part_shown_to(theirs, cellar.store, whole.id, f"{it.name}-1") for it in tiles(whole, None))
    assert not any(shown_to(theirs, cellar.store, hash) for hash in whole.pictures())


@pytest.mark.parametrize(
    "secret",
    [
        {"kind": "wall", "x1": 6, "y1": 6, "x2": 11, "y2": 6},
        {"kind": "wall", "x1": 6, "y1": 1.13, "x2": 9, "y2": 2},
        {"kind": "secret door", "x1": 6, "y1": 5, "x2": 6, "y2": 6},
        {"kind": "secret door", "x1": 6, "y1": 0.3, "x2": 6, "y2": 1.4},
        {"kind": "locked door", "x1": 6, "y1": 3, "x2": 6, "y2": 4},
        {"kind": "door", "x1": 7, "y1": 3, "x2": 7, "y2": 4},
        {"kind": "pit", "x1": 1, "y1": 1, "trap": True},
        {"kind": "fire", "x1": 6, "y1": 1},
        {"kind": "lamp", "x1": 8, "y1": 1},
        {"kind": "smoke", "x1": 9, "y1": 1},
        {"kind": "foes start", "x1": 2, "y1": 1},
    ],
    ids=str,
)
def test_what_is_unseen_or_secret_changes_nothing_that_players_have(cellar, secret):
    before = known(cellar)
    cellar.do("draw", secret)
    assert known(cellar) == before


def test_foes_are_on_the_players_map_only_while_they_are_seen(cellar):
    cellar.do("foe", foe="road raider")
    cellar.do("place", who="raider", x=9, y=3)
    assert in_sight(cellar) == ["Ada"]
    cellar.do("swing-door", how="open", x=6, y=3.5)
    assert in_sight(cellar) == ["Ada", "Road"]
    cellar.do("swing-door", how="shut", x=6, y=3.5)
    assert (in_sight(cellar), "red" in colours(cellar)) == (["Ada"], True)
    cellar.do("show-token", who="raider")
    assert in_sight(cellar) == ["Ada", "Road"]


def test_a_hidden_foe_in_plain_view_changes_nothing(cellar):
    before = known(cellar)
    cellar.do("foe", foe="road raider", hidden=True)
    cellar.do("place", who="raider", x=2, y=3)
    assert known(cellar) == before


def test_a_prepared_fight_s_foes_are_unknown_until_they_are_seen(cellar):
    cellar.do("draw", kind="foes start", x1=9, y1=3)
    cellar.do("prepare-fight", name="Below", foe="road raider")
    cellar.do("fight-on", prepared="Below", map="cellar")
    cellar.do("put-map-away")
    assert not cellar.world(SCREEN).all(Map)
    cellar.do("bring-on", prepared="Below")
    assert [each.side for each in cellar.world(SCREEN).all(Character)] == ["party", "party"]
    cellar.do("swing-door", how="open", x=6, y=3.5)
    assert in_sight(cellar) == ["Ada", "Road"]


def test_a_player_opens_a_door_only_from_beside_it_and_finds_it_locked_by_trying(cellar, ada):
    cellar.do("place", who="Ada", x=1, y=3)
    with pytest.raises(Refusal, match="Go up to the door"):
        cellar.do("swing-door", how="open", x=6, y=3.5, seat=ada)
    cellar.do("walk", who="Ada", x=5, y=3, seat=ada)
    cellar.do("draw", kind="locked door", x1=6, y1=3, x2=6, y2=4)
    assert "will not open" in cellar.do("swing-door", how="open", x=6, y=3.5, seat=ada).lines[0].text
    assert not cellar.world().one(Board).opened


def test_a_walk_ends_short_of_what_the_walker_did_not_know(cellar, ada):
    cellar.do("foe", foe="road raider", hidden=True)
    cellar.do("place", who="raider", x=1, y=3)
    cellar.do("walk", who="Ada", x=0, y=3, seat=ada)
    assert square_of(cellar, "Ada") == (2, 3)


def test_what_is_passed_on_the_way_is_remembered(cellar, ada):
    cellar.do("place", who="Ada", x=5, y=0)
    cellar.do("erase", x1=6, y1=3.5)
    cellar.do("fog", how="hide")
    cellar.do("walk", who="Ada", x=5, y=7, seat=ada)
    cellar.do("draw", kind="rough", x1=11, y1=3)
    assert cellar.world(SCREEN).one(Map).patches


def test_the_gm_reveals_and_hides(cellar):
    cellar.do("fog", how="reveal")
    assert "red" in colours(cellar)
    cellar.do("fog", how="hide", x1=6, y1=0, x2=12, y2=8)
    assert colours(cellar) == {"green", "fog"}


def test_a_door_drawn_on_a_wall_is_a_way_through_it(cellar):
    cellar.do("draw", kind="door", x1=6, y1=6, x2=6, y2=7)
    cellar.do("swing-door", how="open", x=6, y=6.5)
    cellar.do("place", who="Ada", x=5, y=6)
    assert cellar.do("walk", who="Ada", x=6, y=6).facts["metres"] == 2


def test_a_place_off_the_map_is_refused(cellar):
    with pytest.raises(Refusal, match="X runs from 0 to 11"):
        cellar.do("place", who="Ada", x=12, y=0)


def test_a_portrait_is_small_and_as_secret_as_its_owner(cellar):
    cellar.do("foe", foe="road raider", hidden=True)
    cellar.do("portrait", who="raider", file=Upload("face.jpg", saved(Image.new("RGB", (900, 1200)), "JPEG")))
    hash = cellar.world().find(Character, "raider").portrait
    assert Image.open(BytesIO(shown_to(cellar.world(), cellar.store, hash))).size == (160, 160)
    assert shown_to(cellar.world(SCREEN), cellar.store, hash) is None


@pytest.mark.parametrize(("x", "y", "seen"), [(3, 2, ["Ada", "Road"]), (2, 3, ["Ada"])])
def test_in_the_dark_a_foe_is_on_the_map_only_at_arms_length(cellar, x, y, seen):
    cellar.do("map-light", light="dark")
    cellar.do("foe", foe="road raider")
    cellar.do("place", who="raider", x=x, y=y)
    assert in_sight(cellar) == seen


def test_a_map_and_its_board_go_together(cellar):
    with pytest.raises(Refusal):
        cellar.do("remove", what=cellar.world().one(Board).id)
    cellar.do("remove", what="cellar")
    assert (cellar.world().all(Map), cellar.world().all(Board)) == ([], [])
