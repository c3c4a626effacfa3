"""A field in the making, which keeps its things out of each other's way."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import product
from random import Random

from scrounge.games.wasteland.maps.cutting import make_room
from scrounge.games.wasteland.maps.features import Lamp, Patch, PatchKind, Prop, Square, Wall, WallKind
from scrounge.games.wasteland.maps.props import KINDS, under
from scrounge.games.wasteland.maps.records import Map, Soil

WIDTH, HEIGHT = 30, 22
_TRIES = 25


def box(left: int, top: int, right: int, bottom: int) -> list[Square]:
    """The squares between these lines that are on the field."""
    return list(product(range(max(0, left), min(WIDTH, right)), range(max(0, top), min(HEIGHT, bottom))))


def around(square: Square, far: int) -> list[Square]:
    return box(square[0] - far, square[1] - far, square[0] + far + 1, square[1] + far + 1)


EVERYWHERE = box(0, 0, WIDTH, HEIGHT)


class Sketch:
    def __init__(self, rng: Random, soil: Soil, party: Square, foes: Square) -> None:
        self.rng = rng
        self.soil, self.party, self.foes = soil, party, foes
        self.walls: list[Wall] = []
        self.props: list[Prop] = []
        self.lamps: list[Lamp] = []
        self.patches: dict[PatchKind, set[Square]] = defaultdict(set)
        self.paving: set[Square] = set()
        self.crags: set[Square] = set()
        """Solid rock, behind walls."""
        self.taken = {*around(party, 1), *around(foes, 1)}

    def put(self, kind: str, x: float, y: float, turn: float = 0, scale: float = 1) -> bool:
        """Unless something is there, or it would hang off the field."""
        prop = Prop(kind, round(x, 2), round(y, 2), round(turn) % 360, round(scale, 2))
        if not (0 <= x <= WIDTH and 0 <= y <= HEIGHT):
            return False
        if KINDS[kind].stops:
            if not self.taken.isdisjoint(squares := under(prop)) or not squares <= _ON_THE_FIELD:
                return False
            self.taken |= squares
        self.props.append(prop)
        return True

    def stand(
        self, kinds: Sequence[str], count: int, among: Sequence[Square], turns: Sequence[int] = (), askew: int = 0
    ) -> None:
        """Things that give cover, each filling its squares, with a way left around it."""
        for _ in range(count):
            kind = self.rng.choice(kinds)
            for _ in range(_TRIES):
                (x, y), turn = self.rng.choice(among), self.rng.choice(turns or (0, 90, 180, 270))
                sides = [max(1, round(each)) for each in KINDS[kind][:2]][:: -1 if turn % 180 else 1]
                if self.put(kind, x + sides[0] % 2 / 2, y + sides[1] % 2 / 2, turn + self.rng.uniform(-askew, askew)):
                    self.taken |= {each for square in under(self.props[-1]) for each in around(square, 1)}
                    break

    def litter(self, kinds: Sequence[str], count: int, among: Sequence[Square]) -> None:
        for x, y in self.rng.choices(among, k=count * bool(among)):
            place = x + self.rng.uniform(0.2, 0.8), y + self.rng.uniform(0.2, 0.8)
            self.put(self.rng.choice(kinds), *place, self.rng.randrange(360), self.rng.uniform(0.7, 1.3))

    def blot(self, kind: PatchKind, size: int, among: Sequence[Square]) -> list[Square]:
        """A ragged patch, clear of where anyone starts."""
        room = sorted(set(among) - {*around(self.party, 2), *around(self.foes, 2)}.union(*self._wet_or_rough))
        blot = self.rng.sample(room, bool(room))
        for _ in range(4 * size * bool(room)):
            (x, y), (dx, dy) = self.rng.choice(blot), self.rng.choice(((0, 1), (1, 0), (0, -1), (-1, 0)))
            if len(blot) < size and (x + dx, y + dy) in room and (x + dx, y + dy) not in blot:
                blot.append((x + dx, y + dy))
        self.patches[kind].update(blot)
        if kind != "rough":
            self.taken.update(blot)
        return blot

    def wall(self, x1: float, y1: float, x2: float, y2: float, kind: WallKind | None = "wall") -> None:
        """With no kind, it is a gap."""
        wall = Wall(x1, y1, x2, y2, kind or "wall")
        self.walls = [*make_room(self.walls, wall), *[wall] * bool(kind)]
        if kind in (None, "door"):
            self.taken.update(
                box(int(x1) - (x1 == x2), int(y1) - (y1 == y2), int(x2) + (x1 == x2), int(y2) + (y1 == y2))
            )

    def room(self, left: int, top: int, right: int, bottom: int) -> None:
        self.patches["floor"].update(box(left, top, right, bottom))
        for line in (
            (left, top, right, top),
            (left, bottom, right, bottom),
            (left, top, left, bottom),
            (right, top, right, bottom),
        ):
            self.wall(*line)

    def apart_from(self, *kinds: PatchKind) -> list[Square]:
        return [
            each for each in EVERYWHERE if each not in self.crags and not any(each in self.patches[it] for it in kinds)
        ]

    def finished(self, name: str, metres: float) -> Map:
        patches = (
            *(Patch(kind, tuple(sorted(squares))) for kind, squares in self.patches.items()),
            Patch("road", tuple(sorted(self.paving)), finish="paving"),
            Patch("floor", tuple(sorted(self.crags)), finish="crag", soft=True),
        )
        return Map(
            name=name,
            width=WIDTH,
            height=HEIGHT,
            metres=metres,
            soil=self.soil,
            walls=tuple(self.walls),
            patches=tuple(patch for patch in patches if patch.squares),
            props=tuple(self.props),
            lamps=tuple(self.lamps),
            party_start=self.party,
            foes_start=self.foes,
        )

    @property
    def _wet_or_rough(self) -> Iterable[set[Square]]:
        return [squares for kind, squares in self.patches.items() if kind not in ("road", "floor")]


_ON_THE_FIELD = set(EVERYWHERE)
