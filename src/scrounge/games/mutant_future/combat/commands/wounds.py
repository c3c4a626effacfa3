"""Damage, healing and effects, by the Mutant Lord's word."""

from typing import Annotated

from scrounge.dice.notation import parse
from scrounge.errors import Refusal
from scrounge.forecast.odds import Odds
from scrounge.games.mutant_future.combat.model.deeds import Befall, Source
from scrounge.games.mutant_future.combat.narration.headlines import headline
from scrounge.games.mutant_future.combat.tracker.playing import as_they_stand, befalling, carry_out, odds_for
from scrounge.games.mutant_future.figures.fields import Anyone
from scrounge.games.mutant_future.figures.figures import hides_wounds
from scrounge.games.mutant_future.figures.results import Wounded
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects import effect
from scrounge.games.wasteland.effects.in_force import statuses
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.seats import SCREEN
from scrounge.kit.world import World
from scrounge.names import fold, match


def heal(scene: Scene, character: Character, amount: int | str) -> None:
    """By a number, or by dice."""
    if amount:
        carry_out(scene, befalling("healing", effect.Heal(dice=str(amount))), character.id)


class _ChangeHitPoints(Action, frozen=True, kw_only=True):
    page = "referee"
    open_to = "players"

    who: Anyone
    amount: Annotated[str, Ask("A number, or dice like 2d6", arg=True)]

    def deed(self) -> Befall:
        raise NotImplementedError

    def befall(self, scene: Scene) -> None:
        headline(scene, carry_out(scene, self.deed(), self.who))

    def apply(self, scene: Scene) -> Facts:
        if not parse(self.amount).dice and parse(self.amount).total(scene.dice) <= 0:
            raise Refusal("The amount must be at least 1.", field="amount")
        self.befall(scene)
        hp = scene.get(Character, self.who).hp
        return Wounded(hp, not hp)._asdict()

    def odds(self, world: World) -> Odds[Wounded] | None:
        if hides_wounds(world, world.get(Character, self.who)):
            return None
        return odds_for(world, self.deed(), self.who, lambda after, _: Wounded(after.hp, not after.hp))


class Hurt(_ChangeHitPoints, frozen=True, kw_only=True):
    """Take hit points from someone, as for a fall or a trap."""

    verb = "hurt"

    cause: Annotated[str, Ask("What did it, like 'a long fall'")] = ""
    type: Annotated[str, Ask("Of damage, for whatever resists it", suggest=lambda _: WORDS.damage_types)] = ""

    def deed(self) -> Befall:
        type = self.type and match(self.type, WORDS.damage_types, "type of damage")
        return befalling(self.cause, effect.Damage(dice=self.amount, type=type))


class Heal(_ChangeHitPoints, frozen=True, kw_only=True):
    """Give hit points back, up to the maximum. For an android, this is a repair."""

    verb = "heal"

    def deed(self) -> Befall:
        return befalling("healing", effect.Heal(dice=self.amount))

    def befall(self, scene: Scene) -> None:
        """Of one who feels no pain, players hear the same whether or not there was a wound to heal."""
        who, table = scene.get(Character, self.who), scene.seen_by(SCREEN)
        if who.side != "party" or not hides_wounds(table, who):
            super().befall(scene)
            return
        seen = f"{who.name} is tended, and cannot feel whether it helped"
        scene.say(f"{seen}.", about=[who])
        headline(scene, carry_out(scene, self.deed(), self.who), seen, "" if who.hidden else seen)


class Afflict(Action, frozen=True, kw_only=True):
    """Put someone under an effect for some rounds. With 0 rounds, end it."""

    verb = "afflict"
    title = "Timed effect"
    page = "referee"

    who: Anyone
    effect: Annotated[str, Ask("Sleep, paralysis, slowed, or any name", arg=True, suggest=lambda _: WORDS.statuses)]
    rounds: Annotated[int, Ask("A round is 10 seconds", arg=True, low=0, high=1_000_000)]

    def apply(self, scene: Scene) -> None:
        headline(scene, carry_out(scene, self._deed(scene), self.who))

    def _deed(self, world: World) -> Befall:
        fighter, typed, lasts = as_they_stand(world, self.who), fold(self.effect), f"{self.rounds} rounds"
        name = next((id for id, each in WORDS.statuses.items() if typed in (id, each.name)), self.effect)
        if not self.rounds:
            under = dict.fromkeys([*(each.name for each in fighter.effects), *statuses(fighter.effects)])
            return befalling(name, effect.Cure(status=match(name, under, "effect")))
        if not (own := next((each for each in fighter.body.mutations if fold(each.name) == typed), None)):
            return befalling(name, effect.Status(status=name), lasts=lasts)
        used = (each for each in own.effects if each.when == "used" and each.on == "self")
        does = tuple(part for each in used for part in each.does if isinstance(part, effect.Lasting))
        return Befall(Source(own.id, own.name, effect.Effect(does=does, when="used", lasts=lasts)))
