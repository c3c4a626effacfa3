"""The map in letters, for the terminal."""

from collections.abc import Mapping

from scrounge.games.wasteland.region.hexes import column_and_row, hex_id
from scrounge.games.wasteland.region.records import Hex, Region

_TERRAIN = {"water": "~", "plains": ".", "forest": "f", "hills": "n", "mountains": "^", "desert": ":", "swamp": '"'}
_TERRAIN |= {"ruins": "#", "crater": "O"}
KEY = (
    f"@ the party, H settlement, * site, {', '.join(f'{letter} {name}' for name, letter in _TERRAIN.items())}. "
    "After it: ! fallout, = highway, x broken highway, s river. A hex is named by its column and row, like 0712."
)


def sketch(region: Region, standing: Mapping[str, str], around: str, columns: int, rows: int) -> list[str]:
    """So many columns and rows around a hex. Each row takes two lines, since even columns sit half a hex lower."""
    column, row = column_and_row(around)
    across, down = _window(column, columns, region.columns), _window(row, rows, region.rows)

    def letters(column: int, row: int) -> str:
        hex = region.hexes.get(id := hex_id(column, row))
        return f"{standing.get(id) or (_TERRAIN[hex.terrain] if hex else ' ')}{_on_it(hex) if hex else ' '} "

    lines = ["   " + " ".join(f"{each:02}" for each in across)]
    for row in down:
        for start, parity in ((f"{row:02} ", 1), ("   ", 0)):
            lines.append(start + "".join(letters(each, row) if each % 2 == parity else "   " for each in across))
    return [line.rstrip() for line in lines]


def _window(middle: int, size: int, last: int) -> range:
    first = max(1, min(middle - size // 2, last - size + 1))
    return range(first, min(last, first + size - 1) + 1)


def _on_it(hex: Hex) -> str:
    return "!" if hex.fallout else ("x" if hex.broken else "=") if hex.roads else "s" if hex.rivers else " "
