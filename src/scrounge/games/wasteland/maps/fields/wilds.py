"""Open country of each terrain, and the stretch of it that lies before a far-off field."""

from itertools import pairwise
from math import cos, hypot, sin, tau
from random import Random

from scrounge.games.wasteland.maps.features import Square
from scrounge.games.wasteland.maps.fields.outdoors import SCRAP, shelter
from scrounge.games.wasteland.maps.fields.sketch import EVERYWHERE, HEIGHT, WIDTH, Sketch, around, box
from scrounge.games.wasteland.maps.records import Soil

_GROWTH: dict[Soil, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "grass": (("tree", "dead-tree", "rock", "log"), ("tuft", "tuft", "bush")),
    "sand": (("cactus", "cactus", "rock", "boulder"), ("dune", "stones", "tuft")),
    "mud": (("tree", "dead-tree", "dead-tree", "log"), ("reeds", "reeds", "tuft", "moss")),
    "scree": (("pine", "boulder", "rock", "rock"), ("stones", "stones", "crack", "tuft")),
    "ash": (("slag", "slag", "girder", "rubble", "dead-tree"), ("crack", "stain", "stones")),
    "concrete": (("rubble", "rubble", "girder", "car", "skip"), ("crack", "papers", "stones", "tuft")),
    "dust": (("rock", "rock", "boulder", "dead-tree"), ("tuft", "tuft", "stones", "bush")),
}
"""What stands on each soil, and what lies on it."""


def _open(rng: Random, soil: Soil) -> Sketch:
    return Sketch(rng, soil, (4, rng.randint(8, 13)), (WIDTH - 6, rng.randint(8, 13)))


def _overgrow(field: Sketch, standing: int, rough: int = 3) -> Sketch:
    stands, lies = _GROWTH[field.soil]
    dry = field.apart_from("water", "road")
    for _ in range(rough):
        field.litter(lies, 3, field.blot("rough", field.rng.randint(6, 14), dry))
    field.stand(stands, standing, dry, askew=40)
    field.litter(lies, 50, dry)
    field.litter(("bones",), 1, dry)
    return field


def plains(rng: Random) -> Sketch:
    """Long grass, and what is left of a farm's fence and crops."""
    field = _open(rng, "grass")
    x, gate = rng.randint(13, 17), rng.randint(8, 12)
    for y in range(1, HEIGHT, 2):
        if abs(y - gate) > 1 and rng.random() < 0.85:
            field.put("fence", x, y, 90 + rng.uniform(-3, 3))
    field.taken.update(box(x - 1, 0, x + 1, HEIGHT))
    top = rng.choice((1, HEIGHT - 6))
    for across, down in ((across, down) for across in (3, 5, 7, 9) for down in (0.5, 2.5, 4.5)):
        if rng.random() < 0.8:
            field.put("crops", x + across, top + down)
    shelter(field, ("log", "rock", "tires"))
    field.stand(("pickup", "van"), 1, box(8, 3, 22, HEIGHT - 3), askew=40)
    return _overgrow(field, 7, rough=6)


def desert(rng: Random) -> Sketch:
    """A dry wash between banks."""
    field = _open(rng, "sand")
    bed = _wander(rng, rng.randint(12, 16), HEIGHT, 10, 18)
    field.patches["rough"].update(square for y, x in enumerate(bed) for square in box(x, y, x + 2, y + 1))
    field.litter(("stones",), 12, sorted(field.patches["rough"]))
    shelter(field, ("rock", "rock", "boulder"))
    field.stand(("car", "bus", "van"), 1, EVERYWHERE, askew=40)
    field.litter(("bones",), 3, EVERYWHERE)
    return _overgrow(field, 15, rough=1)


def swamp(rng: Random) -> Sketch:
    field = _open(rng, "mud")
    shelter(field, ("log", "log", "rock"))
    for _ in range(9):
        field.litter(("reeds",), 4, field.blot("water", rng.randint(14, 36), _clear(field)))
    field.blot("poison", 4, _clear(field))
    x, y = rng.choice(sorted(field.patches["water"] & set(box(3, 3, WIDTH - 3, HEIGHT - 3))) or [field.foes])
    field.taken -= set(around((x, y), 2)) & field.patches["water"]
    field.put("boat", x + 0.5, y + 0.5, rng.randrange(360))
    return _overgrow(field, 18, rough=4)


def hills(rng: Random) -> Sketch:
    """The foes have the high ground, behind two ledges."""
    field = _open(rng, "grass")
    x, y = field.foes
    for radius in (5.5, 11):
        angles = [tau * (0.27 + step / 26) for step in range(13)]
        points = [(x + 2 + (radius + rng.uniform(-0.5, 0.5)) * cos(it), y + radius * sin(it)) for it in angles]
        for at, (one, other) in enumerate(pairwise(points)):
            if at % 4 != rng.choice((1, 2)) and all(0 < b < HEIGHT for _, b in (one, other)):
                slope = around((int(one[0]) - 1, int(one[1])), 1)
                field.patches["rough"].update(set(slope) - set(around(field.party, 1)))
                field.put("rock", *one, rng.randrange(360), rng.uniform(0.9, 1.3))
                field.put("stones", *other, rng.randrange(360))
    shelter(field, ("rock", "boulder"))
    field.stand(("boulder",), 4, EVERYWHERE, askew=40)
    return _overgrow(field, 10, rough=0)


def mountains(rng: Random) -> Sketch:
    """A pass between cliffs, which narrows in the middle."""
    field = _open(rng, "scree")
    for edge, inward in ((0, 1), (HEIGHT, -1)):
        ends = range(0, WIDTH + 1, 2)
        depths = [round(7 * sin(x / WIDTH * tau / 2) ** 2 + rng.uniform(0, 1.2) * (0 < x < WIDTH), 1) for x in ends]
        for (x1, one), (x2, other) in pairwise(zip(ends, depths, strict=True)):
            field.wall(x1, edge + inward * one, x2, edge + inward * other)
            for x, deep in ((x1, 0.75 * one + 0.25 * other), (x1 + 1, 0.25 * one + 0.75 * other)):
                rows = [edge + inward * each - (inward < 0) for each in range(round(deep) + 2)]
                field.crags.update((x, y) for y in rows[:-2])
                field.taken.update((x, y) for y in rows)
                field.patches["rough"].update((x, y) for y in rows[-2:-1])
    shelter(field, ("rock", "boulder"))
    field.stand(("rock",), 3, box(11, 8, 19, 14), askew=40)
    return _overgrow(field, 14, rough=2)


def crater(rng: Random) -> Sketch:
    """A bowl of glass and ash, with something still hot at the bottom."""
    field = _open(rng, "ash")
    x, y, radius = rng.randint(14, 15), rng.randint(9, 12), rng.uniform(6, 7)
    for square in EVERYWHERE:
        far = hypot(square[0] - x, square[1] - y) + rng.uniform(-0.4, 0.4)
        if far < 2.2:
            field.patches["water" if far < 1.3 else "radiation"].add(square)
            field.taken.add(square)
        elif abs(far - radius) < 0.9:
            field.patches["rough"].add(square)
    shelter(field, ("slag", "rubble", "girder"))
    field.stand(("slag", "rubble"), 10, sorted(field.patches["rough"]), askew=40)
    field.blot("radiation", 4, _clear(field))
    field.stand(("car", "bus"), 1, EVERYWHERE, askew=44)
    return _overgrow(field, 10, rough=0)


def ruins(rng: Random) -> Sketch:
    """The stumps of buildings, with no roof left on any."""
    field = _open(rng, "concrete")
    for left, top in ((8, 1), (17, 1), (7, 14), (16, 15), (12, 8), (24, 16), (0, 0)):
        left, wide, deep = left + rng.randint(0, 1), rng.randint(4, 5), rng.randint(4, 5)
        corners = [(left, top), (left + wide, top), (left + wide, top + deep), (left, top + deep)]
        fallen = rng.randrange(4)
        for at, ((x1, y1), (x2, y2)) in enumerate(pairwise([*corners, corners[0]])):
            dx, dy, long = (x2 > x1) - (x2 < x1), (y2 > y1) - (y2 < y1), rng.randint(2, 4)
            if at == fallen:
                field.patches["rough"].update(heap := around(((x1 + x2) // 2, (y1 + y2) // 2), 1))
                field.litter(("stones",), 4, heap)
            else:
                field.wall(x1, y1, x1 + dx * long, y1 + dy * long, rng.choice(("wall", "wall", "wall", "low cover")))
        inside = set(box(left + 1, top + 1, left + wide - 1, top + deep - 1))
        field.taken.update(set(box(left - 1, top - 1, left + wide + 1, top + deep + 1)) - inside)
        field.paving.update(box(left, top, left + wide, top + deep))
        field.stand(("rubble", "cabinet", "stove", "tub", "desk"), 1, sorted(inside), askew=20)
    shelter(field, ("rubble", "car", "barrier"))
    return _overgrow(field, 12, rough=2)


def shore(rng: Random) -> Sketch:
    """A beach, with a jetty and boats drawn up."""
    field = _open(rng, "sand")
    tide = _wander(rng, 17, WIDTH, 16, 19)
    x = rng.randint(13, 17)
    field.paving.update(jetty := box(x, 14, x + 2, HEIGHT - 1))
    field.patches["water"].update({each for x, y in enumerate(tide) for each in box(x, y, x + 1, HEIGHT)} - set(jetty))
    field.stand(("boat",), 3, box(3, 14, WIDTH - 3, 17), (90, 270), askew=30)
    field.taken |= field.patches["water"] | set(jetty)
    shelter(field, ("log", "rock"))
    field.stand(("log", "rock", "boulder", *SCRAP), 12, field.apart_from("water"), askew=40)
    field.litter(("reeds", "stones"), 18, [(x, y - 1) for x, y in enumerate(tide)])
    for _ in range(3):
        field.litter(("tuft", "bush"), 5, field.blot("rough", rng.randint(8, 16), box(0, 0, WIDTH, 7)))
    field.litter(("dune", "stones", "tuft"), 26, box(0, 0, WIDTH, 14))
    return field


def approach(to: Sketch) -> Sketch:
    """More of the same country, where any road or water at a field's near edge runs on."""
    rng = to.rng
    field = Sketch(rng, to.soil, to.party, to.party)
    for kind in ("road", "water"):
        rows = sorted(y for x, y in to.patches[kind] if not x)
        field.patches[kind].update(square for y in rows for square in box(0, y, WIDTH, y + 1))
        for x in range(1, WIDTH, 2) if rows and kind == "road" else ():
            field.put("lane", x, (rows[0] + rows[-1] + 1) / 2, rng.uniform(-2, 2))
    field.taken |= field.patches["water"]
    if road := sorted(field.patches["road"]):
        field.stand(("car", "pickup", "van", "barrier"), 4, road, (0, 180), askew=20)
        field.litter(("crack", "stain"), 16, road)
    for _ in range(5 * (to.soil == "mud")):
        field.blot("water", rng.randint(12, 30), _clear(field))
    return _overgrow(field, max(12, sum("tree" in prop.kind for prop in to.props)))


def _clear(field: Sketch) -> list[Square]:
    return [each for each in EVERYWHERE if each not in field.taken]


def _wander(rng: Random, start: int, steps: int, low: int, high: int) -> list[int]:
    places = [start]
    while len(places) < steps:
        places.append(min(high, max(low, places[-1] + rng.choice((-1, 0, 0, 0, 1)))))
    return places
