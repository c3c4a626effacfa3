"""Where and when an encounter happens, as far as the tables care."""

from typing import NamedTuple

from scrounge.games.wasteland.encounters.entries import Entry
from scrounge.games.wasteland.foes.creature import Terrain
from scrounge.games.wasteland.people.records import Faction, holder_of
from scrounge.games.wasteland.region.places import land_at
from scrounge.games.wasteland.region.records import Hex
from scrounge.kit.world import World

_NOT_OPEN_LAND = ("water", "underground")
_AT_HOME = 3
"""How much likelier an entry is for naming the terrain, or the hour; and again for needing what the hex has."""


class Setting(NamedTuple):
    terrains: tuple[Terrain, ...]
    """The land's own comes first, and then any road or river."""
    night: bool = False
    hex: str = ""
    fallout: int = 0
    holder: Faction | None = None
    watch: tuple[str, ...] | None = None

    def fits(self, entry: Entry) -> bool:
        here = set(entry.terrain) & set(self.terrains) if entry.terrain else self.terrains[0] not in _NOT_OPEN_LAND
        has = {"nothing": True, "fallout": self.fallout, "a faction": self.holder}[entry.needs]
        return bool(here and has) and entry.when != ("day" if self.night else "night")

    def weight(self, entry: Entry) -> int:
        particular = bool(entry.terrain) or entry.when == "night"
        return (_AT_HOME if particular else 1) * (2 * _AT_HOME if entry.needs != "nothing" else 1)


def terrain_of(land: Hex) -> Terrain:
    return "desert" if land.terrain == "crater" else land.terrain


def setting_at(world: World, hex: str, night: bool, watch: tuple[str, ...] | None = None) -> Setting:
    land = land_at(world, hex) or Hex(terrain="plains")
    terrains: list[Terrain] = [terrain_of(land)]
    if land.roads:
        terrains.append("road")
    if land.rivers:
        terrains.append("water")
    return Setting(tuple(terrains), night, hex, land.fallout, holder_of(world, hex), watch)
