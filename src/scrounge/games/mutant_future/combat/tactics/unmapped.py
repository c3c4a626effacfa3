"""A foe's footing with no map: it has only the range that the fight remembers, if any."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from scrounge.games.mutant_future.combat.model.weapons import Weapon
from scrounge.games.mutant_future.combat.resolver.positions import FOOT
from scrounge.games.mutant_future.combat.tactics.deciding import Aim, Decision, Move, is_melee, used_from
from scrounge.games.mutant_future.combat.tactics.plans import CAUGHT_IN_AN_AREA, Turn
from scrounge.games.mutant_future.rules.combat import MELEE_REACH
from scrounge.games.wasteland.foes.creature import Style


@dataclass(frozen=True)
class Unmapped:
    enemies: Sequence[str]
    style: Style
    feet: int
    """From its enemies."""
    paces: tuple[float, float]
    """In metres: before an attack, and in place of one."""
    whim: str
    """It seeds the choice of a target, so that what is proposed is what is done."""

    def favoured(self, usual: Sequence[Turn]) -> Sequence[Turn]:
        keeps_away = self.style == "keeps its distance" and self.feet > MELEE_REACH
        return sorted(usual, key=is_melee) if keeps_away else usual

    def attacking(self, turn: Turn, *, pressing: bool = False) -> Decision | None:
        short = max(0, self.feet - min(used_from(each.weapon) for each in turn)) * FOOT
        if short > self.paces[0] or not (aim := self.aim(turn[0].weapon, Aim(()))):
            return None
        return Decision(Move(short, "closer") if short else None, turn=turn, aim=aim)

    def aim(self, weapon: Weapon, before: Aim) -> Aim | None:
        if not self.enemies:
            return None
        kept = (each for each in before.targets if each in self.enemies)
        at = self.enemies.index(next(kept, None) or Random(self.whim).choice(self.enemies))
        return Aim((*self.enemies[at:], *self.enemies[:at])[: CAUGHT_IN_AN_AREA if weapon.effect.area else 1])

    def without_attacking(self) -> Decision:
        if self.style in ("ambushes", "guards") and self.feet > MELEE_REACH:
            return Decision(otherwise="waits in ambush" if self.style == "ambushes" else "keeps to its post")
        if (metres := min(self.paces[1], (self.feet - MELEE_REACH) * FOOT)) > 0:
            return Decision(Move(metres, "closer"))
        return Decision(otherwise="has no way to attack")
