"""What a game tells this library about encounter strangers."""

from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any, Protocol

from scrounge.games.wasteland.encounters.entries import Doing, Entry, Nature, RollKind
from scrounge.games.wasteland.encounters.rules import Stance, Surprised
from scrounge.kit.game import Part, Shelf
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.tables.loader import load_listings
from scrounge.tables.table import RollTable


class EncounterRules(Protocol):
    """A module of the game's. Characters and foes are of its own types, and no foe stands for an ordinary person."""

    CHECK_RULE: str

    def lure(self, world: World) -> int:
        """What the party adds to the chance in 6."""

    def metres(self, feet: int) -> float: ...

    def find(self, scene: Scene, table: RollTable) -> None:
        """Leave one roll on it as loot. Players hear nothing of it."""

    def nature(self, foe: Any) -> Nature: ...

    def speeds(self, world: World, foes: Sequence[Any]) -> tuple[float, float]:
        """Of the party's slowest, and of their fastest."""

    def surprise(
        self, scene: Scene, foe: Any, watch: Sequence[str] | None = None, *, dark: bool = False, cover: bool = False
    ) -> Surprised:
        """In secret. `watch` is the ids of those who are awake, if not everyone. With none, the party is surprised."""

    def react(self, scene: Scene, foe: Any, kinder: int = 0) -> Stance:
        """In secret, to whoever makes the best impression."""

    def speaker(self, world: World, foe: Any) -> Any:
        """Whoever of the party would talk to them best."""

    def talk(self, scene: Scene, who: Any, foe: Any, stance: Stance, tries: int = 0) -> Stance:
        """Their stance afterwards. `tries` counts the earlier ones."""

    def chance(self, world: World, who: Any, kind: RollKind, bonus: int = 0) -> Fraction: ...

    def attempt(self, scene: Scene, who: Any, kind: RollKind, bonus: int = 0) -> bool:
        """An open roll, which it tells the table of."""


class Encounters(Part, frozen=True, kw_only=True):
    rules: EncounterRules


def encounter_rules(world: World) -> EncounterRules:
    return world.game.part(Encounters).rules


def shelves(folder: Path) -> list[Shelf]:
    return [
        Shelf("encounter", Entry, lambda: load_listings(folder, "encounter", Entry)),
        Shelf("doing", Doing, lambda: load_listings(folder, "doing", Doing)),
    ]
