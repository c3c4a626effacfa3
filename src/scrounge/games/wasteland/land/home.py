"""Where the party starts."""

from scrounge.games.wasteland.land.grid import Grid
from scrounge.games.wasteland.region.hexes import distance
from scrounge.games.wasteland.region.records import Hex

ROOM_TO_TRAVEL = 40
"""Hexes that can be walked to from home, wherever the map has that many together."""

_HARDSHIP = {"plains": 0, "forest": 0, "hills": 0.2, "desert": 0.6, "swamp": 1.5, "mountains": 1.5, "ruins": 6}


def choose_home(grid: Grid, land: dict[str, Hex]) -> str:
    """The hex nearest the middle that people could live in: clean, with water, a road and an old town if it can be."""
    islands = grid.patches([id for id, hex in land.items() if hex.terrain != "water"])
    roomy = [hex for island in islands if len(island) >= min(ROOM_TO_TRAVEL, len(islands[0])) for hex in island]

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
            - 0.9 * bool(hex.towns)
            - 0.3 * watered
            - 0.3 * bool(hex.roads)
        )

    return min(roomy, key=drawbacks)
