"""Whatever the party has not seen or heard of in the region changes no byte that a player or the screen can get."""

import re
import shutil
from functools import cache
from random import Random

import pytest

from scrounge import Seat, new_campaign, open_campaign
from scrounge.dice import source
from scrounge.games.wasteland.atlas.records import Underlay
from scrounge.games.wasteland.people.records import Faction, Settlement
from scrounge.games.wasteland.region.sites import Site
from scrounge.kit.records import Character
from tests.games.wasteland.atlas.land import VALLEY, laid, picture, tile_names
from tests.web.test_secrets import refusal_of

HEROES = {"phoenix": "ada.toml", "mutant-future": "bramble.toml"}
HEXES = ["0303", "0304", "0305", "0505", "0907", "1201", "1309"]
"""The party's own, seen, just out of sight, heard of, far off, water, and off the map."""
KNOWN = (
    Settlement(id="settlement.far", name="Millrace", hex="0505", hidden=False),
    Faction(id="faction.toll", name="Tollmen", hidden=False, land=("0304",), known_land=("0304",)),
)


def painted(*strokes):
    return lambda campaign: [campaign.do("paint", brush=brush, hexes=hexes) for brush, *hexes in strokes]


def put(*records):
    return lambda campaign: laid(campaign, None, *records)


def others_pin(campaign):
    other = Seat(role="player", characters=(campaign.world().party(Character)[1].id,))
    campaign.do("pin", hex="0304", text="Lurker", seat=other)


SECRETS = {
    "unseen land": painted(
        ("sea", "0305", "0105"),
        ("mountains", "0505", "0504"),
        ("river", "0501", "0508"),
        ("broken-highway", "0601", "0907"),
        ("deadly-fallout", "0404", "0907"),
    ),
    "unseen names": lambda campaign: campaign.do("name-hex", hex="0305", name="Lurk", town="Ely", population=90_000),
    "places unheard of, in sight and out of it": put(
        *(Site(name="Lurker", kind="factory", danger="risky", hex=hex) for hex in ("0303", "0304", "0505", "0907")),
        Settlement(name="Lurkerton", hex="0304"),
    ),
    "factions and their unseen land": put(
        Faction(id="faction.a", name="Lurkers", land=("0303", "0505")),
        Faction(id="faction.toll", name="Tollmen", hidden=False, land=("0304", "0305"), known_land=("0304",)),
    ),
    "others' pins": lambda campaign: [campaign.do("pin", hex="0303", text="Lurker"), others_pin(campaign)],
}


@pytest.fixture(autouse=True)
def visible_dice_fixed(monkeypatch):
    monkeypatch.setattr(source, "Random", lambda seed: Random(seed or 1))


@pytest.fixture(scope="module")
def in_the_valley(tmp_path_factory, samples):
    @cache
    def made(game):
        with new_campaign(path := tmp_path_factory.mktemp("valley") / "valley.scrounge", game) as campaign:
            campaign.do("add", files=[samples / "characters" / HEROES[game]], seed=1)
            campaign.do("generate", seed=1)
            laid(campaign, VALLEY, *KNOWN)
        return path

    return made


def everything(table):
    campaign, player, sent = table.service.table.campaign, table.player(0), {}
    for client, door, page in ((player, "player", "region"), (table.screen(), "screen", "screen")):
        html = sent[door] = client.get(f"/{door}/{page}").raise_for_status().text
        sent[door, "data"] = client.get(f"/api/{page}").text
        named = " ".join(re.findall('data-tiles="(.*?)"', html)).split()
        assert any(name.startswith("land") for name in named)
        for tile in [*(f"pictures/region/{name}" for name in named), *re.findall('data-tile="(.*?)"', html)]:
            sent[door, tile] = client.get(f"/{door}/{tile}{'-1' * ('underlay' in tile)}").raise_for_status().content
        gms = [f"region/{name}" for name in tile_names(campaign).difference(named)]
        gms += [hash for each in campaign.world().all(Underlay) for hash in each.pictures()]
        assert {client.get(f"/{door}/pictures/{each}").status_code for each in gms} == {404}

    for page in [*player.get("/api/", follow_redirects=True).json()["menu"]["pages"], *(each.id for each in KNOWN)]:
        sent["page", page] = player.get(f"/api/{page}").text

    def ask(verb, **fields):
        for door in ("api", "player"):
            sent[door, verb, str(fields)] = player.post(f"/{door}/do/{verb}", json={"fields": fields}).text

    seat = Seat(role="player", name="Pat", characters=tuple(player.characters))
    for verb in ("places", "region-map", "print-region"):
        ask(verb)
    for hex in HEXES:
        ask("hex", hex=hex)
        sent["pin", hex] = refusal_of(campaign, seat, "pin", {"hex": hex, "text": "Here"}, ())
    for verb in ("unpin", "change-pin"):
        sent[verb] = player.post(f"/player/form/{verb}").text
        sent[verb, "guess"] = refusal_of(campaign, seat, "unpin", {"pin": "Lurker"}, ())
    sent["the GM's print for them"] = campaign.ask("print-region", players=True).file
    assert '"data":"JVBER' in sent["api", "print-region", "{}"]
    return sent


@pytest.fixture
def sent_with(serve, in_the_valley, tmp_path, unhurried):
    def sent(game, name, *changes):
        with open_campaign(path := shutil.copy(in_the_valley(game), tmp_path / f"{name}.scrounge")) as campaign:
            for change in changes:
                change(campaign)
        return everything(serve(path=path))

    return sent


def assert_alike(sent, plain):
    assert sent.keys() == plain.keys()
    for request, answer in sent.items():
        assert answer == plain[request], request


def test_what_is_unseen_or_unheard_of_changes_no_byte(sent_with, game):
    assert_alike(sent_with(game, "with", *SECRETS.values()), sent_with(game, "without"))


def test_nor_do_the_unseen_parts_of_a_picture(sent_with):
    def over(*patches):
        return lambda campaign: campaign.do("region-picture", file=picture(1_200, 850, *patches), seed=1)

    marked = over(("red", (600, 100, 1_100, 800)))
    assert_alike(sent_with("phoenix", "with", marked), sent_with("phoenix", "without", over()))
