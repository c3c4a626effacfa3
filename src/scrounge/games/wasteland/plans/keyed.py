"""A small drawing of a plan with its rooms' numbers, for a page and for print. Lengths are tenths of a square."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import ceil, floor, hypot
from typing import ClassVar, NamedTuple

from msgspec import Struct

from scrounge.games.wasteland.maps.features import Point, Prop, Wall
from scrounge.games.wasteland.maps.props import corners, kind_of
from scrounge.games.wasteland.plans.plan import OUTSIDE, Floor, Plan, Space
from scrounge.kit.views import Block, CustomBlock, Text

_UNIT = 10
_MARGIN = 1.5
_ROUND = (
    *("vat", "reactor", "missile", "fountain", "round-table", "rack", "barrels", "tires"),
    *("stalagmite", "mushroom", "eggs", "rock", "tree", "dead-tree"),
)
_DOORS = {"door": "doors", "locked door": "locked", "secret door": "secret"}


class Key(NamedTuple):
    label: str
    name: str
    link: str = ""
    """The id of a record whose page the room opens."""


class KeyedRoom(Struct, frozen=True, kw_only=True):
    path: str
    x: int
    y: int
    label: str
    name: str
    link: str
    open_air: bool


class KeyedFloor(Struct, frozen=True, kw_only=True):
    name: str
    width: int
    height: int
    rooms: Sequence[KeyedRoom]
    lines: dict[str, str]
    """Paths by what they show, in the order in which they are drawn."""


class KeyedPlan(CustomBlock, frozen=True):
    template = "keyed-plan.html"
    has_buttons: ClassVar[bool] = False

    floors: Sequence[KeyedFloor]

    def fallback(self) -> Iterator[Block]:
        for each in self.floors if self.floors[1:] else ():
            yield Text(f"{each.name}: {', '.join(room.label or room.name for room in each.rooms)}.")


def keyed_plan(plan: Plan, keys: Mapping[int, Key], *, whole: bool) -> KeyedPlan:
    """Unless it is whole, it shows only the rooms with keys, and nothing in it depends on the others."""
    shown = range(len(plan.rooms)) if whole else sorted(keys)
    floors = ((each, [at for at in shown if plan.rooms[at].floor == each.level]) for each in plan.floors)
    return KeyedPlan([_Drawing(plan, each, rooms, whole=whole).keyed(keys) for each, rooms in floors if rooms])


def _clear_of_walls(room: Space) -> Point:
    x, y = room.middle
    return x + (1 + room.has((x + 1, y)) - room.has((x - 1, y))) / 2, y + (
        1 + room.has((x, y + 1)) - room.has((x, y - 1))
    ) / 2


class _Drawing:
    def __init__(self, plan: Plan, level: Floor, rooms: list[int], *, whole: bool) -> None:
        self.plan, self.floor, self.whole = plan, level, whole
        self.rooms = {at: plan.rooms[at] for at in sorted(rooms, key=lambda at: plan.rooms[at].middle)}
        self.squares = {square for room in self.rooms.values() for square in room.squares()}
        columns, rows = zip(*self.squares, strict=True)
        self.left, self.top = min(columns) - _MARGIN, min(rows) - _MARGIN
        self.size = self._at((max(columns) + 1 + _MARGIN, max(rows) + 1 + _MARGIN))

    def keyed(self, keys: Mapping[int, Key]) -> KeyedFloor:
        rooms = []
        for at, room in self.rooms.items():
            x, y = self._at(_clear_of_walls(room))
            key, path = keys.get(at, Key("", ""))._asdict(), self._rings(room.outline)
            rooms.append(KeyedRoom(path=path, x=x, y=y, open_air=room.open_air, **key))
        lines = {name: "".join(paths) for name, paths in self._lines().items()}
        width, height = self.size
        return KeyedFloor(name=self.floor.name, width=width, height=height, rooms=rooms, lines=lines)

    def _lines(self) -> dict[str, list[str]]:
        level, rooms = self.floor, self.rooms.values()
        doors = [
            door for door in self.plan.doors if door.floor == level.level and self._is_known(door.rooms, door.kind)
        ]
        props = [prop for prop in level.props if (floor(prop.x), floor(prop.y)) in self.squares]
        lines = {
            "water": self._patches("water"),
            "rubble": self._patches("rough"),
            "things": [self._thing(prop) for prop in props if kind_of(prop).stops],
            "bounds": [self._rings(room.outline) for room in rooms if not room.walled],
            "walls": [self._rings(room.outline) for room in rooms if room.walled],
            "gaps": [self._line(piece) for door in doors for piece in door.gap],
            "windows": [self._line(it) for it in level.walls if it.kind == "window" and self._is_beside(it)],
            **{name: [] for name in _DOORS.values()},
            "stairs": [self._stairs(prop) for prop in props if prop.kind.startswith("stairs")],
            "entrance": [
                self._arrow(*door.squares) for door in doors if door.rooms[0] == OUTSIDE and door.kind != "breach"
            ],
        }
        for door in (each for each in doors if each.kind in _DOORS):
            lines[_DOORS[door.kind] if self.whole else "doors"].append(self._door(door.wall))
        return {name: sorted(paths) for name, paths in lines.items() if paths}

    def _is_known(self, rooms: tuple[int, int], kind: str) -> bool:
        return rooms[1] in self.rooms or (rooms[0] in self.rooms and kind != "secret door")

    def _is_beside(self, wall: Wall) -> bool:
        x, y = wall.middle
        return any((floor(x + dx), floor(y + dy)) in self.squares for dx in (-0.4, 0.4) for dy in (-0.4, 0.4))

    def _at(self, point: Point) -> tuple[int, int]:
        return round((point[0] - self.left) * _UNIT), round((point[1] - self.top) * _UNIT)

    def _path(self, points: Iterable[Point]) -> str:
        return "M" + " ".join(f"{x} {y}" for x, y in map(self._at, points))

    def _rings(self, rings: Iterable[Iterable[Point]]) -> str:
        return "".join(f"{self._path(ring)}z" for ring in rings)

    def _line(self, wall: Wall) -> str:
        return self._path(((wall.x1, wall.y1), (wall.x2, wall.y2)))

    def _door(self, wall: Wall) -> str:
        (x, y), length = wall.middle, hypot(wall.x2 - wall.x1, wall.y2 - wall.y1)
        dx, dy = (wall.x2 - wall.x1) / length, (wall.y2 - wall.y1) / length
        shape = ((-0.42, -0.22), (0.42, -0.22), (0.42, 0.22), (-0.42, 0.22))
        return self._rings([[(x + a * dx - b * dy, y + a * dy + b * dx) for a, b in shape]])

    def _thing(self, prop: Prop) -> str:
        if prop.kind not in _ROUND:
            return self._rings([corners(prop, margin=-0.04)[::2]])
        (x, y), radius = self._at((prop.x, prop.y)), ceil(kind_of(prop).length * _UNIT * 0.42)
        return f"M{x - radius} {y}" + "".join(f"a{radius} {radius} 0 0 0 {way * radius} 0" for way in (2, -2))

    def _patches(self, kind: str) -> list[str]:
        squares = {square for patch in self.floor.patches if patch.kind == kind for square in patch.squares}
        shape = "m1 5q2-3 4 0t4 0" if kind == "water" else "m2 4 2-2 1 2m1 4 2-2 1 2"
        return [self._path([square]) + shape for square in squares & self.squares]

    def _stairs(self, prop: Prop) -> str:
        """A triangle that points up or down."""
        way = -0.55 if prop.kind == "stairs-up" else 0.55
        return self._rings([((prop.x - 0.6, prop.y - way), (prop.x + 0.6, prop.y - way), (prop.x, prop.y + way))])

    def _arrow(self, outer: tuple[int, int], inner: tuple[int, int]) -> str:
        x, y, dx, dy = outer[0] + 0.5, outer[1] + 0.5, inner[0] - outer[0], inner[1] - outer[1]
        shape = ((0.1, 0), (-0.9, 0.6), (-0.6, 0), (-0.9, -0.6))
        return self._rings([[(x + a * dx - b * dy, y + a * dy + b * dx) for a, b in shape]])
