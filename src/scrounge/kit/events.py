"""Things that happen in one part of a game and matter to others."""

from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from scrounge.kit.records import Character, Item, Owed, Record

if TYPE_CHECKING:
    from scrounge.kit.world import World


class Event(Struct, frozen=True, tag=str.lower, omit_defaults=True):
    def as_known(self, table: "World") -> "Event | None":
        """What every player may know of it, if an action reports it. `table` is the world as they all know it."""
        return None


class TimePassed(Event, frozen=True):
    """The clock has moved, from `start` by `seconds`."""

    start: int
    seconds: int
    resting: frozenset[str]
    """The characters who spent all of it at rest."""


class Finished(Event, frozen=True):
    """An action has been played, and is about to be stored. `scene.touched` says what it changed."""


class Settled(Event, frozen=True):
    """An owed roll has been made, or a choice answered. What came of it is in `scene.lines`, from `first_line` on."""

    owed: Owed
    first_line: int


class Left(Event, frozen=True):
    """A character has died or retired, or is about to be removed."""

    character: Character
    how: Literal["dead", "retired", "removed"]


class Handed(Event, frozen=True):
    """An item has a new holder. A listener may refuse, which cancels the whole action."""

    item: Item


class Edited(Event, frozen=True):
    """The GM has changed a value by hand."""

    before: Record
    after: Record
    correction: bool = False
    """Put right where it is shown, which is meant to cost and earn nobody anything."""


class Removed(Event, frozen=True):
    """The GM has taken a record out of the campaign by hand."""

    record: Record


class Revealing(Event, frozen=True):
    """The GM is about to show something hidden. A listener may do that in the game's own way."""

    record: Record
