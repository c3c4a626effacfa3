"""Where the party starts."""

from msgspec import structs

from scrounge.games.wasteland.land.grid import Grid
from scrounge.games.wasteland.region.hexes import distance
from scrounge.games.wasteland.region.records import Hex

ROOM_TO_TRAVEL = 12
"""The fewest hexes that can be walked to from home."""

_AMPLE = 60
_NEAR = 3
_HARDSHIP = {"plains": 0, "forest": 0, "hills": 0.2, "desert": 0.6, "swamp": 1.5, "mountains": 1.5, "ruins": 6}


def islands(grid: Grid, land: dict[str, Hex]) -> list[list[str]]:
    """The stretches of dry land, largest first."""
    return grid.patches([id for id, hex in land.items() if hex.terrain != "water"])


def with_room(grid: Grid, land: dict[str, Hex]) -> dict[str, Hex]:
    """Where the middle of the map has only specks of land, the water has drawn back from them and left flats."""
    land = dict(land)
    for hex in sorted(grid.ids, key=lambda hex: (distance(hex, grid.middle), abs(complex(*grid.km(hex))))):
        if _roomy(grid, land):
            break
        if land[hex].terrain == "water":
            land[hex] = Hex(terrain="plains" if hex == grid.middle else "swamp")
    return land


def choose_home(grid: Grid, land: dict[str, Hex]) -> str:
    """The hex nearest the middle that people could live in: clean, with water, a road and an old town if it can be."""
    room = {hex: len(island) for island in _roomy(grid, land) for hex in island}

    def drawbacks(id: str) -> float:
        hex, around = land[id], [land[near] for near in grid.around[id]]
        watered = bool(hex.rivers) or any(near.terrain == "water" for near in around)
        ways_out = sum(near.terrain != "water" and not near.fallout for near in around)
        return (
            distance(id, grid.middle)
            + _HARDSHIP.get(hex.terrain, 99)
            + 20 * hex.fallout
            + 1.5 * any(near.terrain == "crater" for near in around)
            + max(0, 3 - ways_out)
            + 4 * (room[id] < _AMPLE)
            - 0.9 * bool(hex.towns)
            - 0.3 * watered
            - 0.3 * bool(hex.roads)
        )

    return min(room, key=drawbacks)


def made_habitable(hex: Hex) -> Hex:
    """On a crowded island, even the best hex may have had to be cleared."""
    return structs.replace(hex, fallout=0, terrain="plains" if hex.terrain in ("ruins", "crater") else hex.terrain)


def _roomy(grid: Grid, land: dict[str, Hex]) -> list[list[str]]:
    large = (island for island in islands(grid, land) if len(island) >= ROOM_TO_TRAVEL)
    return [island for island in large if any(distance(hex, grid.middle) <= _NEAR for hex in island)]
