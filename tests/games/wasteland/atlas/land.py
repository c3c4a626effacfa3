"""Regions for the map's tests, and the map as a seat gets it."""

from io import BytesIO

from PIL import Image

from scrounge.campaign.pictures import part_shown_to
from scrounge.dice.source import TableDice
from scrounge.formats.upload import Upload
from scrounge.games.wasteland.atlas.map_view import region_map
from scrounge.games.wasteland.region.places import arrive, the_region
from scrounge.kit.seats import GM
from tests.games.wasteland.small_region import drawn

VALLEY = drawn(*["......ffMM~~"] * 8, home="0303")


def laid(campaign, region, *records):
    with campaign.writing():
        scene = campaign.scene(campaign.world(), TableDice(seed=1))
        if region:
            arrive(scene, scene.put(region).home)
        for record in records:
            scene.put(record)
        campaign.commit(scene, "stage", {}, {})
    return campaign


def land(campaign):
    return the_region(campaign.world()).hexes


def tile_names(campaign, seat=GM):
    return {name for names in region_map(campaign.world(seat)).layers.values() for name in names}


def fetched(campaign, name, seat=GM, id="region"):
    return part_shown_to(campaign.world(seat), campaign.store, id, name)


def drawing(campaign, layer, seat=GM):
    names = sorted(name for name in tile_names(campaign, seat) if name.startswith(layer))
    return "".join(fetched(campaign, name, seat).decode() for name in names)


def picture(width=1_200, height=850, *patches):
    """Green, with patches of other colours."""
    made = Image.new("RGB", (width, height), "green")
    for colour, box in patches:
        made.paste(colour, box)
    made.save(data := BytesIO(), "PNG")
    return Upload("county.png", data.getvalue())
