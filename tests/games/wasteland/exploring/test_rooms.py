"""Searching, hazards and light."""

import pytest

from scrounge import Refusal
from scrounge.games.wasteland.exploring.records import the_chart
from scrounge.games.wasteland.exploring.view import RuinScreen
from scrounge.games.wasteland.region.sites import Hazard
from scrounge.kit.records import LOOT, Character, Item
from scrounge.kit.seats import GM, SCREEN
from tests.games.wasteland.exploring.clinic import FLOOR, TORCH, explored, hand, hero, room, told, where


def good(campaign):
    return [1, 1, 1] if campaign.game.id == "phoenix" else [1]


def bad(campaign):
    return [6, 6, 6] if campaign.game.id == "phoenix" else [6]


def screen(campaign, seat=GM):
    (block,) = campaign.page("screen" if seat is SCREEN else "fight", seat).blocks
    assert isinstance(block, RuinScreen)
    return block


def test_a_search_finds_salvage_and_the_clue_once_and_a_good_one_the_secret_door(campaign, player):
    explored(campaign, "Lobby", Lobby={"clue": "The rota stops on a Tuesday.", "holds": [TORCH[campaign.game.id]]})
    assert len(campaign.do("search-room", dice=bad(campaign)).facts["found"]) == 2
    assert "The rota stops on a Tuesday." in told(campaign, player)
    (torch,) = campaign.world().held_by(Item, LOOT)
    campaign.do("take-finds", to=hero(campaign).id, seat=player)
    assert campaign.world().get(Item, torch.id).holder == hero(campaign).id
    assert campaign.do("search-room", dice=good(campaign)).facts["found"] == ["a hidden door"]
    campaign.do("go", way="hidden door")
    assert set(where(campaign)) == {"Closet"}


def test_a_hazard_shows_its_sign_and_springs_only_on_those_who_go_on(campaign):
    explored(campaign, "Ward", Hall={"hazard": FLOOR})
    assert set(where(campaign)) == {"Hall"}
    assert "The carpet sags." in told(campaign, SCREEN) and "rotten" not in told(campaign, SCREEN)
    campaign.do("go", way="west")
    campaign.do("go", way="east")
    assert not room(campaign, "Hall").hazard.sprung
    before = hero(campaign)
    campaign.do("go", way="east", dice=[6, 6, 6, 6, 6] if campaign.game.id == "phoenix" else [1, 6])
    assert room(campaign, "Hall").hazard.sprung and set(where(campaign)) == {"Hall"} and hero(campaign) != before
    campaign.do("go", way="east")
    assert set(where(campaign)) == {"Ward"}


def test_a_token_springs_it_too_and_gas_reaches_everyone(phoenix):
    explored(phoenix, "Hall", Hall={"hazard": Hazard(name="bad air", kind="poison")})
    phoenix.do("place", who="Rook", x=12, y=3)
    assert "Ada Quill rolls CON" in told(phoenix, SCREEN)


def test_a_hazard_that_is_noticed_is_walked_round_or_made_safe(campaign):
    explored(campaign, "Hall", Hall={"hazard": FLOOR})
    with pytest.raises(Refusal, match="knows of no hazard"):
        campaign.do("make-safe")
    campaign.do("look-closer", dice=good(campaign))
    assert "a rotten floor" in told(campaign, SCREEN)
    campaign.do("go", way="east")
    campaign.do("go", way="west")
    campaign.do("make-safe", dice=bad(campaign) + good(campaign))
    assert room(campaign, "Hall").hazard and not room(campaign, "Hall").hazard.sprung
    campaign.do("make-safe", dice=good(campaign))
    assert room(campaign, "Hall").hazard is None and not the_chart(campaign.world()).signs


def test_a_bad_search_springs_a_hazard_and_goes_on(campaign):
    explored(campaign, "Hall", Hall={"hazard": FLOOR, "clue": "A ring."})
    assert campaign.do("search-room", dice=bad(campaign), seed=1).facts["found"] == ["a clue"]
    assert room(campaign, "Hall").hazard.sprung and room(campaign, "Hall").searched


@pytest.mark.parametrize(("last", "outcome"), [([1, 1, 1], "but seems none the worse"), ([6] * 5, "and is caught")])
def test_a_hazard_says_what_each_roll_is_for_and_how_it_ended(phoenix, last, outcome):
    explored(phoenix, "Hall", Hall={"hazard": FLOOR}).do("look-closer", dice=[1, 1, 1])
    assert "Search, and risk it" in str(phoenix.page("fight"))
    done, name = phoenix.do("search-room", who=hero(phoenix).id, dice=[1, 1, 1, 6, 6, 6, *last]), hero(phoenix).name
    assert f"{name} sets off a rotten floor, {outcome}" in done.headline
    assert "has to keep clear of a rotten floor" in told(phoenix, GM) and "A last roll" in told(phoenix, GM)
    assert room(phoenix, "Hall").searched


def test_in_the_dark_a_search_needs_its_roll_until_a_torch_is_lit_and_the_torch_burns_down(phoenix):
    hand(explored(phoenix, "Cellar", Cellar={"clue": "A ring."}), TORCH["phoenix"])
    assert phoenix.do("search-room", dice=[6, 6, 6]).facts["found"] == []
    light = screen(phoenix).now[0]
    assert (screen(phoenix).gauges[1].value, light.label) == ("Dark", "Light: Chair-leg torch")
    phoenix.do(light.verb, light.args)
    assert screen(phoenix).gauges[1].value == "6 turns"
    assert phoenix.do("search-room", dice=[6, 6, 6]).facts["found"] == ["a clue"]
    for _ in range(5):
        phoenix.do("ruin-turn")
    assert screen(phoenix).gauges[1].value == "Dark"


def test_mutant_futures_light_follows_the_ruin_in_and_out(mutant_future):
    from scrounge.games.mutant_future.figures.surroundings import lighting

    hand(explored(mutant_future, "Cellar"), "torches-8")
    assert lighting(mutant_future.world()) == "dark"
    mutant_future.do("switch", item="Torches")
    mutant_future.do("ruin-turn")
    assert screen(mutant_future).gauges[1].value == "5 turns"
    mutant_future.do("leave-ruin")
    assert lighting(mutant_future.world()) == "open"


def test_each_seat_gets_its_own_screen(campaign, player):
    explored(campaign, "Lobby", Lobby={"clue": "A ring.", "hazard": FLOOR})
    gm, phone, shared = (screen(campaign, seat) for seat in (GM, player, SCREEN))
    assert [kind for kind, _ in gm.secrets] == ["Hazard", "Clue", "Secret"] and not (phone.secrets or shared.secrets)
    assert (
        [each.label for each in gm.now] == [each.label for each in phone.now] == ["Look closer", "Search, and risk it"]
    )
    assert [(it.name, it.leads) for it in gm.exits] == [("East door", "2. Hall"), ("West door", "The outside")]
    assert [(it.name, it.leads) for it in phone.exits] == [("East door", "Unexplored"), ("West door", "Outside")]
    assert [it.text for it in gm.map.marks if it.kind.startswith("room")] == ["1", "2", "3", "4", "5"]
    assert {it.text for it in shared.map.marks} == {"A", "B"} and not (shared.now or shared.exits)
    assert shared.text == "Dust lies thick in the lobby." and campaign.world().party(Character)
