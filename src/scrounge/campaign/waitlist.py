"""Actions that wait for real dice. They lie outside the log, so that each ends as one entry and one step of undo."""

from typing import Any

from msgspec import Struct

from scrounge.campaign.store import Store, pack, unpack
from scrounge.dice.source import Roll
from scrounge.errors import Refusal
from scrounge.kit.asking_dice import Wanted
from scrounge.kit.commands import Action
from scrounge.kit.scene import Scene
from scrounge.kit.seats import GM_SEAT, Seat


class Begun(Struct, frozen=True, kw_only=True):
    """An action as it was given, and the rolls made for it so far."""

    verb: str
    fields: dict[str, Any]
    seat: Seat
    owner: str
    """The id of that seat."""
    draft: str = ""
    secret: bool = False
    anyway: bool = False
    real: bool = False
    """Its owner rolls real dice for it."""
    rolls: tuple[Roll, ...] = ()
    given: tuple[tuple[str, Roll], ...] = ()
    """Those that were asked for, each with the id of the seat that was asked."""
    excused: tuple[str, ...] = ()
    """The seats that have left the rest of their rolls to Scrounge."""


class Waiting(Struct, frozen=True):
    id: str
    begun: Begun
    wanted: Wanted
    asked: str
    """The id of a seat."""
    in_fight: bool


class Waitlist:
    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self) -> list[Waiting]:
        with self._store.reading():
            found = [unpack(body, Waiting) for (body,) in self._store.rows("SELECT body FROM waiting ORDER BY rowid")]
            # The index is a second witness: SQLite itself does not notice a lost row.
            if self._store.rows("SELECT id FROM waiting ORDER BY id") != sorted((each.id,) for each in found):
                raise self._store.damage("an action that waits for dice is missing")
            return found

    def add(self, waiting: Waiting) -> None:
        self._store.rows("INSERT INTO waiting VALUES (?, ?)", waiting.id, pack(waiting))

    def remove(self, waiting: Waiting) -> None:
        self._store.rows("DELETE FROM waiting WHERE id = ?", waiting.id)

    def give_way(self, scene: Scene, action: Action) -> None:
        """Nobody walks away from a roll that they have seen, and no turn passes with a blow in the air."""
        for waiting in self.all():
            begun = waiting.begun
            if not begun.draft and not scene.seat.confidences.isdisjoint(begun.seat.confidences):
                raise Refusal("Your last action still waits for dice. Finish it first.")
            # What the GM rolls alone must not show in a player's refusal.
            known = scene.seat.is_gm or not begun.seat.is_gm or waiting.asked != GM_SEAT
            if known and waiting.in_fight and action.page == "fight":
                scene.protest("The last action in the fight still waits for dice.")
