"""Two maps that were played on and put away. Format 1 has none."""

from functools import partial
from io import BytesIO

from PIL import Image

from scrounge import Campaign, Upload


def play(campaign: Campaign) -> None:
    do = partial(campaign.do, seed=1)
    Image.new("RGB", (600, 400), "olive").save(picture := BytesIO(), "PNG")
    do("field", kind="camp", later=True)
    do("map", file=Upload("Yard 12x8.png", picture.getvalue()))
    do("draw", kind="wall", x1=6, y1=0, x2=6, y2=8)
    do("draw", kind="secret door", x1=6, y1=3, x2=6, y2=4)
    do("draw", kind="pit", x1=1, y1=1, trap=True)
    do("draw", kind="smoke", x1=9, y1=6)
    do("place-side", side="party", x=3, y=4)
    do("swing-door", how="open", x=6, y=3.5)
    do("put-map-away")
