"""Real dice, real sites and random play."""

import pytest

from scrounge import Seat
from scrounge.campaign.real_dice import RealDice
from scrounge.campaign.rollers import Roller
from scrounge.campaign.waitlist import Begun
from scrounge.games.wasteland.exploring.records import Delve
from scrounge.games.wasteland.exploring.ruin import the_ruin
from scrounge.games.wasteland.maps.records import the_board
from scrounge.games.wasteland.sites.room import Room
from scrounge.kit.records import Owed
from scrounge.kit.seats import GM, SCREEN
from tests import monkey
from tests.games.wasteland.exploring.clinic import FLOOR, explored, hero, rats, told


def asked(campaign, by, verb, **fields):
    """Each roll with the seat that was asked for it. The dice all show 1."""
    seats = {"pat": Seat(role="player", name="Pat", characters=(hero(campaign).id,)), "gm": GM}
    dice, rolls = RealDice(campaign, {id: Roller(seat, True) for id, seat in seats.items()}), []
    dice.begin(Begun(verb=verb, fields=fields, seat=seats[by], owner=by, real=True))
    while waiting := next(iter(campaign.waitlist.all()), None):
        rolls.append(f"{waiting.asked}: {waiting.wanted}")
        dice.answer(waiting.id, [1] * waiting.wanted.number, waiting.asked, seats[waiting.asked])
    return rolls


def test_real_dice_are_asked_of_whoever_rolls(mutant_future):
    explored(mutant_future, "Ward")
    assert asked(mutant_future, "gm", "force-way", way="east") == ["pat: d6 to force the door"]
    assert asked(mutant_future, "pat", "go", way="east") == []
    assert asked(mutant_future, "pat", "search-room") == ["pat: d6 to find what is hidden"]


def test_real_dice_are_not_asked_for_to_make_up_visitors(campaign):
    explored(campaign, "Hall").do("set", option="ruin_visitors", value="1")
    campaign.do("noise")
    rolls = asked(campaign, "gm", "ruin-turn")
    assert rolls[0] == "gm: d6 for visitors" and len(rolls) <= 5, rolls


def test_a_task_that_waits_for_the_gm_stays_the_players_own(phoenix):
    pat = Seat(role="player", name="Pat", characters=(hero(explored(phoenix, "Lobby")).id,))
    phoenix.do("search-room", seat=pat)
    again = phoenix.page("fight", pat).blocks[0].more[0]
    phoenix.do(again.verb, again.args, seat=pat)
    phoenix.do("choose", owed=phoenix.world().one(Owed).id, option="Allow")
    assert "Ada" in told(phoenix, SCREEN) and "Rook" not in told(phoenix, SCREEN)


@pytest.mark.parametrize("kind", ["bunker", "mall"])
def test_every_room_of_a_real_site_can_be_reached_and_stood_in(campaign, kind):
    site = campaign.do("site", kind=kind, danger="easy", seed=4).facts["id"]
    rooms = [room for room in campaign.world().all(Room) if room.site == site][:12]
    for room in campaign.world().all(Room):
        for what in ("door", "hazard", "inhabitants"):
            if getattr(room, what):
                campaign.do("clear-room", room=room.id, what=what)
    campaign.do("set", option="ruin_visitors", value="0")
    campaign.do("explore", site=site)
    for room in rooms:
        ruin = the_ruin(campaign.world())
        if ruin.routes(campaign.world().one(Delve).room, ruin.is_free).get(room.id):
            assert campaign.do("enter", room=room.id).facts["arrived"]
            token, level = the_board(campaign.world()).token(hero(campaign).id), campaign.world().one(Delve).level
            assert ruin.room_at(level, token.square) == room.id
    assert sum(room.entered for room in campaign.world().all(Room)) >= len(rooms) - 2


def test_nothing_that_is_done_in_a_ruin_crashes(campaign):
    rooms = {"Hall": {"hazard": FLOOR}, "Ward": {"inhabitants": rats(campaign)}}
    with monkey.fixed_luck(1):
        player = monkey.Monkey(explored(campaign, "Lobby", **rooms), 1)
        verbs = [verb for verb, it in campaign.game.commands.items() if ".exploring." in it.__module__]
        for _ in range(60):
            verb = player.random.choice(verbs) if campaign.world().one(Delve) else "explore"
            player._first_to_run(player.filled(player.random.choice(monkey.seats(campaign)), verb) for _ in range(4))
            for seat in (GM, SCREEN):
                campaign.page("screen" if seat is SCREEN else "fight", seat)
