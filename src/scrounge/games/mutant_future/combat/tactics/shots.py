"""What is left of a fighter's shots."""

from collections import Counter

from scrounge.games.mutant_future.combat.model.fighter import Fighter
from scrounge.games.mutant_future.combat.model.weapons import Weapon, ready
from scrounge.games.mutant_future.gear.carrying import rounds_for


class Supplies:
    """At the table their items are up to date. The simulator leaves those alone, and counts here."""

    def __init__(self) -> None:
        self._spent: Counter[str] = Counter()

    def left(self, fighter: Fighter, weapon: Weapon) -> int | None:
        """Without reloading. None is no limit."""
        if not (item := weapon.item):
            return None
        if (left := ready(fighter, weapon)) is None:
            return 0 if self._spent[item.id] >= item.count and item.gear.thrown else None
        return left - self._spent[_store(weapon)]

    def spare(self, fighter: Fighter, weapon: Weapon) -> int:
        """What reloading would put in."""
        if not (item := weapon.item) or not item.gear.capacity or item.gear.charges:
            return 0
        if not item.gear.ammunition:
            return item.gear.capacity
        return min(item.gear.capacity, rounds_for(fighter.numbers.items, item) - self._spent[item.gear.ammunition])

    def spend(self, fighter: Fighter, weapon: Weapon) -> None:
        if weapon.item and ready(fighter, weapon) is not None:
            self._spent[_store(weapon)] += 1

    def reload(self, fighter: Fighter, weapon: Weapon) -> None:
        if item := weapon.item:
            drawn = self.spare(fighter, weapon)
            self._spent.update({item.id: -drawn, item.gear.ammunition: drawn})


def _store(weapon: Weapon) -> str:
    """Its shots are its own, unless it draws each from a quiver."""
    assert weapon.item
    gear = weapon.item.gear
    return weapon.item.id if weapon.thrown or gear.charges or gear.capacity else gear.ammunition
