"""A fight for the simulator, which is played on a map if it has one."""

from scrounge.dice.source import Dice
from scrounge.forecast.simulation import Bout
from scrounge.games.mutant_future.combat.simulator.setup import Setup
from scrounge.games.mutant_future.combat.simulator.unmapped import SimulatedFight


class Skirmish(Setup):
    def fight(self, dice: Dice) -> Bout:
        if self.harmless:
            return Bout(None, 0, draw=True)
        if not self.stage:
            return SimulatedFight(self, dice).play()
        # Geometry is slow to import, and a fight with no map never needs it.
        from scrounge.games.mutant_future.combat.simulator.mapped import MappedFight

        return MappedFight(self, self.stage, dice).play()
