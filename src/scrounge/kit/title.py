"""How a game makes itself known, before any of its parts is imported."""

from typing import NamedTuple

from scrounge.errors import Unavailable


class Title(NamedTuple):
    """What an entry point in the group `scrounge.games` names."""

    id: str
    """The entry point's name. Campaigns store it, so it never changes."""
    name: str
    command: str
    """What its rules are typed under in the terminal."""
    package: str
    """Each of its folders that has a `part.py` is a part of the game."""
    order: int = 50


def unloadable(game: str, error: Exception) -> Unavailable:
    cause = f"{type(error).__name__}: {error}".rstrip(".")
    return Unavailable(f"The game '{game}' does not load ({cause}). Upgrade or reinstall the package that brings it.")
