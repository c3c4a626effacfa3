"""A region drawn by hand, for tests that need land and nothing that the tables would put on it."""

from scrounge.games.wasteland.region.hexes import hex_id
from scrounge.games.wasteland.region.records import Hex, Region

LETTERS = {"~": "water", ".": "plains", "f": "forest", "h": "hills", "M": "mountains", "d": "desert", "s": "swamp"}
LETTERS |= {"#": "ruins", "O": "crater"}


def drawn(*rows, home="0101", **hexes):
    """A letter a hex. `h0203=Hex(…)` replaces one."""
    land = {
        hex_id(column, row): Hex(terrain=LETTERS[letter])
        for row, letters in enumerate(rows, 1)
        for column, letter in enumerate(letters, 1)
    }
    land |= {name[1:]: hex for name, hex in hexes.items()}
    return Region(id="region", name="Test", columns=len(rows[0]), rows=len(rows), hexes=land, home=home)
