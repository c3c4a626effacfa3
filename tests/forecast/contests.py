"""Contests whose odds are known. They live apart from the tests so that other processes can import them."""

import os
from typing import NamedTuple

from scrounge.errors import Refusal
from scrounge.forecast.simulation import Bout, Side


class Duel(NamedTuple):
    """One d6: Ada wins on 1 to 3 and the hound on 4. They kill each other on 5, and 6 is a draw."""

    home: int | None = None
    sides = (Side("Party", ("Ada", "Rook")), Side("Pack", ("Hound",)))

    def fight(self, dice):
        face = dice.die(6)
        winner, dead = {4: (1, [0]), 5: (None, [0, 2]), 6: (None, [])}.get(face, (0, [2]))
        tallies = {"shots": 2 * face}
        if self.home:
            tallies["away"] = os.getpid() != self.home
        return Bout(winner, face, dead, face == 6, tallies)


class Siege(NamedTuple):
    """The party wins when a d100 beats so much for each foe."""

    each: int
    foes: int
    sides = Duel.sides

    def fight(self, dice):
        return Bout(0 if dice.die(100) > self.each * self.foes else 1, 1)


class Homesick(Duel):
    def fight(self, dice):
        if os.getpid() != self.home:
            print("A game's author left this in.", flush=True)
            raise Refusal("Not away from home.", field="home")
        return super().fight(dice)


class Crash(Duel):
    """Ends any process but the one that it was made in."""

    def fight(self, dice):
        if os.getpid() != self.home:
            os._exit(1)
        return super().fight(dice)
