"""Saving throws, poison and radiation, for someone in the campaign."""

from typing import Annotated, ClassVar

from scrounge.dice.source import Roll
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.mutant_future.combat.wounds import afflict, hurt, kill, state_of
from scrounge.games.mutant_future.figures.fields import Anyone, Bonus, Several, Trial
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.figures.growth import with_ability
from scrounge.games.mutant_future.figures.lists import table
from scrounge.games.mutant_future.figures.mutating import Mutate
from scrounge.games.mutant_future.figures.results import Saved
from scrounge.games.mutant_future.figures.sums import Sum
from scrounge.games.mutant_future.figures.telling import all_thrown, dice_for, modified, tell, thrown
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules import hazards
from scrounge.games.mutant_future.rules.hazards import FAILURES_TO_MUTATE, Exposure, Hazard, Save
from scrounge.games.mutant_future.rules.vocabulary import ROUND, WASTING
from scrounge.kit.clock import DAY
from scrounge.kit.commands import Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import Record
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import capitalized

IMMUNE = Exposure(saved=True, effect="none", amount=0)


def save_in_words(roll: Roll, bonus: Sum, needs: int, saved: bool) -> str:
    return f"{modified(roll, bonus)}, needing {needs}. {'Saved' if saved else 'Failed'}."


def exposure_in_words(rolls: list[Roll], bonus: Sum, needs: int, exposure: Exposure) -> str:
    harm = hazards.harm_in_words(exposure.effect, str(exposure.amount))
    halved = ", halved" if len(rolls) > 1 and rolls[1].total != exposure.amount else ""
    working = f" ({thrown(rolls[1])}{halved})" if len(rolls) > 1 else ""
    return f"{save_in_words(rolls[0], bonus, needs, exposure.saved)} {capitalized(harm)}{working}."


def save_odds(needs: int, bonus: int) -> Odds[Saved]:
    return odds_of(hazards.roll_save, needs, bonus).map(lambda saved: Saved(needs, saved))


def save(scene: Scene, character: Character, kind: Save, modifier: int = 0, *, heat_or_cold: bool = False) -> bool:
    figures = Figures(scene, scene.get(Character, character.id))
    needs, bonus = (
        figures.save_needs(kind),
        figures.save_bonus(kind, heat_or_cold=heat_or_cold).plus(scene.giver, modifier),
    )
    saved, rolls = dice_for(scene, character).watch(hazards.roll_save, needs, bonus.total)
    full = f"{character.name}'s save against {kind}, {save_in_words(rolls[0], bonus, needs, saved)}"
    tell(
        scene, character, full, f"{character.name} {'makes' if saved else 'fails'} a save against {kind}.", rule="saves"
    )
    return saved


def class_felt(character: Character, hazard: Hazard, hazard_class: int) -> int:
    """The class that reaches them, or 0 if they are immune."""
    if hazard == "poison":
        return 0 if character.machine else hazard_class
    return hazard_class if character.foe else hazards.shielded(hazard_class, character.kind.radiation_shielding)


def class_odds(world: World, hazard: Hazard) -> Odds[int]:
    return odds_of(hazards.roll_class, hazard, table(world, f"{hazard}-class"))


def exposure_odds(figures: Figures, hazard: Hazard, hazard_class: int, modifier: int = 0) -> Odds[Exposure]:
    if not (felt := class_felt(figures.character, hazard, hazard_class)):
        return Odds.certain(IMMUNE)
    bonus = figures.save_bonus(hazard).total + modifier
    return odds_of(hazards.roll_exposure, hazard, felt, figures.save_needs(hazard), bonus)


def kills(figures: Figures, exposure: Exposure) -> bool:
    character = figures.character
    constitution = min(character.abilities.CON, figures.abilities.CON)
    return hazards.is_fatal(exposure, character.hp, constitution, figures.damage_taken_times)


def expose(
    scene: Scene,
    character: Character,
    hazard: Hazard,
    hazard_class: int,
    modifier: int = 0,
    by: tuple[Record, ...] = (),
) -> Exposure:
    """The save against poison or radiation, and all that follows from it."""
    character = scene.get(Character, character.id)
    name = character.name
    if not (felt := class_felt(character, hazard, hazard_class)):
        scene.say(f"{name} is not troubled by poison.", rule="races", about=[character])
        return IMMUNE
    figures = Figures(scene, character)
    needs, bonus = figures.save_needs(hazard), figures.save_bonus(hazard).plus(scene.giver, modifier)
    exposure, rolls = dice_for(scene, character).watch(hazards.roll_exposure, hazard, felt, needs, bonus.total)
    shielded = f" (class {felt} through their casing)" if felt != hazard_class else ""
    full = f"{name} meets class {hazard_class} {hazard}{shielded}, {exposure_in_words(rolls, bonus, needs, exposure)}"
    seen = f"{name} {'makes' if exposure.saved else 'fails'} a save against {hazard}"
    if exposure.effect in ("sleep", "paralysis", "slowed"):
        seen += f", and is {state_of(exposure.effect)}"
    tell(scene, character, full, f"{seen}.", rule=hazard)
    character = _suffer(scene, character, exposure, f"of {hazard}", by)
    if hazard == "radiation" and not exposure.saved and character.status == "active" and not character.foe:
        _count_failure(scene, character)
    return exposure


def _suffer(scene: Scene, character: Character, exposure: Exposure, cause: str, by: tuple[Record, ...]) -> Character:
    match exposure.effect:
        case "damage":
            return hurt(scene, character, exposure.amount, cause, by)
        case "death":
            return kill(scene, character, cause, by)
        case "sleep" | "paralysis" | "slowed":
            return afflict(scene, character, exposure.effect, exposure.amount)
        case "con-loss":
            fatal = kills(Figures(scene, character), exposure)
            weaker, rolls = dice_for(scene, character).watch(with_ability, character, "CON", -exposure.amount)
            scene.put(weaker)
            if fatal:
                return kill(scene, weaker, cause, by)
            lost = (
                f" and {weaker.hp} of {Figures(scene, weaker).max_hp} hit points ({all_thrown(rolls)} lost)"
                if rolls
                else ""
            )
            tell(scene, weaker, f"{weaker.name} now has CON {weaker.abilities.CON}{lost}.", rule="M21")
            return weaker
    return character


def _count_failure(scene: Scene, character: Character) -> None:
    failures = character.failed_radiation_saves + 1
    character = scene.change(character, failed_radiation_saves=failures % FAILURES_TO_MUTATE)
    name, rule = character.name, "radiation-mutation"
    if character.kind.irradiated == "nothing":
        return
    if failures < FAILURES_TO_MUTATE:
        tell(scene, character, f"Failed radiation saves today: {failures} of {FAILURES_TO_MUTATE}.", rule=rule)
    elif character.kind.irradiated == "mutates":
        tell(scene, character, f"After five failed saves in a day, {name} mutates. They choose how.", rule=rule)
        options = {"Physical": Mutate(who=character.id), "Mental": Mutate(who=character.id, kind="mental")}
        scene.offer(character, "A new mutation: physical or mental?", options)
    elif not character.has(WASTING):
        dice = dice_for(scene, character)
        weeks = dice.total(2, 6)
        afflict(scene, character, WASTING, weeks * 7 * DAY // ROUND)
        tell(scene, character, f"{name} will waste away in {weeks} weeks ({thrown(dice.rolls[-1])}).", rule=rule)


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
        character = scene.get(Character, self.who)
        saved = save(scene, character, self.against, self.bonus, heat_or_cold=self.heat_or_cold)
        return Saved(Figures(scene, character).save_needs(self.against), saved)._asdict()

    def odds(self, world: World) -> Odds[Saved]:
        figures = Figures(world, world.get(Character, self.who))
        bonus = figures.save_bonus(self.against, heat_or_cold=self.heat_or_cold).total + self.bonus
        return save_odds(figures.save_needs(self.against), bonus)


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
        results = {}
        for character in [scene.get(Character, who) for who in self.who]:
            if self.ask and character.side == "party":
                owed = type(self)(who=(character.id,), class_=hazard_class, bonus=self.bonus)
                scene.owe(character, f"Save against class {hazard_class} {self.hazard}", owed)
                scene.say(f"{character.name} owes a save against {self.hazard}.", about=[character])
            else:
                results[character.name] = expose(scene, character, self.hazard, hazard_class, self.bonus)._asdict()
        only = next(iter(results.values())) if len(results) == 1 else {}
        return {"class": hazard_class, **only, "results": results}

    def _roll_class(self, scene: Scene) -> int:
        classes = table(scene, f"{self.hazard}-class")
        rolled, rolls = scene.dice.watch(hazards.roll_class, self.hazard, classes)
        scene.whisper(f"{classes.name}, {all_thrown(rolls)}. It is class {rolled}.", rule=self.hazard)
        return rolled

    def odds(self, world: World) -> Odds[Exposure] | None:
        """For one character."""
        if len(self.who) > 1:
            return None
        figures = Figures(world, world.get(Character, self.who[0]))
        if self.class_:
            return exposure_odds(figures, self.hazard, self.class_, self.bonus)
        classes = class_odds(world, self.hazard)
        by_class = {each: exposure_odds(figures, self.hazard, each, self.bonus) for each in classes.weights}
        return Odds.mix(by_class[each] for each, weight in classes.weights.items() for _ in range(weight))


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
