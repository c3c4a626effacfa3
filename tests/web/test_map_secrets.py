"""Whatever the party has not seen of a map changes no byte that a player or the shared screen can get."""

import base64
import re
import shutil
from functools import cache
from random import Random

import pytest
from PIL import Image

from scrounge import Seat, new_campaign, open_campaign
from scrounge.dice import source
from scrounge.games.wasteland.combat.fight import Fight
from scrounge.games.wasteland.maps.records import Map
from scrounge.kit.records import Character
from tests.games.wasteland.maps.plans import saved, two_rooms
from tests.web.test_secrets import refusal_of

HERO = {"phoenix": "ada.toml", "mutant-future": "bramble.toml"}
SQUARES = [(1, 1), (2, 3), (5, 5), (6, 5), (7, 3), (9, 3), (9, 6)]


def cellar(mark="green"):
    """The mark lies in the far room."""
    picture = Image.new("RGB", (12 * 64, 8 * 64), "green")
    picture.paste(mark, (10 * 64, 0, 12 * 64, 2 * 64))
    return two_rooms(image=base64.b64encode(saved(picture)).decode())


def drawn(kind, *ends, **more):
    return lambda do: do("draw", dict(zip(("x1", "y1", "x2", "y2"), ends, strict=False)), kind=kind, **more)


def hidden_at(x, y):
    return lambda do: [do("quick-foe", name="Lurker", hidden=True), do("place", who="Lurker", x=x, y=y)]


SECRETS = {
    "pixels": lambda do: None,
    "walls, doors and ground": lambda do: [
        each(do)
        for each in (
            drawn("wall", 6, 5.5, 12, 5.5),
            drawn("door", 8, 3, 8, 4),
            drawn("fire", 7, 3),
            drawn("smoke", 10, 6),
            lambda do: do("swing-door", how="open", x=8, y=3.5),
        )
    ],
    "a secret door, a lock and a trap": lambda do: [
        each(do)
        for each in (drawn("secret door", 6, 5, 6, 6), drawn("locked door", 6, 3, 6, 4), drawn("pit", 1, 1, trap=True))
    ],
    "a hidden foe in plain view": hidden_at(2, 3),
    "where an unseen foe stands": lambda do: do("place", who="Bandit", x=7, y=6),
    "its name, and another map": lambda do: [
        do("edit", what="cellar", field="name", value="Lurker's lair"),
        do("field", kind="camp", later=True),
    ],
}


@pytest.fixture(autouse=True)
def visible_dice_fixed(monkeypatch):
    monkeypatch.setattr(source, "Random", lambda seed: Random(seed or 1))


@pytest.fixture(scope="module")
def before_the_map(tmp_path_factory, samples):
    @cache
    def made(game):
        with new_campaign(path := tmp_path_factory.mktemp("cellar") / "cellar.scrounge", game) as campaign:
            campaign.do("add", files=[samples / "characters" / HERO[game]])
            campaign.do("quick-foe", name="Bandit", seed=1)
            campaign.do("quick-foe", name="Sentry", seed=1)
        return path

    return made


def staged(path, secret):
    """It is the player's turn, by the door, with one foe in the room and one beyond it."""
    with open_campaign(path) as campaign:
        hero = campaign.world().party(Character)[0].id
        campaign.do("map", file=cellar("red" if secret == "pixels" else "green"))
        for who, x, y in ((hero, 5, 3), ("Sentry", 1, 6), ("Bandit", 9, 3)):
            campaign.do("place", who=who, x=x, y=y)
        campaign.do("start-fight", surprise="nobody", seed=1)
        while campaign.world().one(Fight).acting != hero:
            campaign.do("next", seed=1)
        SECRETS.get(secret, lambda do: None)(campaign.do)
    return path


def everything(table):
    campaign, player, sent = table.service.table.campaign, table.player(0), {}
    who, whole = player.characters[0], campaign.world().all(Map)[0]
    for client, door, page in ((player, "player", "fight"), (table.screen(), "screen", "screen")):
        html = sent[door] = client.get(f"/{door}/{page}").raise_for_status().text
        sent[door, "data"] = client.get(f"/api/{page}").text
        guesses = [f"pictures/{whole.id}/1-0-whole", *re.findall('data-tile="(.*?)"', html)]
        for tile in guesses:
            sent[door, tile] = [client.get(f"/{door}/{tile}-{shrink}").content for shrink in (1, 4)]
        sent[door, "whole"] = [client.get(f"/{door}/pictures/{hash}").content for hash in whole.pictures()]
        assert len(guesses) > 1

    def ask(route, verb, **fields):
        sent[verb, str(fields)] = player.post(f"/api/{route}/{verb}", json={"fields": {"who": who, **fields}}).text

    def try_out(verb, **fields):
        seat = Seat(role="player", name="Pat", characters=(who,))
        sent[verb, str(fields), "refusal"] = refusal_of(campaign, seat, verb, fields, ())

    ask("facts", "reach")
    for x, y in SQUARES:
        ask("facts", "chances", x=x, y=y)
        ask("facts", "caught", x=x, y=y, metres=5)
        try_out("walk", who=who, x=x, y=y)
        try_out("swing-door", how="open", x=x + 0.5, y=y + 0.5)
    for target in ("Bandit", "Sentry", "Lurker"):
        ask("facts", "sight", target=target)
        ask("odds", "attack", target=[target])
        for verb in ("close-in", "attack"):
            try_out(verb, who=who, target=target)
    return sent


_WITHOUT = {}


@pytest.mark.parametrize("secret", SECRETS)
def test_what_is_unseen_changes_no_byte(serve, game, before_the_map, tmp_path, unhurried, secret):
    def sent_with(secret):
        return everything(
            serve(path=staged(shutil.copy(before_the_map(game), tmp_path / f"{len(secret)}.scrounge"), secret))
        )

    if game not in _WITHOUT:
        _WITHOUT[game] = sent_with("")
    sent = sent_with(secret)
    assert sent.keys() == _WITHOUT[game].keys()
    for request, answer in sent.items():
        assert answer == _WITHOUT[game][request], request
