"""Campaigns on land that is drawn by hand, where nothing happens by chance unless a test asks for it."""

from scrounge.dice.source import TableDice
from scrounge.games.wasteland.region.places import arrive
from scrounge.games.wasteland.region.records import Hex, Whereabouts
from scrounge.games.wasteland.region.sites import Site
from tests.games.wasteland.small_region import drawn

NORTH, SOUTH, SOUTH_EAST, NORTH_WEST = 0, 3, 2, 5
CHANCES = ("weather_changes", "getting_lost", "road_encounters")


def play(campaign, work):
    with campaign.writing():
        scene = campaign.scene(campaign.world(), TableDice())
        work(scene)
        campaign.commit(scene, "set-up", {}, {})


def lay(campaign, region, *records, on=()):
    def work(scene):
        for record in (region, *records):
            scene.put(record)
        arrive(scene, region.home)

    play(campaign, work)
    for option in CHANCES:
        if option not in on:
            campaign.do("set", option=option, value="no")
    return campaign


def strip(letters, **hexes):
    """One column, from 0101 southward."""
    return drawn(*letters, **hexes)


def highway(length, terrain="plains", **hexes):
    road = {f"h01{row:02}": Hex(terrain=terrain, roads=(NORTH, SOUTH)) for row in range(1, length + 1)}
    return strip("." * length, **road | hexes)


def site(name, hex, **more):
    return Site(name=name, hex=hex, kind="bunker", danger="risky", **more)


def own(campaign, name, count=1, to="stash", **more):
    if campaign.game.id == "phoenix":
        campaign.do("add-item", name=name, to=to, count=count, **more)
    else:
        campaign.do("grant", item=name, to=to, count=count)


def party(campaign, seat=None):
    return (campaign.world(seat) if seat else campaign.world()).one(Whereabouts)


def said(outcome):
    return " ".join(line.text for line in outcome.lines)
