"""Whatever the party has not found in a ruin changes no byte that a player or the shared screen can get."""

import shutil
from functools import cache
from random import Random

import pytest
from msgspec import structs

from scrounge import Seat, new_campaign, open_campaign
from scrounge.dice import source
from scrounge.games.wasteland.maps.features import Prop
from scrounge.games.wasteland.region.sites import Hazard
from scrounge.games.wasteland.sites.room import Door, Room
from scrounge.kit.records import Character
from tests.games.wasteland.exploring.clinic import TORCH, build, plan, rats
from tests.web.test_secrets import refusal_of

HERO = {"phoenix": "ada.toml", "mutant-future": "bramble.toml"}
SIGN = "The carpet sags."
AT_A_DOOR = ("go", "listen-at", "force-way", "pick-lock")
IN_A_ROOM = ("search-room", "look-closer", "make-safe", "talk-to-them", "take-finds")


def other_cellar():
    drawn = plan(cellar="Morgue")
    ground, cellar = drawn.floors
    return structs.replace(drawn, floors=(ground, structs.replace(cellar, props=(Prop("crate", 8, 4),))))


SECRETS = {
    "unentered rooms and floors": lambda campaign: {
        "drawn": other_cellar(),
        "Ward": {"name": "Theatre", "text": "Blood.", "hazard": Hazard(name="gas", sign="A smell.", kind="poison")},
        "Vault": {"door": Door(text="a blast door", strength=3), "inhabitants": rats(campaign)},
        "Cellar": {"name": "Morgue", "inhabitants": rats(campaign, 5)},
    },
    "a secret door": lambda campaign: {"drawn": plan(secret=False)},
    "what is in the rooms entered": lambda campaign: {
        "Lobby": {"clue": "A ring.", "holds": [TORCH[campaign.game.id]], "cache": True, "notes": "Mine."},
        "Hall": {"hazard": Hazard(name="a deadfall", sign=SIGN, kind="trap", strength=5)},
        "Ward": {"inhabitants": rats(campaign)},
    },
    "an ambush": lambda campaign: {"Lobby": {"inhabitants": rats(campaign, hidden=True, mood="friendly")}},
}


@pytest.fixture(autouse=True)
def visible_dice_fixed(monkeypatch):
    monkeypatch.setattr(source, "Random", lambda seed: Random(seed or 1))


@pytest.fixture(scope="module")
def before_the_ruin(tmp_path_factory, samples):
    @cache
    def made(game):
        with new_campaign(path := tmp_path_factory.mktemp("clinic") / "clinic.scrounge", game) as campaign:
            campaign.do("add", files=[samples / "characters" / HERO[game]])
        return path

    return made


def staged(path, secret):
    """The party has come through the lobby into the hall, where there is a warning sign."""
    with open_campaign(path) as campaign:
        rooms = SECRETS[secret](campaign) if secret else {}
        build(campaign, **{"Hall": {"hazard": Hazard(name="a rotten floor", sign=SIGN)}} | rooms)
        campaign.do("explore", site="Mercy")
        campaign.do("go", way="A")
        campaign.do("go", way="B")
    return path


def everything(table):
    campaign, player, sent = table.service.table.campaign, table.player(0), {}
    seat = Seat(role="player", name="Pat", characters=(campaign.world().party(Character)[0].id,))
    rooms = sorted(campaign.world().all(Room), key=lambda room: room.number)
    pages = ["fight", "log", "sites", rooms[0].site, *(room.id for room in rooms)]
    for client, door, wanted in ((player, "player", pages), (table.screen(), "screen", ["screen"])):
        for at, page in enumerate(wanted):
            sent[door, at] = client.get(f"/{door}/{page}").text, client.get(f"/api/{page}").text
    assert "Dust lies thick in the hall." in sent["player", 0][0] and SIGN in sent["screen", 0][0]
    orders = [(verb, {"way": key}) for verb in AT_A_DOOR for key in "ABCDEF"] + [(verb, {}) for verb in IN_A_ROOM]
    orders += [("enter", {"room": name}) for name in ("Lobby", "Ward", "Theatre", "Closet", "3", rooms[2].id)]
    for verb, fields in orders:
        refusal = str(refusal_of(campaign, seat, verb, fields, ()))
        sent[verb, str(fields).replace(rooms[2].id, "")] = refusal.replace(rooms[2].id, "")
    for verb, fields in (("search-room", {}), ("look-closer", {}), ("listen-at", {"way": "C"})):
        sent[verb, "odds"] = player.post(f"/api/odds/{verb}", json={"fields": fields}).text
    return sent


_WITHOUT = {}


@pytest.mark.parametrize("secret", SECRETS)
def test_what_is_not_found_changes_no_byte(serve, game, before_the_ruin, tmp_path, unhurried, secret):
    def sent_with(secret):
        path = shutil.copy(before_the_ruin(game), tmp_path / f"{len(secret)}.scrounge")
        return everything(serve(path=staged(path, secret)))

    if game not in _WITHOUT:
        _WITHOUT[game] = sent_with("")
    for request, answer in sent_with(secret).items():
        assert answer == _WITHOUT[game][request], request


def test_a_result_points_to_the_fight_only_when_there_is_one(serve, game, before_the_ruin, tmp_path):
    table = serve(path=staged(shutil.copy(before_the_ruin(game), tmp_path / "quiet.scrounge"), ""))
    reply = table.gm.post("/gm/do/ruin-turn", json={"fields": {}})
    assert "Turn 2" in reply.text and "Go to the fight" not in reply.text
