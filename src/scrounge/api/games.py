"""The games that are installed: the entry points in the group `scrounge.games`.

Nothing is looked for until a command needs a game, and a game's parts are imported later still.
"""

from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING

from scrounge.errors import Unavailable
from scrounge.kit.title import Title, unloadable

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

    from scrounge.kit.game import Game

GROUP = "scrounge.games"


def titles() -> list[Title]:
    """In their order, without any that is broken."""
    found = [title for title in _registered().values() if isinstance(title, Title)]
    return sorted(found, key=lambda title: (title.order, title.id))


def games() -> "list[Game]":
    """Every game whose parts load. This imports them all."""
    working = []
    for title in titles():
        with suppress(Unavailable):
            working += [rules] if (rules := _loaded(title)).parts else []
    return working


def game(name: str) -> "Game":
    """A game as people type it: by its id, its name or its command."""
    from scrounge.names import match

    if name in _registered() or not titles():
        return installed(name)
    return _loaded(match(name, titles(), "game", lambda it: it.id, lambda it: f"{it.name} ({it.command})"))


def installed(id: str) -> "Game":
    """A game as a file names it. Only the very id will do: a game with a name like it has other rules."""
    match _registered().get(id):
        case Title() as title:
            return _loaded(title)
        case Exception() as error:
            raise unloadable(id, error) from error
    package = "the package that brings it" if _registered() else "Scrounge again, since no game at all is registered"
    raise Unavailable(f"The game '{id[:60]}' is not installed. Install {package}. Nothing has been changed.")


@cache
def _registered() -> dict[str, Title | Exception]:
    from importlib.metadata import entry_points

    # Ours come last, so that no other package can take their ids.
    entries = sorted(entry_points(group=GROUP), key=lambda entry: entry.value.startswith("scrounge."))
    return {entry.name: _title(entry) for entry in entries}


def _title(entry: "EntryPoint") -> Title | Exception:
    try:
        title = entry.load()
    except Exception as error:
        return error
    if isinstance(title, Title) and title.id == entry.name:
        return title
    return TypeError(f"{entry.value} is not a Title with the id '{entry.name}'")


@cache
def _loaded(title: Title) -> "Game":
    from scrounge.kit.game import Game

    return Game(title.id, title.name, title.package)
