"""A bridge over a river, with a toll booth at its far end."""

from random import Random

from scrounge.games.wasteland.maps.features import Lamp
from scrounge.games.wasteland.maps.fields.outdoors import SCRAP
from scrounge.games.wasteland.maps.fields.sketch import HEIGHT, WIDTH, Sketch, box

_TOP, _BOTTOM = 9, 13
_NEAR, _FAR = 11, 19
"""The road's edges, and the ends of the bridge."""


def bridge(rng: Random) -> Sketch:
    field = Sketch(rng, "grass", (5, 11), (_FAR + 3, 11))
    road = box(0, _TOP, WIDTH, _BOTTOM)
    field.patches["road"].update(road)
    _river(field)
    for y in (_TOP, _BOTTOM):
        field.wall(_NEAR, y, _FAR, y, "low cover")
    for x in range(1, WIDTH, 2):
        field.put("lane", x, (_TOP + _BOTTOM) / 2, rng.uniform(-2, 2))
    field.litter(("crack", "crack", "stain"), 16, road)

    field.put("booth", _FAR + 3, _TOP - 0.5)
    field.lamps.append(Lamp((_FAR + 2, _TOP), 10))
    field.put("barrier", _FAR + 1.5, _TOP + 1, 90)
    field.put("pickup", _FAR + 1.5, _BOTTOM, 90 + rng.uniform(-8, 8))
    field.put("sandbags", _FAR + 0.5, _TOP - 2.5, 90)
    field.put("sandbags", _FAR + 0.5, _BOTTOM + 3.5, 90)
    field.put("tent", _FAR + 7, _TOP - 3, rng.uniform(-15, 15))
    field.put("bedroll", _FAR + 5, _TOP - 4, rng.uniform(60, 120))
    field.put("car", rng.randint(_NEAR + 3, _FAR - 3), rng.choice((_TOP + 0.6, _BOTTOM - 0.6)), rng.uniform(-9, 9))
    field.put("car", _NEAR - 2.5, _TOP, 90 + rng.uniform(-14, 14))
    field.put("barrels", _NEAR - 2.5, _BOTTOM - 0.5)
    field.put("sign", _NEAR - 2, _BOTTOM + 1.2, rng.uniform(-20, 20))

    banks = field.apart_from("road", "water")
    field.stand(SCRAP, 3, box(_FAR + 4, _BOTTOM, WIDTH - 2, _BOTTOM + 4), askew=30)
    for _ in range(4):
        field.litter(("bush",), 3, field.blot("rough", rng.randint(5, 9), banks))
    field.stand(("tree", "tree", "dead-tree", "rock", "log"), 14, banks, askew=40)
    field.litter(("tuft", "tuft", "stones"), 50, banks)
    return field


def _river(field: Sketch) -> None:
    """It wanders more, the farther it is from the bridge."""
    for rows in (range(_TOP - 1, -1, -1), range(_BOTTOM, HEIGHT)):
        left, right = _NEAR + 1, _FAR - 1
        for y in rows:
            field.patches["water"].update(box(left, y, right, y + 1))
            left = min(_NEAR + 2, max(_NEAR - 1, left + field.rng.choice((-1, 0, 0, 1))))
            right = min(_FAR, max(_FAR - 2, right + field.rng.choice((-1, 0, 0, 1))))
    field.taken |= field.patches["water"]
