"""Drawing from a table without repeats."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec import structs

from scrounge.dice.source import Dice, QuickDice
from scrounge.dice.typed import Typed
from scrounge.games.wasteland.encounters.entries import varied
from scrounge.games.wasteland.encounters.records import history
from scrounge.games.wasteland.inventing import pick_by_weight
from scrounge.kit.scene import Scene
from scrounge.tables.listing import Listing

L = TypeVar("L", bound=Listing)

_TELLINGS = 12
"""Every choice of two, three or four ways divides it."""


def seed_for(scene: Scene, purpose: str) -> int:
    """Real dice are for the check, surprise and reaction. The making up neither asks for them nor takes their faces."""
    dice = scene.secret_dice.named(purpose)
    dice.typed = Typed()
    return dice.pick(range(10**9))


class Dealer:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self.dice: Dice = QuickDice(seed_for(scene, "for what is met"))

    def times(self, listing: Listing) -> int:
        return history(self._scene).times.get(_key(listing), 0)

    def draw(self, among: Sequence[L], weight: Callable[[L], int] = lambda listing: 1) -> L:
        """One of those that have come up least."""
        times = history(self._scene).times
        fewest = min(times.get(_key(each), 0) for each in among)
        return pick_by_weight((it for it in among if times.get(_key(it), 0) == fewest), weight, self.dice)

    def count(self, listing: Listing) -> None:
        so_far = history(self._scene)
        self._scene.put(structs.replace(so_far, times=so_far.times | {_key(listing): self.times(listing) + 1}))

    def tell(self, listing: L, faction: str = "") -> L:
        """It is counted, and comes back in its next variation."""
        self.count(listing)
        so_far, key = history(self._scene), _key(listing)
        telling = ((so_far.tellings[key] if key in so_far.tellings else self.dice.die(_TELLINGS)) + 1) % _TELLINGS
        self._scene.change(so_far, tellings=so_far.tellings | {key: telling})
        return varied(listing, telling, faction)


def _key(listing: Listing) -> str:
    return f"{type(listing).__name__.lower()}:{listing.id}"
