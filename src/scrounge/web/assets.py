"""Scripts, stylesheets and drawings: the table's own, and those that a game's parts bring."""

import re
from collections.abc import Iterable
from functools import cache
from hashlib import blake2s
from pathlib import Path
from typing import NamedTuple

from scrounge.kit.game import Game

STATIC = Path(__file__).with_name("static")
TABLE = "_"
"""In an address, in place of a game's id."""
# Named here because Windows' registry often has the wrong type for a script.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_COMMENT = re.compile(rb"^/\*.*\*/\s*", re.MULTILINE)
_IMPORT = re.compile(rb'^@import "([^"]+)";\s*', re.MULTILINE)


class Asset(NamedTuple):
    data: bytes
    type: str


@cache
def assets(game: Game | None = None) -> dict[str, Asset]:
    """A game's, or else the table's, by name."""
    folders = [part.static for part in game.parts if part.static] if game else [STATIC]
    files = (file for folder in folders for file in sorted(folder.iterdir()) if file.suffix in _TYPES)
    return {file.name: Asset(_read(file), _TYPES[file.suffix]) for file in files}


@cache
def asset(name: str, game: Game | None = None) -> str:
    """Its address changes with its content, so that a browser may keep it.

    A game's files, or the table's, share a folder that changes with any of them, so that one module can import another.
    """
    return f"/static/{game.id if game else TABLE}/{_digest(assets(game).values())}/{name}"


def _read(file: Path) -> bytes:
    """A stylesheet comes with those that it imports, and without its lines of comment."""
    if file.suffix != ".css":
        return file.read_bytes()
    rules = _COMMENT.sub(b"", file.read_bytes())
    return _IMPORT.sub(lambda found: _read(file.parent / found[1].decode()), rules)


def _digest(files: Iterable[Asset]) -> str:
    return blake2s(b"".join(file.data for file in files), digest_size=4).hexdigest()
