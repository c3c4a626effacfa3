"""An attack, from the roll to its wounds."""

import re
from fractions import Fraction
from itertools import groupby

from scrounge.dice.source import Roll
from scrounge.forecast.odds import Odds
from scrounge.games.mutant_future.combat import blows
from scrounge.games.mutant_future.combat.aiming import Aimed
from scrounge.games.mutant_future.combat.forecast import Outcome, chance_to_hit, is_open, outcomes
from scrounge.games.mutant_future.combat.hit import Hit
from scrounge.games.mutant_future.combat.legality import check_attacks, check_turn, note_attack
from scrounge.games.mutant_future.combat.means import Means, guard_of
from scrounge.games.mutant_future.combat.state import change_fighter, fighter_of
from scrounge.games.mutant_future.combat.supplies import spend
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.figures.sums import Sum
from scrounge.games.mutant_future.figures.telling import modified, tell
from scrounge.games.mutant_future.records import Character
from scrounge.games.wasteland.encounters.foes import appear
from scrounge.kit.commands import Action, Facts
from scrounge.kit.records import active
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

MELEE_REACH = 10
"""Feet."""


class Attack(Aimed, Action, frozen=True, kw_only=True):
    """Attack with a weapon, a mutation or a foe's routine. Each blow rolls a d20, then its damage, then any saves.
    A player with real dice may type just the d20s, and roll the damage after a hit.
    """

    verb = "attack"
    page = "fight"
    open_to = "players"

    def apply(self, scene: Scene) -> Facts:
        if hidden := [each for id in (self.who, *self.target) if (each := scene.get(Character, id)).hidden]:
            appear(scene, list({each.id: each for each in hidden}.values()))
        attacker = scene.get(Character, self.who)
        volley = self.volley(scene)
        self._check(scene, attacker, volley)
        for means, same in groupby(volley):
            spend(scene, attacker, means, len(list(same)))
        hits = damage = 0
        owing = self._only_d20s_typed(scene, volley)
        for means in volley:
            targets = [each for id in self.target if active(each := scene.get(Character, id))]
            # A foe keeps the rest of its routine for someone else. Shots are fired, whoever falls.
            if not targets and means.routine:
                break
            note_attack(scene, attacker, means)
            for id in self.target:
                dealt = _Strike(scene, attacker, means, scene.get(Character, id)).play(owing)
                hits, damage = hits + (dealt is not None), damage + (dealt or 0)
        targets = [scene.get(Character, id) for id in self.target]
        killed = [each.name for each in targets if each.status == "dead"]
        return {"hit": hits > 0, "hits": hits, "damage": damage, "killed": killed}

    def _only_d20s_typed(self, scene: Scene, volley: list[Means]) -> bool:
        """A player cannot know which blows will hit, so may type just the rolls to hit. Only their number decides."""
        to_hit = sum(means.blow.delivery != "automatic" for means in volley) * len(self.target)
        return not scene.seat.is_gm and 0 < len(scene.dice.typed.left) <= to_hit

    def _check(self, scene: Scene, attacker: Character, volley: list[Means]) -> None:
        check_turn(scene, attacker)
        check_attacks(scene, attacker, volley)
        if attacker.id in self.target:
            scene.protest(f"{attacker.name} cannot attack themselves.")
        for means in {each.id: each for each in volley}.values():
            reach = means.ranges[-1] if means.ranges else MELEE_REACH if means.blow.delivery == "melee" else None
            if self.range and reach is not None and self.range > reach:
                scene.protest(f"{means.name} reaches {reach} feet, not {self.range}.")

    def odds(self, world: World) -> Odds[Outcome] | None:
        """Against the first target. A player gets none against a foe, whose figures are secret."""
        target = world.get(Character, self.target[0])
        return outcomes(world, self.volley(world), target) if is_open(world, target) else None

    def chance(self, world: World) -> Fraction | None:
        target = world.get(Character, self.target[0])
        return chance_to_hit(world, self.volley(world), target) if is_open(world, target) else None


class _Strike:
    """One blow at one target."""

    def __init__(self, scene: Scene, attacker: Character, means: Means, target: Character) -> None:
        self.scene = scene
        self.attacker = attacker
        self.means = means
        self.blow = means.blow
        self.target = target
        self.figures = Figures(scene, target)
        self.guard = guard_of(self.figures)

    def play(self, owing: bool) -> int | None:
        """The damage rolled, or None for a miss. With `owing`, the damage is left as an owed roll."""
        scene, blow, means = self.scene, self.blow, self.means
        if not self.hits() or not self.gets_through():
            # Damage that a player typed ahead is spent on a miss too, so that the next blow gets its own faces.
            if blow.damage and not owing and not is_open(scene, self.target):
                blow.damage.total(scene.dice)
            return None
        if active(self.target) and (means.note or not (blow.damage or blow.inflicts or blow.hazards)):
            scene.whisper(f"For you to apply: {means.note or f'what {means.name} does'}.", rule="mutations")
        hit = Hit.of(self.attacker, means, self.target)
        if not (owing and blow.damage):
            return hit.play(scene)
        dice = re.sub(r"\s*\[.*?\]", "", blow.damage.text)
        scene.owe(self.attacker, f"Damage to {self.target.name}: {dice}", hit, about=self.target)
        scene.say(f"{self.attacker.name} has the damage to roll: {dice}.", about=[self.attacker])
        return 0

    def hits(self) -> bool:
        scene, blow = self.scene, self.blow
        hit, rolls = scene.dice.watch(blows.roll_to_hit(blow, self.guard))
        if blow.delivery == "mental" and not rolls and self.target.side != "party":
            # Leaving the die alone would show that the attack could not fail, or could not succeed.
            rolls = [Roll(20, scene.dice.faces(1, 20))]
        opening = f"{self.attacker.name} attacks {self.target.name} with {self.means.name}"
        verdict = "Hit" if hit else "Miss"
        if blow.delivery == "automatic":
            scene.say(f"{opening}.", about=[self.attacker, self.target])
            return hit
        if blow.delivery != "mental" and rolls[0].total in (1, 20):
            verdict = f"A natural {rolls[0].total} {'hits' if hit else 'misses'}"
        own = self.means.to_hit
        against = self.figures.mental_defense if blow.delivery == "mental" else Sum()
        roll = modified(rolls[0], Sum(own.parts + against.parts)) if rolls else "no roll"
        full = f"{opening}: {roll}, {self.needing()}. {verdict}."
        if self.attacker.side != "party":
            seen = f"{opening}. {'Hit' if hit else 'Miss'}."
        else:
            seen = full if self.target.side == "party" else f"{opening}: {modified(rolls[0], own)}. {verdict}."
        rule = "mental-attack" if blow.delivery == "mental" else "attack"
        scene.say(seen, gm=full, rule=rule, about=[self.attacker, self.target])
        return hit

    def needing(self) -> str:
        needs = blows.needs(self.blow, self.guard)
        if self.blow.delivery != "mental":
            return f"needing {needs} against AC {self.guard.armor_class}"
        wanted = "bound to fail" if needs > 20 else "bound to succeed" if needs < 1 else f"needing {needs}"
        return f"{wanted} with WIL {self.blow.skill} against {self.guard.willpower}"

    def gets_through(self) -> bool:
        """Some minds must be hit more than once."""
        needed = self.guard.mental_hits_needed
        if self.blow.delivery != "mental" or needed == 1:
            return True
        fighter = fighter_of(self.scene, self.target.id)
        taken = (fighter.mental_hits if fighter else 0) + 1
        if fighter:
            change_fighter(self.scene, fighter.id, mental_hits=taken % needed)
        if taken < needed:
            told = f"{self.target.name}'s mind must be hit {needed} times, and that is {taken}."
            tell(self.scene, self.target, told, "It has no effect.", rule="mutations")
        return taken >= needed
