"""Results as programs get them, in JSON and in odds."""

from typing import NamedTuple

from scrounge.games.phoenix.rules.ammo import Ammo
from scrounge.games.phoenix.rules.wear import Maintenance, Use


class Used(NamedTuple):
    works: bool
    stopped: bool
    outcomes: tuple[str, ...]

    def __str__(self) -> str:
        what = "works" if not self.stopped else "works, then burns out" if self.works else "jams"
        return f"{what}: {' or '.join(self.outcomes)}"


class Maintained(NamedTuple):
    success: bool
    outcomes: tuple[str, ...]

    def __str__(self) -> str:
        return f"{'stays' if self.success else 'becomes'} {' or '.join(self.outcomes)}"


class Supply(NamedTuple):
    roll: int | None
    stockpile: int

    def __str__(self) -> str:
        return str(Ammo(self.roll or 0, self.stockpile))


def used(use: Use) -> Used:
    return Used(use.works, use.stopped, tuple(map(str, use.outcomes)))


def maintained(maintenance: Maintenance) -> Maintained:
    return Maintained(maintenance.success, tuple(map(str, maintenance.outcomes)))


def supply(ammo: Ammo) -> Supply:
    return Supply(ammo.roll or None, ammo.stockpile)
