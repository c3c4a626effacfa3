"""A demo in the thick of play. It has its region, and gets a map with a picture and fog, a ruin, and dice waiting."""

from functools import cache
from io import BytesIO
from random import Random
from unittest.mock import patch

from PIL import Image

from scrounge import Campaign, Upload
from scrounge.campaign.real_dice import RealDice
from scrounge.campaign.waitlist import GM_SEAT, Begun
from scrounge.formats import tiles
from scrounge.kit.seats import GM

MAP = "Yard 32x16"
SQUARES = (32, 16)

_cut = cache(tiles.cut)


def noise(size: tuple[int, int], random: Random, grain: int = 1) -> bytes:
    """A PNG that is like no other."""
    small = size[0] // grain, size[1] // grain
    picture = Image.frombytes("RGB", small, random.randbytes(3 * small[0] * small[1]))
    picture.resize(size, Image.Resampling.BILINEAR).save(written := BytesIO(), "PNG", compress_level=1)
    return written.getvalue()


def lay_a_map(campaign: Campaign) -> str:
    """It has two tiles, and players have seen its top row. Gives its id."""
    with patch.object(tiles, "cut", _cut):
        map = campaign.do("map", file=Upload(f"{MAP}.png", noise((1024, 512), Random(1), grain=16))).facts["id"]
    campaign.do("fog", how="reveal", y2=1)
    return map


def on_the_map(campaign: Campaign) -> None:
    """In the dark, so that the fog lifts as the party walks."""
    lay_a_map(campaign)
    campaign.do("map-light", light="dark")
    campaign.do("place-side", side="party", x=4, y=4)


def enter_a_ruin(campaign: Campaign, seed: int) -> None:
    site = campaign.do("site", danger="easy", found=True, seed=seed).facts["id"]
    campaign.do("explore", site=site, anyway=True, seed=seed)
    campaign.do("go", way=campaign.page("fight").blocks[0].exits[0].key, anyway=True, seed=seed)


def leave_dice_waiting(campaign: Campaign, face: int) -> None:
    """The first of three rolls has been given."""
    dice = RealDice(campaign, {})
    begun = Begun(verb="roll", fields={"expression": "1d20+1d12+1d10"}, seat=GM, owner=GM_SEAT, real=True)
    dice.answer(dice.begin(begun).waiting.id, [face], GM_SEAT, GM)
