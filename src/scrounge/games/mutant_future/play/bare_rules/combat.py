"""Attacks, saves and hazards on bare numbers."""

from typing import Annotated, ClassVar

from scrounge.errors import Refusal
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.mutant_future.combat.narration.narrate import exposure_in_words, save_in_words
from scrounge.games.mutant_future.figures.fields import Bonus, Constitution, Level, Trial
from scrounge.games.mutant_future.figures.figures import monsters_hit_better
from scrounge.games.mutant_future.figures.results import Irradiated, Saved, Struck
from scrounge.games.mutant_future.figures.sums import Sum
from scrounge.games.mutant_future.figures.telling import modified
from scrounge.games.mutant_future.rules import combat, hazards
from scrounge.games.mutant_future.rules.hazards import Exposure, Hazard, Save
from scrounge.games.mutant_future.rules.hit_dice import read_hit_dice
from scrounge.kit.commands import Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


def save_bonus(save: Save, constitution: int, bonus: int) -> Sum:
    return Sum().plus("CON", hazards.constitution_bonus(save, constitution)).plus("bonus", bonus)


class Attack(Trial, frozen=True, kw_only=True):
    """Roll to hit, by a character's level or a monster's hit dice."""

    verb = "attack"
    page = "referee"
    bare_rule = True
    hoped_for = "hit"

    ac: Annotated[int, Ask("The target's Armor Class", label="AC", low=-50, high=50)]
    level: Annotated[int | None, Ask("A character's level", low=0, high=1_000)] = None
    hd: Annotated[str, Ask("A monster's hit dice, like 4, 3+1 or 1/2", label="Hit dice")] = ""
    bonus: Bonus = 0

    def apply(self, scene: Scene) -> Facts:
        needs = self._needs(scene)
        hit, (roll,) = scene.dice.named("to hit").watch(combat.roll_attack, needs, self.bonus)
        struck = Struck(needs, hit)
        attacker = f"A monster of {read_hit_dice(self.hd)} HD" if self.hd else f"Level {self.level}"
        natural = f", on a natural {roll.total}" if roll.total in (1, 20) else ""
        rolled = f"{modified(roll, Sum().plus('bonus', self.bonus))}, needing {needs}"
        scene.say(f"{attacker} against AC {self.ac}, {rolled}. A {struck}{natural}.", rule="attack")
        return struck._asdict()

    def odds(self, world: World) -> Odds[Struck]:
        needs = self._needs(world)
        return odds_of(combat.roll_attack, needs, self.bonus).map(lambda hit: Struck(needs, hit))

    def _needs(self, world: World) -> int:
        if (self.level is None) == (not self.hd):
            raise Refusal("Give either a character's level or a monster's hit dice (hd).", field="level")
        if self.level is not None:
            return combat.needs_to_hit(combat.character_base(self.level), self.ac)
        one_better = monsters_hit_better(world)
        return combat.needs_to_hit(combat.monster_base(read_hit_dice(self.hd), one_better), self.ac)


class Mental(Trial, frozen=True, kw_only=True):
    """Roll a mental attack, WIL against WIL."""

    verb = "mental"
    title = "Mental attack"
    page = "referee"
    bare_rule = True
    hoped_for = "hit"

    wil: Annotated[int, Ask("The attacker's WIL", label="WIL", low=1, high=99)]
    against: Annotated[int, Ask("The defender's WIL", low=1, high=99)]
    bonus: Bonus = 0

    def apply(self, scene: Scene) -> Facts:
        needs = combat.mental_needs(self.wil, self.against)
        hit, rolls = scene.dice.named("to hit").watch(combat.roll_mental_attack, needs, self.bonus)
        rolled = f"{modified(rolls[0], Sum().plus('bonus', self.bonus))}, needing {needs}" if rolls else "with no roll"
        struck = self._struck(hit)
        scene.say(f"WIL {self.wil} against WIL {self.against}, {rolled}. A {struck}.", rule="mental-attack")
        return struck._asdict()

    def odds(self, world: World) -> Odds[Struck]:
        needs = combat.mental_needs(self.wil, self.against)
        return odds_of(combat.roll_mental_attack, needs, self.bonus).map(self._struck)

    def _struck(self, hit: bool) -> Struck:
        needs = combat.mental_needs(self.wil, self.against)
        return Struck(needs if 1 <= needs <= 20 else None, hit)


class SavingThrow(Trial, frozen=True, kw_only=True):
    """Roll a saving throw."""

    verb = "save"
    title = "Saving throw"
    page = "referee"
    bare_rule = True
    hoped_for = "saved"

    against: Annotated[Save, Ask("The kind of save", arg=True)]
    level: Level
    con: Constitution = 10
    bonus: Bonus = 0

    def apply(self, scene: Scene) -> Facts:
        needs, bonus = hazards.save_needs(self.against, self.level), save_bonus(self.against, self.con, self.bonus)
        saved, (roll,) = scene.dice.named("to save").watch(hazards.roll_save, needs, bonus.total)
        told = f"Level {self.level} against {self.against}, {save_in_words(roll, bonus, needs, saved)}"
        scene.say(told, rule="saves")
        return Saved(needs, saved)._asdict()

    def odds(self, world: World) -> Odds[Saved]:
        bonus = save_bonus(self.against, self.con, self.bonus)
        needs = hazards.save_needs(self.against, self.level)
        return odds_of(hazards.roll_save, needs, bonus.total).map(lambda saved: Saved(needs, saved))


class _Exposing(Trial, frozen=True, kw_only=True):
    hazard: ClassVar[Hazard]
    hoped_for = "saved"
    page = "referee"
    bare_rule = True

    class_: int
    level: Level
    con: Constitution = 10
    bonus: Bonus = 0

    def _roll(self, scene: Scene) -> Exposure:
        needs, bonus = hazards.save_needs(self.hazard, self.level), save_bonus(self.hazard, self.con, self.bonus)
        dice = scene.dice.named(f"against {self.hazard}")
        exposure, rolls = dice.watch(hazards.roll_exposure, self.hazard, self.class_, needs, bonus.total)
        told = f"Level {self.level} against class {self.class_} {self.hazard}"
        scene.say(f"{told}, {exposure_in_words(rolls, bonus, needs, exposure)}", rule=self.hazard)
        return exposure

    def _odds(self) -> Odds[Exposure]:
        needs, bonus = hazards.save_needs(self.hazard, self.level), save_bonus(self.hazard, self.con, self.bonus)
        return odds_of(hazards.roll_exposure, self.hazard, self.class_, needs, bonus.total)


class Radiation(_Exposing, frozen=True, kw_only=True):
    """Roll the save against a class of radiation, and its damage."""

    verb = "radiation"
    hazard = "radiation"

    class_: Annotated[int, Ask("1 to 10", arg=True, low=1, high=10)]

    def apply(self, scene: Scene) -> Facts:
        exposure = self._roll(scene)
        return Irradiated(exposure.saved, exposure.amount)._asdict()

    def odds(self, world: World) -> Odds[Irradiated]:
        return self._odds().map(lambda exposure: Irradiated(exposure.saved, exposure.amount))


class Poison(_Exposing, frozen=True, kw_only=True):
    """Roll the save against a class of poison, and its effect."""

    verb = "poison"
    hazard = "poison"

    class_: Annotated[int, Ask("1 to 20", arg=True, low=1, high=20)]

    def apply(self, scene: Scene) -> Facts:
        return self._roll(scene)._asdict()

    def odds(self, world: World) -> Odds[Exposure]:
        return self._odds()
