"""What a hit does: at once or, for a player with real dice, as an owed roll."""

from typing import NamedTuple

from scrounge.dice.notation import parse
from scrounge.dice.source import TableDice
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.mutant_future.combat.blows import after_saving
from scrounge.games.mutant_future.combat.hazards import save
from scrounge.games.mutant_future.combat.landing import deliver
from scrounge.games.mutant_future.combat.means import Means
from scrounge.games.mutant_future.combat.state import Landing
from scrounge.games.mutant_future.figures.telling import tell
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.combat import roll_damage
from scrounge.games.mutant_future.rules.hazards import Hazard, Save
from scrounge.games.mutant_future.rules.vocabulary import Affliction
from scrounge.kit.commands import Action, Facts
from scrounge.kit.records import Owed, active
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


class Dealt(NamedTuple):
    damage: int

    def __str__(self) -> str:
        return f"{self.damage} damage"


class Hit(Action, frozen=True, kw_only=True):
    """Roll a hit's damage."""

    verb = "hit"
    title = "Roll damage"
    open_to = "owed"

    # It carries the blow's figures, since a thrown or spent weapon may be gone by the time that it is rolled.
    who: str
    target: str
    cause: str
    weapon: str = ""
    damage: str = ""
    save: Save | None = None
    save_halves: bool = False
    inflicts: Affliction | None = None
    duration: str = ""
    poison: int = 0
    radiation: int = 0

    @classmethod
    def of(cls, attacker: Character, means: Means, target: Character) -> "Hit":
        blow, classes = means.blow, dict(means.blow.hazards)
        return cls(
            who=attacker.id,
            target=target.id,
            cause=f"of {attacker.name}'s {means.item.name if means.item else means.name}",
            weapon=means.item.id if means.item else "",
            damage=blow.damage.text if blow.damage else "",
            save=blow.save,
            save_halves=blow.save_halves,
            inflicts=blow.inflicts,
            duration=blow.duration.text if blow.duration else "",
            poison=classes.get("poison", 0),
            radiation=classes.get("radiation", 0),
        )

    def apply(self, scene: Scene) -> Facts:
        return Dealt(self.play(scene))._asdict()

    def odds(self, world: World) -> Odds[Dealt]:
        return odds_of(roll_damage, parse(self.damage)).map(Dealt)

    def play(self, scene: Scene) -> int:
        """Gives the damage rolled."""
        attacker, target = scene.get(Character, self.who), scene.get(Character, self.target)
        damage = self._roll_damage(scene, attacker) if self.damage else 0
        if active(target):
            self._land(scene, attacker, target, damage)
        return damage

    def _roll_damage(self, scene: Scene, attacker: Character) -> int:
        damage, rolls = scene.dice.watch(roll_damage, parse(self.damage))
        rolled = parse(self.damage).roll(TableDice(face for roll in rolls for face in roll.faces))
        least = f", but a hit does at least {damage}" if damage != rolled.total else ""
        tell(scene, attacker, f"Damage: {rolled}{least}.", rule="attack")
        return damage

    def _land(self, scene: Scene, attacker: Character, target: Character, damage: int) -> None:
        inflicts, rounds = self.inflicts, 0
        if self.save and save(scene, target, self.save):
            damage, inflicts = after_saving(damage, halves=self.save_halves, inflicts=inflicts), None
        if inflicts and self.duration:
            rolled = parse(self.duration).roll(scene.secret_dice)
            rounds = max(1, rolled.total)
            tell(scene, attacker, f"Rounds: {rolled}.")
        classes: dict[Hazard, int] = {"poison": self.poison, "radiation": self.radiation}
        hazards = tuple(each for each in classes.items() if each[1])
        if damage or inflicts or hazards:
            by = tuple(filter(None, (self.who, self.weapon)))
            landing = Landing(
                target=self.target,
                by=by,
                cause=self.cause,
                damage=damage,
                inflicts=inflicts,
                rounds=rounds,
                hazards=hazards,
            )
            deliver(scene, landing)


def check_damage_rolled(scene: Scene) -> None:
    """A turn should not pass with a hit still in the air."""
    for owed in scene.seen_by(scene.seat).all(Owed):
        if owed.options[0].verb == Hit.verb:
            scene.protest(f"{scene.get(Character, owed.who).name} has damage to roll first.")
