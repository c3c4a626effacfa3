import pytest
from msgspec import structs

from scrounge import Refusal, Seat
from scrounge.games.wasteland.exploring.records import Chart, Delve
from scrounge.games.wasteland.maps.features import Prop
from scrounge.games.wasteland.maps.records import Board, Map, board_in_play, the_board
from scrounge.games.wasteland.region.sites import Site
from scrounge.games.wasteland.sites.room import Door, Room
from scrounge.kit.clock import MINUTE
from scrounge.kit.records import Character, Owed
from scrounge.kit.seats import SCREEN
from tests.games.wasteland.exploring.clinic import (
    delve,
    explored,
    hero,
    plan,
    room,
    square_of,
    staged,
    told,
    way,
    where,
)


def known_rooms(campaign):
    return [each.name for each in campaign.world(SCREEN).all(Room)]


def test_the_party_starts_outside_under_fog(campaign):
    explored(campaign)
    assert set(where(campaign)) == {"outside"} and not known_rooms(campaign)
    assert square_of(campaign, hero(campaign))[0] < 3
    assert max(wall.x1 for wall in campaign.world(SCREEN).one(Map).walls) < 11
    assert [each.name for each in campaign.world(SCREEN).one(Chart).ways] == ["Outer door"]


def test_a_room_is_read_aloud_once(campaign):
    explored(campaign).do("go", way="A")
    assert "Dust lies thick in the lobby." in told(campaign, SCREEN)
    assert set(where(campaign)) == {"Lobby"}
    squares = [square_of(campaign, each) for each in campaign.world().party(Character)]
    assert len(set(squares)) == len(squares) and all(3 <= x < 7 and 1 <= y < 6 for x, y in squares)
    campaign.do("go", way="east")
    campaign.do("go", way="west")
    assert "Dust" not in told(campaign, SCREEN) and known_rooms(campaign) == ["Lobby", "Hall"]


def test_the_gm_sends_the_party_to_a_room_by_its_number_as_far_as_the_doors_allow(campaign):
    explored(campaign).do("enter", room="4")
    assert set(where(campaign)) == {"Ward"} and known_rooms(campaign) == ["Lobby", "Hall", "Ward"]
    with pytest.raises(Refusal, match="by a barred door"):
        campaign.do("enter", room="Vault")
    with pytest.raises(Refusal, match="It is locked: a steel door"):
        campaign.do("go", way="east")


def test_a_player_moves_only_their_own(phoenix):
    pat = Seat(role="player", name="Pat", characters=(hero(explored(phoenix, "Lobby")).id,))
    phoenix.do("go", way="east", seat=pat)
    assert where(phoenix) == ["Hall", "Lobby"]
    with pytest.raises(Refusal):
        phoenix.do("enter", room=room(phoenix, "Ward").id, seat=pat)
    phoenix.do("enter", room="Hall")
    assert where(phoenix) == ["Hall", "Hall"]


def test_a_walk_stops_on_the_threshold_of_a_new_room(campaign, player):
    explored(campaign, "Lobby")
    for x in (7, 11):
        campaign.do("swing-door", how="open", x=x, y=3.5)
    campaign.do("walk", who=hero(campaign).id, x=13, y=3, seat=player)
    assert square_of(campaign, hero(campaign)) == (7, 3) and where(campaign)[0] == "Hall"
    assert "Dust lies thick in the hall." in told(campaign, player) and "short" not in told(campaign, player)


def test_the_stairs_are_taken_together_and_each_floor_keeps_its_fog(campaign, player):
    ground = the_board(explored(campaign, "Hall").world())
    campaign.do("go", way="stairs", seat=player)
    assert set(where(campaign)) == {"Hall"}
    campaign.do("choose", owed=campaign.world().one(Owed).id, option="Allow")
    below = the_board(campaign.world())
    assert set(where(campaign)) == {"Cellar"} and below.id != ground.id and below.light == "dark"
    campaign.do("go", way="stairs up")
    assert (the_board(campaign.world()).id, the_board(campaign.world()).light) == (ground.id, "dim")


def test_leaving_and_coming_back_keeps_the_fog_and_the_doors(campaign):
    before = the_board(explored(campaign, "Ward").world())
    campaign.do("leave-ruin")
    assert not (campaign.world().one(Delve) or board_in_play(campaign.world()))
    campaign.do("explore", site="Mercy")
    after = the_board(campaign.world())
    assert (after.id, after.opened) == (before.id, before.opened) and set(where(campaign)) == {"outside"}
    assert max(wall.x1 for wall in campaign.world(SCREEN).one(Map).walls) >= 15
    campaign.do("enter", room="Ward")
    assert "Dust" not in told(campaign, SCREEN)


def test_new_rooms_take_three_minutes_and_known_ones_one(campaign):
    start = explored(campaign, "Ward").world().clock
    assert delve(campaign).minutes == 9
    campaign.do("go", way="west")
    assert (campaign.world().clock - start, delve(campaign).minutes) == (10 * MINUTE, 0)


def test_what_players_do_goes_on_the_clock_at_the_gms_next_step(phoenix):
    start = explored(phoenix, "Lobby").world().clock
    pat, sam = (Seat(role="player", name=it.name, characters=(it.id,)) for it in phoenix.world().party(Character))
    phoenix.do("search-room", seat=pat, dice=[6, 6, 6])
    phoenix.do("search-room", seat=sam, dice=[6, 6, 6])
    assert phoenix.world().clock == start and not phoenix.world().all(Owed)
    phoenix.do("search-room", seat=pat)
    assert "asks for time" in told(phoenix, pat)
    phoenix.do("go", way="east")
    assert phoenix.world().clock - start == 10 * MINUTE


def test_undo_takes_back_a_step_with_its_fog(campaign):
    before = the_board(explored(campaign, "Lobby").world())
    campaign.do("go", way=way(campaign, "East door"))
    campaign.undo()
    assert the_board(campaign.world()) == before and known_rooms(campaign) == ["Lobby"]


def test_a_site_from_before_there_were_rooms_gets_some(campaign):
    staged(campaign, lambda scene: scene.put(Site(name="Old Depot", kind="factory", danger="easy", hazard="a pit")))
    campaign.do("explore", site="Old Depot")
    assert len(campaign.world().all(Room)) >= 4 and campaign.world(SCREEN).one(Chart).ways


def test_a_room_that_the_gm_adds_or_removes(campaign):
    explored(campaign, "Lobby").do("add-room", site="Mercy", name="Loft", text="Pigeons.", beside="Lobby")
    campaign.do("go", way="side door")
    assert set(where(campaign)) == {"Loft"} and "Pigeons." in told(campaign, SCREEN)
    campaign.do("remove", what=room(campaign, "Hall").id)
    campaign.do("enter", room="Ward")
    assert set(where(campaign)) == {"Ward"}


def test_a_door_that_the_gm_bars_is_locked_on_the_map_until_they_open_it(campaign):
    explored(campaign, "Lobby", Hall={"door": Door(text="a jammed door")})
    assert [it.kind for it in campaign.world().one(Map).walls if it.middle == (7, 3.5)] == ["locked door"]
    campaign.do("swing-door", how="open", x=7, y=3.5)
    assert room(campaign, "Hall").door.forced


def test_exploring_goes_on_after_the_map_is_put_away_or_discarded(campaign):
    explored(campaign, "Lobby").do("put-map-away")
    campaign.page("fight")
    campaign.do("go", way="east")
    campaign.do("discard-map", map=delve(campaign).map)
    campaign.do("go", way="east")
    assert set(where(campaign)) == {"Ward"}


def test_removing_the_site_ends_the_visit_and_takes_its_maps(campaign):
    explored(campaign, "Hall").do("remove", what=campaign.world().one(Site).id)
    assert not any(campaign.world().all(kind) for kind in (Delve, Chart, Map, Board))


def test_furniture_against_the_far_side_of_a_wall_stays_unseen(campaign):
    ground, cellar = (drawn := plan()).floors
    crates = (Prop("crate", 6.6, 1.5), Prop("crate", 7.4, 1.5))
    explored(campaign, "Lobby", drawn=structs.replace(drawn, floors=(structs.replace(ground, props=crates), cellar)))
    assert campaign.world(SCREEN).one(Map).props == crates[:1]


def test_one_who_stood_still_to_turn_damage_stops_at_the_door(mutant_future):
    campaign = explored(mutant_future)
    campaign.do("edit", what="Bramble", field="mutations", value="Damage Turning")
    campaign.do("use-mutation", who="Bramble", mutation="Damage Turning")
    assert hero(campaign).has("turning")
    campaign.do("go", way="A")
    assert not hero(campaign).has("turning")
