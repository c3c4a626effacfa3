"""How far a character moves under a load."""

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


def movement_for(pounds: float, slowed_by_armor: bool = False) -> Movement:
    """Above the last row, nobody moves. Armor may cost a row, but never the last (M16)."""
    rows = sheets().movement
    for index, row in enumerate(rows):
        if pounds <= row.up_to:
            pace = rows[min(index + slowed_by_armor, len(rows) - 1)]
            return Movement(pace.turn, pace.encounter, pace.turn)
    return Movement(0, 0, 0)
