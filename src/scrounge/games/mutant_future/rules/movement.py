"""How far a character moves under a load."""

import re
from functools import lru_cache
from typing import NamedTuple

from scrounge.games.mutant_future.rules.sheets import sheets


class Movement(NamedTuple):
    """In feet: a turn of exploring, a round in an encounter, and a round at a run."""

    turn: int
    encounter: int
    running: int

    def scaled(self, factor: float) -> "Movement":
        return Movement(*(int(round(feet * factor, 6)) for feet in self))

    def __str__(self) -> str:
        return f"{self.turn}' ({self.encounter}')"


@lru_cache(maxsize=512)
def stated_speeds(text: str) -> tuple[int | None, int]:
    """Feet a turn from a stat line's "90' (30'), fly 180' (60')": on the ground if it says, and in the air.

    One that only swims, climbs or burrows goes as fast on a map.
    """
    unbracketed = re.sub(r"\([^()]*\)", "", text.lower())
    found = [(gait, int(feet)) for gait, feet in re.findall(r"(?:(?<![a-z])([a-z]+)[\s:]*)?([0-9]{1,5})", unbracketed)]
    air = [feet for gait, feet in found if gait.startswith(("fl", "hover"))]
    others = sorted((each for each in found if not each[0].startswith(("fl", "hover"))), key=lambda it: bool(it[0]))
    still = re.search(r"rooted|none|immobile|stationary|\bnil\b", unbracketed)
    return others[0][1] if others else 0 if still or air else None, max(air, default=0)


def movement_for(pounds: float, slowed_by_armor: bool = False) -> Movement:
    """Above the last row, nobody moves. Armor may cost a row, but never the last (M16)."""
    rows = sheets().movement
    for index, row in enumerate(rows):
        if pounds <= row.up_to:
            pace = rows[min(index + slowed_by_armor, len(rows) - 1)]
            return Movement(pace.turn, pace.encounter, pace.turn)
    return Movement(0, 0, 0)
