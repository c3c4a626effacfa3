"""A street of shells, and the inside of a building."""

from itertools import pairwise
from random import Random

from scrounge.games.wasteland.maps.features import WallKind
from scrounge.games.wasteland.maps.fields.outdoors import SCRAP, pave, shelter
from scrounge.games.wasteland.maps.fields.sketch import HEIGHT, WIDTH, Sketch, box

Room = tuple[int, int, int, int]
"""Left, top, right and bottom."""

_NARROWEST = 5
_FURNISHINGS = (
    ("table", "table", "crate"),
    ("bed", "bed", "crate"),
    ("shelves", "shelves", "barrels"),
    ("machine", "barrels", "crate"),
)


def street(rng: Random) -> Sketch:
    field = Sketch(rng, "concrete", (3, 11), (WIDTH - 6, 10))
    paved = pave(field, 8, 14)
    for front, back in ((7, 1), (15, HEIGHT - 1)):
        left = rng.randint(0, 2)
        while left + _NARROWEST <= WIDTH:
            right, rear = (
                min(WIDTH, left + rng.randint(6, 8)),
                back + rng.choice((0, 1)) * (1 if back < front else -1),
            )
            _shell(field, left, right, front, rear)
            left = right + rng.choice((1, 2, 2))
    field.stand(("bus", "van"), 1, box(12, 9, 17, 13), (0, 180), askew=18)
    shelter(field, ("car", "barrier", "skip"))
    field.stand(("car", "pickup", "skip", *SCRAP), 7, box(5, 8, WIDTH, 14), (0, 180), askew=14)
    field.litter(("stones",), 4, field.blot("rough", 7, paved))
    field.litter(("manhole",), 2, paved)
    field.litter(("tuft", "papers", "crack"), 26, field.apart_from("floor", "road"))
    return field


def _shell(field: Sketch, left: int, right: int, front: int, back: int) -> None:
    rng, (top, bottom) = field.rng, sorted((front, back))
    field.room(left, top, right, bottom)
    for x in range(left + 1, right - 1, 2):
        field.wall(x, front, x + 1, front, "window")
    door = left + rng.choice((2, 4)) if right - left > _NARROWEST else left + 2
    field.wall(door, front, door + 1, front, rng.choice(("door", None)))
    side, y = rng.choice((left, right)), rng.randint(top + 1, bottom - 3)
    field.wall(side, y, side, y + 2, None)
    field.patches["rough"].update(rubble := box(side - 1, y, side + 1, y + 2))
    field.litter(("stones",), 4, rubble)
    _furnish(field, (left, top, right, bottom))


def interior(rng: Random) -> Sketch:
    left, top, right, bottom = 4, 2, WIDTH - 2, HEIGHT - 2
    hall = rng.randint(10, 12), rng.randint(21, 22)
    rows = [top, rng.randint(6, 7), rng.randint(15, 16), bottom]
    middle = (rows[1] + rows[2]) // 2
    field = Sketch(rng, "dust", (left + 2, middle), (hall[1] - 3, middle + rng.choice((-1, 1))))
    columns = [left, *hall, right]
    rooms = [(x1, rows[1], x2, rows[2]) for x1, x2 in pairwise(columns)]
    for y1, y2 in (rows[:2], rows[2:]):
        cuts = [left, *(each + rng.choice((-1, 0, 1)) for each in (10, 16, 22)), right]
        rooms += [(x1, y1, x2, y2) for x1, x2 in pairwise(cuts)]
    for room in rooms:
        field.room(*room)
    field.wall(left, middle, left, middle + 1, "door")
    field.wall(hall[0], middle - 1, hall[0], middle + 2, None)
    field.wall(hall[1], middle + 1, hall[1], middle + 2, "door")
    for x1, y1, x2, y2 in rooms[3:]:
        inner, outer = (y2, y1) if y1 == top else (y1, y2)
        x, kinds = rng.randint(x1 + 1, x2 - 2), list[WallKind | None](("door", "door", None))
        field.wall(x, inner, x + 1, inner, rng.choice(kinds))
        field.wall((x1 + x2) // 2, outer, (x1 + x2) // 2 + 1, outer, "window")
        if x2 < right and rng.random() < 0.6:
            field.wall(x2, y1 + 1, x2, y1 + 2, rng.choice(kinds))
    # Nothing stands in the line from the door to the foes, so the fight can start at once.
    field.taken.update(box(left, middle, hall[1], middle + 1))
    field.stand(("table", "crate", "barrels", "machine"), 6, box(hall[0] + 1, rows[1] + 1, hall[1] - 1, rows[2] - 1))
    for room in rooms:
        _furnish(field, room)
    field.litter(("stones",), 5, field.blot("rough", 7, sorted(field.patches["floor"])))
    field.litter(("tuft", "stones", "bush"), 26, field.apart_from("floor"))
    return field


def _furnish(field: Sketch, room: Room) -> None:
    left, top, right, bottom = room
    field.stand(field.rng.choice(_FURNISHINGS), 2, box(left + 1, top + 1, right - 1, bottom - 1), askew=3)
    field.litter(("papers", "stain", "crack", "papers", "bones"), 3, box(left + 1, top + 1, right - 1, bottom - 1))
