"""Attack and damage rolls on bare numbers."""

from typing import Annotated

from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.hero.combat.damage import read_damage
from scrounge.games.hero.combat.tables import ANYWHERE
from scrounge.games.hero.combat.to_hit import Value, needed, range_penalty, roll_hits, value
from scrounge.games.hero.combat.wounds import Force, Guard, Wound, roll_blow, roll_wound, wound
from scrounge.games.phoenix.combat.narration.working import defenses, dice_of_hit
from scrounge.games.phoenix.combat.tracker.odds import Landed
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


class AttackRoll(Action, frozen=True, kw_only=True):
    """Roll to hit: 3d6 against 11 + OCV - DCV."""

    verb = "attack"
    bare_rule = True

    ocv: Annotated[int, Ask("The attacker's", label="OCV", low=-100, high=100)]
    dcv: Annotated[int, Ask("The target's", label="DCV", low=-100, high=100)]
    range: Annotated[float, Ask("In metres", low=0, high=100_000)] = 0
    autofire: Annotated[int, Ask("Shots in the burst", low=1, high=100)] = 1

    def apply(self, scene: Scene) -> Facts:
        hits, (roll,) = scene.dice.named("to hit").watch(roll_hits, self._needs, self.autofire)
        result = "A miss" if not hits else "A hit" if self.autofire == 1 else f"{Landed(hits)} of {self.autofire}"
        scene.say(f"{self._ocv}, against DCV {self.dcv}, needs {self._needs}-. Rolled {roll}. {result}.", rule="to-hit")
        return {"hits": hits, "target": self._needs}

    def odds(self, world: World) -> Odds[Landed]:
        return odds_of(roll_hits, self._needs, self.autofire).map(Landed)

    @property
    def _ocv(self) -> Value:
        return value("OCV", self.ocv).plus(-range_penalty(self.range), f"range {self.range:g} m")

    @property
    def _needs(self) -> int:
        return needed(self._ocv.total, self.dcv)


class DamageRoll(Action, frozen=True, kw_only=True):
    """Roll STUN and BODY, and take off defenses. Faces: any location, the whole dice, the half die, the d3."""

    verb = "damage"
    bare_rule = True

    damage: Annotated[str, Ask("Like 6d6, 2d6+1 or 1½d6", arg=True)]
    killing: bool = False
    defense: Annotated[int, Ask("The part of PD or ED that is not resistant", low=0, high=1000)] = 0
    resistant: Annotated[int, Ask("Resistant PD or ED", low=0, high=1000)] = 0
    armor_piercing: bool = False
    penetrating: bool = False
    location: Annotated[bool, Ask("Roll a hit location")] = False

    def apply(self, scene: Scene) -> Facts:
        force, guard = self._blow()
        hit, rolls = scene.dice.named("damage").watch(roll_blow, force)
        result = wound(hit, force, guard)
        scene.say(f"{dice_of_hit(hit, rolls, force)} {defenses(hit, force, guard)}: {result}.", rule="damage")
        return result._asdict() | ({"location": hit.location.name} if hit.location else {})

    def odds(self, world: World) -> Odds[Wound]:
        return odds_of(roll_wound, *self._blow())

    def _blow(self) -> tuple[Force, Guard]:
        aim = ANYWHERE if self.location else None
        force = Force(read_damage(self.damage, self.killing), aim, self.armor_piercing, self.penetrating)
        return force, Guard(self.defense, self.resistant)
