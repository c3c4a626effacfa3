"""The GM's brush. A stroke is one action, so one undo takes it back."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Annotated, Any, Literal

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.games.wasteland.atlas.naming import OneHex, Stroke, hexes_told, stroke
from scrounge.games.wasteland.region.hexes import beside, side_towards, within
from scrounge.games.wasteland.region.places import the_region
from scrounge.games.wasteland.region.records import Hex, Region, Town
from scrounge.games.wasteland.region.typed import hex_meant
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

Brush = Literal[
    "plains",
    "forest",
    "hills",
    "mountains",
    "desert",
    "swamp",
    "ruins",
    "crater",
    "lake",
    "sea",
    "river",
    "highway",
    "broken-highway",
    "no-river",
    "no-highway",
    "light-fallout",
    "heavy-fallout",
    "deadly-fallout",
    "no-fallout",
]
FALLOUT = ("no-fallout", "light-fallout", "heavy-fallout", "deadly-fallout")
"""By level."""
LINES = ("river", "highway", "broken-highway")
LONGEST_NAME = 60

Width = Annotated[int, Ask("Hexes on each side of the stroke that it also covers", label="Wider by", low=0, high=3)]


def covered(world: World, line: Iterable[str], wider: int) -> list[str]:
    land = the_region(world).hexes
    return sorted({each for hex in line for each in within(hex, wider) if each in land})


class Paint(Action, frozen=True, kw_only=True):
    """Paint terrain, a river, a highway or fallout along a line of hexes."""

    verb = "paint"
    title = "Paint the land"
    page = "region"

    brush: Annotated[Brush, Ask("What to paint", arg=True)]
    hexes: Stroke
    wider: Width = 0

    def apply(self, scene: Scene) -> Facts:
        region, line = the_region(scene), stroke(scene, self.hexes)
        land = _Canvas(region)
        if self.brush in LINES:
            if len(line) < 2 and not (self.brush != "river" and land[line[0]].roads):
                raise Refusal("That runs from one hex to another. Draw it through two or more.", field="hexes")
            land.draw(line, self.brush)
        else:
            for hex in covered(scene, line, self.wider):
                land.cover(hex, self.brush)
        if not (changed := sorted(hex for hex, now in land.items() if now != region.hexes.get(hex, now))):
            raise Refusal("The land there is like that already.")
        scene.change(region, hexes=region.hexes | {hex: land[hex] for hex in changed})
        scene.whisper(f"The GM paints {hexes_told(changed)}: {self.brush.replace('-', ' ')}.")
        return {"hexes": changed}


class _Canvas(dict[str, Hex]):
    """The hexes that a stroke has touched. Rivers and highways are kept the same from both sides of an edge."""

    def __init__(self, region: Region) -> None:
        self._region = region

    def __missing__(self, hex: str) -> Hex:
        return self._region.hexes.get(hex) or Hex(terrain="plains")

    def set(self, hex: str, **values: Any) -> None:
        self[hex] = structs.replace(self[hex], **values)

    def cover(self, hex: str, brush: str) -> None:
        if brush in FALLOUT:
            self.set(hex, fallout=FALLOUT.index(brush))
        elif brush in ("no-river", "no-highway"):
            self._erase(hex, "rivers" if brush == "no-river" else "roads")
        elif brush in ("lake", "sea"):
            self._erase(hex, "roads")
            self.set(hex, terrain="water", salt=brush == "sea", rivers=())
        else:
            self.set(hex, terrain=brush, salt=False)
            for side in range(6):
                # A river that ran into water here now runs into land.
                if (other := beside(hex, side)) and (side + 3) % 6 in self[other].rivers:
                    self._lead(hex, "rivers", side)

    def draw(self, line: Sequence[str], brush: str) -> None:
        """Neither runs over water, though a river runs into it."""
        kind = "rivers" if brush == "river" else "roads"
        for pair in pairwise(line):
            for hex, other in (pair, pair[::-1]):
                if self[hex].terrain != "water" and (brush == "river" or self[other].terrain != "water"):
                    self._lead(hex, kind, side_towards(hex, other))
        for hex in line:
            if brush != "river" and self[hex].roads:
                self.set(hex, broken=brush == "broken-highway")

    def _lead(self, hex: str, kind: str, side: int) -> None:
        self.set(hex, **{kind: tuple(sorted({*getattr(self[hex], kind), side}))})

    def _erase(self, hex: str, kind: str) -> None:
        for side in range(6):
            if other := beside(hex, side):
                self._keep(other, kind, [each for each in getattr(self[other], kind) if each != (side + 3) % 6])
        self._keep(hex, kind, [])

    def _keep(self, hex: str, kind: str, sides: list[int]) -> None:
        self.set(hex, **{kind: tuple(sides)})
        self.set(hex, broken=self[hex].broken and bool(self[hex].roads))


class NameHex(Action, frozen=True, kw_only=True):
    """Name a hex, or say what town stood there before the war. Hexes with one name share one label."""

    verb = "name-hex"
    title = "Name a hex"
    page = "region"

    hex: OneHex
    name: Annotated[str, Ask("What people call it now. Left empty, it has none", arg=True)] = ""
    town: Annotated[str, Ask("The largest, if you want to change it", label="Town before the war")] = ""
    population: Annotated[
        int | None, Ask("Ruins are drawn to this size. 0 takes the town away", label="Its people", low=0, high=10**8)
    ] = None

    def apply(self, scene: Scene) -> Facts:
        region, hex = the_region(scene), hex_meant(scene, self.hex)
        for field, name in (("name", self.name), ("town", self.town)):
            if len(name) > LONGEST_NAME:
                raise Refusal(f"A name on the map holds {LONGEST_NAME} characters at most.", field=field)
        land = region.hexes.get(hex) or Hex(terrain="plains")
        # Changing the town alone leaves the name be.
        name = self.name or land.name * bool(self.town or self.population is not None)
        land = structs.replace(land, name=name, towns=self._towns(land.towns))
        scene.change(region, hexes=region.hexes | {hex: land})
        scene.whisper(f"Hex {hex} is called {name}." if name else f"Hex {hex} has no name of its own.")
        return {"name": name, "towns": [town.name for town in land.towns]}

    def _towns(self, towns: tuple[Town, ...]) -> tuple[Town, ...]:
        if self.population == 0:
            return towns[1:]
        if not (self.town or towns):
            if self.population:
                raise Refusal("Give the town a name as well.", field="town")
            return ()
        was = towns[0] if towns else Town("", 2_000)
        town = Town(self.town or was.name, self.population or was.population)
        return tuple(sorted((town, *towns[1:]), key=lambda each: -each.population))


class NameRegion(Action, frozen=True, kw_only=True):
    """Give the region another name."""

    verb = "name-region"
    title = "Name the region"
    page = "region"

    name: Annotated[str, Ask("The title of its map", arg=True)]

    def apply(self, scene: Scene) -> None:
        if len(self.name) > LONGEST_NAME:
            raise Refusal(f"A name on the map holds {LONGEST_NAME} characters at most.", field="name")
        scene.change(the_region(scene), name=self.name)
        scene.say(f"The region is called {self.name}.")
