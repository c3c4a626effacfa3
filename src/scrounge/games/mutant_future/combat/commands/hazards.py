"""Saving throws, poison and radiation, for someone in the campaign."""

from typing import Annotated, ClassVar

from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.mutant_future.combat.model.deeds import Befall
from scrounge.games.mutant_future.combat.model.events import Exposed, Saved
from scrounge.games.mutant_future.combat.narration.headlines import headline
from scrounge.games.mutant_future.combat.tracker.playing import Events, befalling, carry_out, odds_for
from scrounge.games.mutant_future.figures import results
from scrounge.games.mutant_future.figures.fields import Anyone, Bonus, Several, Trial
from scrounge.games.mutant_future.figures.figures import figures_of
from scrounge.games.mutant_future.figures.lists import table
from scrounge.games.mutant_future.figures.sums import Sum
from scrounge.games.mutant_future.figures.telling import all_thrown
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules import hazards
from scrounge.games.mutant_future.rules.hazards import Exposure, Hazard, Save
from scrounge.games.wasteland.effects import effect
from scrounge.kit.commands import Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


def exposure(hazard: Hazard, hazard_class: int, bonus: Sum = Sum()) -> Befall:  # noqa: B008
    return befalling(hazard, effect.Expose(hazard=hazard, strength=hazard_class), bonus=bonus)


def what_came_of(events: Events) -> Exposure:
    """One who is immune counts as having saved."""
    exposed = (Exposure(each.saved, each.effect, each.amount) for each in events if isinstance(each, Exposed))
    return next(exposed, Exposure(saved=True, effect="none", amount=0))


def class_odds(world: World, hazard: Hazard) -> Odds[int]:
    return odds_of(hazards.roll_class, hazard, table(world, f"{hazard}-class"))


def exposure_odds(world: World, who: str, hazard: Hazard, bonus: int, hazard_class: int) -> Odds[tuple[Exposure, bool]]:
    """Each result, with whether it kills."""
    deed = exposure(hazard, hazard_class, Sum().plus("", bonus))
    return odds_for(world, deed, who, lambda after, events: (what_came_of(events), not after.hp))


class MakeSave(Trial, frozen=True, kw_only=True):
    """Roll a character's saving throw, with their level, CON and mutations."""

    verb = "save"
    goes_unsaid = True
    title = "Saving throw"
    page = "referee"
    open_to = "players"
    hoped_for = "saved"

    who: Anyone
    against: Annotated[Save, Ask("The kind of save", arg=True)]
    bonus: Bonus = 0
    heat_or_cold: Annotated[bool, Ask("Androids save better against these")] = False

    def apply(self, scene: Scene) -> Facts:
        headline(scene, events := carry_out(scene, self._deed(scene), self.who))
        return self._result(events)._asdict()

    def odds(self, world: World) -> Odds[results.Saved]:
        return odds_for(world, self._deed(world), self.who, lambda _, events: self._result(events))

    def _deed(self, world: World) -> Befall:
        figures = figures_of(world, world.get(Character, self.who))
        usual, now = (figures.save_bonus(self.against, heat_or_cold=each) for each in (False, self.heat_or_cold))
        bonus = Sum().plus_each(part for part in now.parts if part not in usual.parts).plus(world.giver, self.bonus)
        return befalling("", save=effect.Save(against=self.against), bonus=bonus)

    def _result(self, events: Events) -> results.Saved:
        return next(results.Saved(each.needs or 0, each.saved) for each in events if isinstance(each, Saved))


class _Exposing(Trial, frozen=True, kw_only=True):
    hazard: ClassVar[Hazard]
    hoped_for = "saved"
    page = "referee"

    who: Several
    class_: int | None = None
    bonus: Annotated[int, Ask("Added to the save", low=-100, high=100)] = 0
    ask: Annotated[bool, Ask("Leave each player to roll their own save", label="Let the players roll")] = False

    def apply(self, scene: Scene) -> Facts:
        hazard_class = self.class_ or self._roll_class(scene)
        fates: dict[str, Facts] = {}
        events: Events = ()
        for character in [scene.get(Character, who) for who in self.who]:
            if self.ask and character.side == "party":
                owed = type(self)(who=(character.id,), class_=hazard_class, bonus=self.bonus)
                scene.owe(character, f"Save against class {hazard_class} {self.hazard}", owed)
                scene.say(f"{character.name} owes a save against {self.hazard}.", about=[character])
            else:
                own = carry_out(
                    scene, exposure(self.hazard, hazard_class, Sum().plus(scene.giver, self.bonus)), character.id
                )
                fates[character.name], events = what_came_of(own)._asdict(), events + own
        headline(scene, events)
        only = next(iter(fates.values())) if len(fates) == 1 else {}
        return {"class": hazard_class, **only, "results": fates}

    def _roll_class(self, scene: Scene) -> int:
        classes = table(scene, f"{self.hazard}-class")
        rolled, rolls = scene.secret_dice.named("for its class").watch(hazards.roll_class, self.hazard, classes)
        scene.whisper(f"{classes.name}, {all_thrown(rolls)}. It is class {rolled}.", rule=self.hazard)
        return rolled

    def odds(self, world: World) -> Odds[Exposure] | None:
        """For one character."""
        if len(self.who) > 1:
            return None
        classes = Odds.certain(self.class_) if self.class_ else class_odds(world, self.hazard)
        by_class = {each: exposure_odds(world, self.who[0], self.hazard, self.bonus, each) for each in classes.weights}
        mixed = Odds.mix(by_class[each] for each, weight in classes.weights.items() for _ in range(weight))
        return mixed.map(lambda each: each[0])


class Poison(_Exposing, frozen=True, kw_only=True):
    """Poison one or more characters: the save, and what it does to them."""

    verb = "poison"
    hazard = "poison"

    class_: Annotated[int | None, Ask("1 to 20. Rolled, if left out", low=1, high=20)] = None


class Irradiate(_Exposing, frozen=True, kw_only=True):
    """Expose one or more characters to radiation: the save, the damage, and a mutation after five failures."""

    verb = "radiation"
    hazard = "radiation"

    class_: Annotated[int | None, Ask("1 to 10. Rolled, if left out", low=1, high=10)] = None
