"""What players know of those whom they meet, what talk gives, and what follows a fight."""

import re
from contextlib import suppress

import pytest

from scrounge import Refusal
from scrounge.games.wasteland.exploring import choices, exits, faced
from scrounge.games.wasteland.exploring.company import change_company
from scrounge.games.wasteland.exploring.records import Way
from scrounge.games.wasteland.foes.on_table import foes
from scrounge.games.wasteland.foes.prepared import Group
from scrounge.games.wasteland.maps.view import face
from scrounge.games.wasteland.sites.room import Inhabitants
from scrounge.kit.pages import happening
from scrounge.kit.records import Owed
from scrounge.kit.seats import GM, SCREEN
from tests.games.wasteland.exploring.clinic import FLOOR, TORCH, delve, explored, hero, rats, room, staged, told
from tests.games.wasteland.table import seat_of

FOLK = {"phoenix": ("diner-cannibal", "Diner cannibal"), "mutant-future": ("organ-grinder", "Organ grinder")}


def met(campaign, count=2, stance="neutral", **rooms):
    them = Inhabitants(groups=(Group(FOLK[campaign.game.id][0], count),), doing="A table is laid.", wants="A guest.")
    explored(campaign, "Hall", Hall={"inhabitants": them}, **rooms)
    staged(campaign, lambda scene: change_company(scene, delve(campaign).companies[0], stance=stance))
    return FOLK[campaign.game.id][1]


def card(campaign, seat=GM):
    return next(faced.faced(campaign.world(seat)))


def all_that_is_seen(campaign, seat):
    seen = [campaign.page("fight", seat), *(entry.lines for entry in campaign.heard(seat))]
    for each in foes(campaign.world(seat)):
        with suppress(Refusal):
            seen.append(campaign.page(each.id, seat))
    return str(seen)


@pytest.mark.parametrize("verb", ["fight-them", "start-fight", "name-them"])
def test_players_get_no_name_until_a_fight_starts_or_the_gm_tells(campaign, player, verb):
    name = met(campaign, stance="hostile")
    campaign.do("talk-to-them", seed=1)
    assert not re.findall(f".{{0,150}}{name}", all_that_is_seen(campaign, player), re.IGNORECASE)
    assert (card(campaign, player).who, card(campaign).who) == ("2 strangers", f"2 × {name}")
    campaign.do(verb)
    assert [each.name for each in foes(campaign.world(player))] == [f"{name} 1", f"{name} 2"]


@pytest.mark.parametrize("seed", range(3))
def test_visitors_come_with_their_look_and_no_name(campaign, player, seed):
    explored(campaign, "Ward").do("visitors", seed=seed)
    if any(each.hidden for each in foes(campaign.world())):
        campaign.do("appear")
    kind = foes(campaign.world())[0].foe
    assert kind.look in card(campaign, player).doing
    assert kind.name not in all_that_is_seen(campaign, player).replace(kind.look, "")


def test_one_is_not_they_and_the_gm_is_told_what_is_wanted(campaign):
    met(campaign, 1, "helpful")
    assert card(campaign).manner == "The stranger is glad of company"
    assert card(campaign).secrets.endswith("Wants: A guest.")
    assert face(campaign.world(SCREEN), foes(campaign.world(SCREEN))[0]).side == "npc"
    campaign.do("fight-them")
    assert face(campaign.world(SCREEN), foes(campaign.world(SCREEN))[0]).side == "foe"


def test_the_friendly_tell_what_they_know_and_trade(campaign, player):
    met(campaign, stance="friendly", Ward={"hazard": FLOOR}, Cellar={"clue": "A ring."})
    campaign.do("talk-to-them", seat=player)
    assert list(card(campaign, player).told) == [
        "They warn of a rotten floor, in the ward, just beyond the east door (D).",
        "They know of the south hidden door (E), back in the lobby.",
    ]
    assert room(campaign, "Ward").hazard.noticed
    campaign.do("talk-to-them", seat=player)
    assert card(campaign, player).told[2].endswith("in the cellar, just beyond the stairs down (C): A ring.")
    assert not card(campaign, player).buttons
    trader = campaign.do("trade-with-them").facts["id"]
    assert campaign.world(player).record(trader)
    campaign.do("go", way="stairs")
    assert not campaign.world(player).record(trader)


def test_beasts_tell_nothing_and_do_not_trade(campaign):
    explored(campaign, "Hall", Hall={"inhabitants": rats(campaign, mood="friendly")}).do("talk-to-them")
    assert not card(campaign).told
    with pytest.raises(Refusal, match="Nobody here will trade"):
        campaign.do("trade-with-them")


@pytest.mark.parametrize("how", ["surrender", "flee"])
def test_a_fight_that_is_broken_off_asks_what_becomes_of_them(campaign, how):
    met(campaign, stance="hostile")
    campaign.do("fight-them")
    campaign.do("end-fight")
    assert (card(campaign).doing, card(campaign).manner) == ("", "The fight has broken off")
    assert [each.label for each in card(campaign).buttons][:3] == ["They give in", "They flee", "Fight on"]
    campaign.do("they-yield", how=how)
    assert how == "flee" or campaign.do("talk-to-them").facts["told"]
    campaign.do("leave-ruin")
    assert [room(campaign, "Hall").inhabitants.doing for _ in room(campaign, "Hall").waiting] == [""] * (how != "flee")


def test_leaving_puts_the_last_fight_behind(campaign, player):
    met(campaign, Lobby={"holds": [TORCH[campaign.game.id]]})
    campaign.do("fight-them")
    for each in foes(campaign.world()):
        campaign.do("dies", who=each.id)
    campaign.do("end-fight")
    campaign.do("go", way="stairs", seat=player)
    campaign.do("enter", room="Lobby")
    assert not [each for each in campaign.world().all(Owed) if "asks for time" in each.name]
    campaign.do("search-room")
    campaign.do("leave-ruin")
    assert "Nobody has claimed" in told(campaign, SCREEN)
    assert all(happening(campaign.world(seat))[1] != "fight" for seat in (GM, player))


def test_a_player_is_told_that_a_door_takes_only_their_own(phoenix):
    phoenix.do("generate", seed=1)
    seat = seat_of(phoenix, hero(explored(phoenix)).id)
    assert "A door takes only" in choices.going_alone(phoenix.world(seat))
    assert "goes ahead of the others" in phoenix.do("go", way="A", seat=seat).headline


def test_doors_in_one_wall_are_told_apart():
    ways = [Way(key="A", name="South door", kind="door", room="", level=0, at=(x, 4)) for x in (9, 1, 5)]
    names = [exits._told_apart(way, ways) for way in ways]
    assert names == ["South door, east end", "South door, west end", "South door, 2nd from the west"]


@pytest.mark.parametrize("same", [True, False])
def test_more_of_a_kind_that_was_fought_are_known_in_the_next_room(campaign, player, same):
    more = Inhabitants(groups=(Group(FOLK[campaign.game.id][0], 1),)) if same else rats(campaign, 1)
    name = met(campaign, stance="hostile", Cellar={"inhabitants": more})
    campaign.do("fight-them")
    for each in foes(campaign.world()):
        campaign.do("dies", who=each.id)
    campaign.do("end-fight")
    campaign.do("wrap-up")
    campaign.do("enter", room="Cellar")
    assert card(campaign, player).who == (name if same else "A creature")
    assert told(campaign, player).count(card(campaign).doing) == 1 or not same
