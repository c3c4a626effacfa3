"""A road, a camp and woods."""

from math import cos, degrees, sin, tau
from random import Random

from scrounge.games.wasteland.maps.features import Lamp, Square
from scrounge.games.wasteland.maps.fields.sketch import EVERYWHERE, HEIGHT, WIDTH, Sketch, around, box

SCRAP = ("barrels", "tires", "crate")


def pave(field: Sketch, top: int, bottom: int) -> list[Square]:
    """A road from side to side, with the dust blown over its edges."""
    road, rng = box(0, top, WIDTH, bottom), field.rng
    field.patches["road"].update(road)
    for x in range(1, WIDTH, 2):
        if rng.random() < 0.8:
            field.put("lane", x, (top + bottom) / 2, rng.uniform(-2, 2))
    field.litter(("crack", "crack", "stain"), 22, road)
    for x in range(0, WIDTH, 2):
        for edge in (top, bottom):
            if rng.random() < 0.7:
                field.put("drift", x + rng.random(), edge, rng.choice((0, 180)), rng.uniform(0.6, 1.5))
    return road


def shelter(field: Sketch, kinds: tuple[str, ...]) -> None:
    """Each side starts a step from something to get behind."""
    for (x, y), ahead in ((field.party, 3), (field.foes, -3)):
        field.stand(kinds, 2, box(x + ahead - 1, y - 3, x + ahead + 1, y + 4), (90, 270), askew=14)


def road(rng: Random) -> Sketch:
    top = rng.randint(7, 9)
    field = Sketch(rng, "dust", (4, top + 3), (WIDTH - 6, top + 2))
    paved = pave(field, top, top + 6)
    verges = field.apart_from("road")
    field.stand(("bus", "van"), 1, box(12, top + 1, 18, top + 5), (0, 180), askew=24)
    shelter(field, ("car", "pickup", "barrier"))
    field.stand(("car", "car", "pickup", "van"), 4, box(6, top - 1, WIDTH, top + 7), (0, 180), askew=20)
    field.stand(SCRAP, 3, paved, askew=30)
    for _ in range(3):
        field.litter(("bush",), 3, field.blot("rough", rng.randint(6, 14), verges))
    field.stand(("rock", "rock", "boulder", "dead-tree"), 13, verges, askew=40)
    field.put("sign", rng.randint(8, 20), top - 0.8, rng.uniform(-20, 20))
    field.litter(("tuft", "tuft", "stones", "stones", "bush"), 50, verges)
    field.litter(("bones",), 2, EVERYWHERE)
    return field


def camp(rng: Random) -> Sketch:
    x, y = fire = rng.randint(19, 21), rng.randint(10, 11)
    field = Sketch(rng, "dust", (3, y + rng.randint(-3, 3)), (x - 2, y))
    field.patches["fire"].add(fire)
    field.taken.update(around(fire, 1))
    field.put("campfire", x + 0.5, y + 0.5)
    field.lamps.append(Lamp(fire, 10))
    for turn in (-0.29, -0.1, 0.09, 0.28):
        angle = (turn + rng.uniform(-0.02, 0.02)) * tau
        field.put("tent", round(x + 0.5 + 4.6 * cos(angle)), round(y + 0.5 + 4.6 * sin(angle)), degrees(angle))
    for turn in (0.36, 0.45, 0.55, 0.64):
        angle = turn * tau
        kind = rng.choice(("sandbags", "sandbags", "pickup", "barrier"))
        field.put(kind, x + 0.5 + 7 * cos(angle), y + 0.5 + 7.5 * sin(angle), degrees(angle) + 90)
    for angle in (rng.uniform(-0.3, 0.3) * tau for _ in range(3)):
        field.put("bedroll", x + 0.5 + 2 * cos(angle), y + 0.5 + 2 * sin(angle), degrees(angle) + 90)
    field.stand(SCRAP, 5, around(fire, 7), askew=30)
    wild = [each for each in EVERYWHERE if each not in set(around(fire, 7))]
    shelter(field, ("rock", "log"))
    for _ in range(3):
        field.litter(("bush",), 3, field.blot("rough", rng.randint(6, 12), wild))
    field.stand(("rock", "boulder", "dead-tree", "dead-tree"), 11, wild, askew=40)
    field.litter(("tuft", "stones"), 44, wild)
    field.litter(("bones", "stain", "papers", "stones"), 10, around(fire, 6))
    return field


def woods(rng: Random) -> Sketch:
    field = Sketch(rng, "grass", (4, rng.randint(8, 13)), (WIDTH - 8, rng.randint(7, 14)))
    x = rng.randint(12, 15)
    for y in range(HEIGHT):
        last, x = x, min(17, max(10, x + rng.choice((-1, 0, 0, 1))))
        field.patches["water"].update(box(min(x, last), y, max(x, last) + rng.choice((1, 2)), y + 1))
    field.taken |= field.patches["water"]
    dry = field.apart_from("water")
    shelter(field, ("log", "rock"))
    field.stand(("car", "boulder"), 2, dry, askew=40)
    field.stand(("log", "rock"), 5, dry, askew=35)
    for _ in range(4):
        field.litter(("bush",), 5, field.blot("rough", rng.randint(5, 11), dry))
    field.stand(("tree", "tree", "tree", "dead-tree"), 30, dry, askew=44)
    field.litter(("tuft", "tuft", "tuft", "stones"), 60, dry)
    field.litter(("bones",), 1, dry)
    return field
